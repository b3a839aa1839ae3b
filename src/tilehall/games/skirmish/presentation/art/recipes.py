"""Complete recipes, and the asset names that spell them out."""

from typing import NamedTuple, get_args

from tilehall.games.skirmish.content.art import Accent, Back, Body, Emblem, Head, Item, Palette, Size


class Figure(NamedTuple):
    palette: Palette
    body: Body
    head: Head
    weapon: Item
    offhand: Item
    back: Back
    size: Size


class Sign(NamedTuple):
    """The picture of a spell, a power or a relic."""

    palette: Palette
    emblem: Emblem
    accent: Accent


def name_of(recipe: Figure | Sign) -> str:
    return "_".join(recipe)


def read_name(name: str) -> Figure | Sign | None:
    """The recipe that has this name, if there is one."""
    words = name.split("_")
    for kind in Figure, Sign:
        choices = [get_args(field) for field in kind.__annotations__.values()]
        if len(words) == len(choices) and all(map(tuple.__contains__, choices, words)):
            return kind._make(words)
    return None
