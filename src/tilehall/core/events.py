"""What happened, and who may know it."""

from typing import Any, NamedTuple

Json = dict[str, Any]

RESIGNS = "(resigns)"
"""A step's action when its seat resigned. The brackets keep it apart from every game's own."""
ASKS = "(asks)"
"""A step's action when its seat asked for a suggestion."""


from_fields = tuple.__new__
"""`from_fields(Event, (...))` takes half the time of `Event(...)`, for code that runs at every action.

It fills in no default, so it needs every field.
"""


class Secret(NamedTuple):
    """What one seat is told in place of an event's public text and data."""

    seat: int
    text: str
    data: Json


class Event(NamedTuple):
    """One thing that happened, as the log tells it. A client animates `kind` and `data`."""

    kind: str
    text: str
    data: Json
    reveals: bool = False
    """Somebody learnt something hidden, so undo stops here."""
    secret: Secret | None = None

    def shown_to(self, seat: int | None) -> Json:
        told = self.secret if self.secret and self.secret.seat == seat else self
        return {"kind": self.kind, "text": told.text, "data": told.data}


class Step(NamedTuple):
    """One decision, and the events that it caused."""

    seat: int
    action: str
    events: list[Event]

    @property
    def reveals(self) -> bool:
        return any(event.reveals for event in self.events)
