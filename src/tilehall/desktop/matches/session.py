"""Keeps one match open at a time, and saves it after every change."""

from collections.abc import Callable
from pathlib import Path

from tilehall.core.errors import BadInput
from tilehall.core.match import Match
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.desktop.matches.saves import SavedGame, SaveFile


class Session:
    def __init__(
        self,
        folder: Path,
        deal: Callable[[], SavedGame],
        open_match: Callable[[Match, str | None], LocalMatch],
    ) -> None:
        self.folder = folder
        self._deal = deal
        self._open_match = open_match
        self._open(SaveFile.new(folder), deal())

    def _open(self, file: SaveFile, game: SavedGame) -> None:
        self.local = self._open_match(*game)
        """The open match."""
        self.problem = ""
        """Why the last change could not be saved."""
        self._file, self._saved = file, self._position()

    def _position(self) -> object:
        """A value that differs after every action, undo, redo and suggestion."""
        return self.local.duel, len(self.local.match.steps)

    @property
    def has_begun(self) -> bool:
        """Whether any action has been played. Until then, there is nothing to save."""
        return bool(self.local.match.steps or self.local.match.undone)

    def save(self, *, retry: bool = False) -> None:
        """Writes the game if it has changed. With `retry`, also if the last attempt failed."""
        if not self.has_begun or (self._saved == self._position() and not (retry and self.problem)):
            return
        self._saved, self.problem = self._position(), ""
        try:
            self._file.write(SavedGame(self.local.match, self.local.level))
        except BadInput as error:
            self.problem = f"This game is not saved in {self.folder}: {error}."

    def start_new(self) -> None:
        self.close()
        self._open(SaveFile.new(self.folder), self._deal())

    def resume(self, file: SaveFile) -> None:
        """Opens a saved game in place of the open one. If it raises `BadInput`, nothing has changed."""
        file.hold()
        try:
            game = file.read()
        except BadInput:
            file.release()
            raise
        self.close()
        self._open(file, game)

    def close(self) -> None:
        self.save()
        self._file.release()
