"""The pictures on cards. Each is a file of SVG paths, 64 units square, in its card's colours."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import fromstring

from typing_extensions import TypedDict

from tilehall.games.demonweb.content.cards import Card

_FOLDER = Path(__file__).with_name("shipped") / "emblems"


class Shape(TypedDict):
    d: str
    tone: str
    """`main`, or `dim` for a shape behind it, or `dark` for one cut into it."""


@cache
def emblems() -> dict[str, Path]:
    """The files of the shipped emblems, by name."""
    return {path.stem: path for path in sorted(_FOLDER.glob("*.svg"))}


def emblem_of(card: Card) -> list[Shape]:
    """The card's own emblem, or else that of its aspect, or else the junk emblem."""
    return emblem_named(card.emblem if card.emblem in emblems() else card.aspect or "junk")


def emblem_named(name: str) -> list[Shape]:
    return [{"d": d, "tone": tone} for d, tone in _shapes(name)]


@cache
def _shapes(name: str) -> list[tuple[str, str]]:
    return [
        (path.attrib["d"], path.get("class", "main")) for path in fromstring(emblems()[name].read_bytes())
    ]
