"""The shapes of a pack's cards."""

from typing import Annotated

from pydantic import Field

from tilehall.core.validation import NO_SWITCH
from tilehall.games.demonweb.content.effects import Aspect, Effect
from tilehall.games.demonweb.content.parts import Amount, Id, Name, Part

MAX_HALF_DECKS = 20
MAX_DESIGNS = 80
MAX_PILES = 4
HALF_DECK = 40

Points = Annotated[int, Field(ge=-20, le=99), NO_SWITCH]
Lines = Annotated[list[Effect], Field(max_length=12)]


class Card(Part):
    name: Id
    copies: Annotated[int, Field(ge=1, le=60), NO_SWITCH] = 1
    """Of a starter card, each player gets this many."""
    cost: Amount = 0
    aspect: Aspect | None = None
    type: Name = ""
    """What creature it is."""
    deck_vp: Points = 0
    inner_vp: Points = 0
    emblem: Name = ""
    """One of ours. Left out, it is that of the card's aspect."""
    effects: Lines = []
    reaction: Lines = []
    """What happens when an opponent makes its holder discard it."""


class HalfDeck(Part):
    """Two of these are shuffled together into the market deck."""

    id: Id
    name: Name = ""
    about: Name = ""
    cards: Annotated[list[Card], Field(min_length=1, max_length=MAX_DESIGNS)]

    @property
    def title(self) -> str:
        return self.name or self.id
