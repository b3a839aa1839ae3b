"""Parts that `State.view_after` may use, to spare a table work that the game has done already."""

from collections.abc import Iterable
from typing import Any

from tilehall.core.events import Json


class Amended(Json):
    """The view before, or an object in it, with values replaced. A table compares and sends only those."""

    __slots__ = ("changes",)

    def __init__(self, before: Json, changes: Json) -> None:
        self.update(before)
        self.update(changes)
        self.changes = changes


class Written(list[Any]):
    """A list that comes with the JSON of its items, so that an item which is reused is written only once."""

    __slots__ = ("text",)

    def __init__(self, items: Iterable[Any], texts: Iterable[str]) -> None:
        self.extend(items)
        self.text = f"[{','.join(texts)}]"
