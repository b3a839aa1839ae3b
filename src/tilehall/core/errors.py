"""The errors a caller can cause. Each message names the cause and is fit to show to a player."""


class TilehallError(Exception):
    """The base of every error that Tilehall raises on purpose."""


class BadInput(TilehallError, ValueError):
    """A file, option or record that cannot be used."""


class IllegalAction(TilehallError, ValueError):
    """An action, undo, redo or restart that is not allowed now. Nothing has changed."""


class MalformedAction(IllegalAction):
    """Text that is not an action in any state of this game."""
