"""The `tilehall skirmish` command, which opens the native window."""

import os
from importlib import import_module
from itertools import count, repeat
from typing import Annotated

import typer

from tilehall.cli.console import say
from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.levels import ABOUT_LEVELS

_NO_BOT = "none"
_LEVELS = ", ".join(f"{level} ({about.lower()})" for level, about in ABOUT_LEVELS.items())


def skirmish(
    bot: Annotated[
        str,
        typer.Option(
            metavar="LEVEL", help=f"The opponent: {_LEVELS}. Or none, for two people at one screen."
        ),
    ] = "easy",
    faction: Annotated[
        str | None, typer.Option(metavar="ID", help="Your faction, such as wardens or embers.")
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
    from tilehall.api import new
    from tilehall.core.quoting import quote, suggest
    from tilehall.games.skirmish.content.cards import shipped_factions
    from tilehall.games.skirmish.game import Skirmish

    levels, factions = [*Skirmish().bots(), _NO_BOT], list(shipped_factions())
    if bot not in levels:
        raise BadInput(f"there is no bot {quote(bot)}; {suggest(bot, levels)}")
    if faction is not None and faction not in factions:
        raise BadInput(f"there is no faction {quote(faction)}; {suggest(faction, factions)}")
    _check_desktop_extra()
    from tilehall.desktop.matches.saves import default_folder
    from tilehall.desktop.window import play

    sides = sorted(factions, key=lambda name: name != faction)[:2]
    # Each further game in the window takes the next seed.
    seeds = repeat(None) if seed is None else count(seed)
    level = None if bot == _NO_BOT else bot
    play(lambda: new("skirmish", next(seeds), factions=sides), level, default_folder(), say, reduced_motion)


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
