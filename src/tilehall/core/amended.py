"""Lets `State.view_after` say which few values of a large object it has replaced."""

from tilehall.core.events import Json


class Amended(Json):
    """An object of the view before, with some values replaced. A table compares and sends only those."""

    __slots__ = ("changes",)

    def __init__(self, before: Json, changes: Json) -> None:
        self.update(before)
        self.update(changes)
        self.changes = changes
