"""`tilehall skirmish` with no subcommand, which opens the native window."""

import os
from importlib import import_module
from typing import Annotated

import typer

from tilehall.cli.console import say
from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.levels import ABOUT_LEVELS

_NO_BOT = "none"
_LEVELS = ", ".join(f"{level} ({about.lower()})" for level, about in ABOUT_LEVELS.items())


def open_window(
    context: typer.Context,
    bot: Annotated[
        str,
        typer.Option(
            metavar="LEVEL", help=f"The opponent: {_LEVELS}. Or none, for two people at one screen."
        ),
    ] = "easy",
    faction: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Play the starter deck of this faction, such as wardens or embers."),
    ] = None,
    deck: Annotated[
        str | None, typer.Option(metavar="ID_OR_CODE", help="Your deck: a ready-made one, or a deck code.")
    ] = None,
    opponent_deck: Annotated[
        str | None,
        typer.Option(metavar="ID_OR_CODE", help="The other deck. Without it, another faction's starter."),
    ] = None,
    pack: Annotated[
        str | None, typer.Option(metavar="FILE", help="A pack of your own factions, cards and decks.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same deal.")] = None,
    reduced_motion: Annotated[
        bool | None,
        typer.Option(
            "--reduced-motion/--full-motion",
            help="Whether pieces jump or glide. With neither, your desktop's setting decides.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Play Skirmish in a window of its own. Unfinished games are kept, and offered at the next start."""
    if context.invoked_subcommand:
        return
    from tilehall.core.quoting import quote, suggest
    from tilehall.desktop.matches.dealer import Dealer
    from tilehall.games.skirmish.game import Skirmish

    if bot not in (levels := [*Skirmish().bots(), _NO_BOT]):
        raise BadInput(f"there is no bot {quote(bot)}; {suggest(bot, levels)}")
    dealer = Dealer(faction=faction, deck=deck, opponent_deck=opponent_deck, pack_path=pack, seed=seed)
    _check_desktop_extra()
    from tilehall.desktop.matches.saves import default_folder
    from tilehall.desktop.window import play

    play(dealer.deal, None if bot == _NO_BOT else bot, default_folder(), say, reduced_motion)


def _check_desktop_extra() -> None:
    from tilehall.tiles.gl import EXTRA_ADVICE

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for module, package in (("pygame", "pygame-ce"), ("moderngl", "moderngl")):
        try:
            import_module(module)
        except ImportError:
            raise TilehallError(f"the window needs {package}; {EXTRA_ADVICE}") from None
    if not getattr(import_module("pygame"), "IS_CE", False):
        raise TilehallError(f"the window needs pygame-ce, not pygame; uninstall pygame, then {EXTRA_ADVICE}")
