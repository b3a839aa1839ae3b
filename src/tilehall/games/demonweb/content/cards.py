"""The models of a pack's cards."""

from typing import Annotated

from pydantic import Field

from tilehall.content.models import Amount, ContentModel, Id, Name
from tilehall.core.validation import NO_SWITCH
from tilehall.games.demonweb.content.effects import Aspect, Effect

MAX_HALF_DECKS = 20
MAX_DESIGNS = 80
MAX_PILES = 4
HALF_DECK_SIZE = 40
MOST_EFFECTS = 40

Points = Annotated[int, Field(ge=-20, le=99), NO_SWITCH]
EffectList = Annotated[list[Effect], Field(max_length=12)]


class Card(ContentModel):
    name: Id
    copies: Annotated[int, Field(ge=1, le=60), NO_SWITCH] = 1
    """How many are in its pile. For a starter card, each player gets this many."""
    cost: Amount = 0
    aspect: Aspect | None = None
    type: Name = ""
    """Its creature type, such as Moth."""
    deck_vp: Points = 0
    inner_vp: Points = 0
    emblem: Name = ""
    """The name of a shipped emblem. If it is left out, the card shows its aspect's emblem."""
    effects: EffectList = []
    reaction: EffectList = []
    """The effects that happen when an opponent makes its holder discard it."""


class HalfDeck(ContentModel):
    """Two of these are shuffled together into the market deck."""

    id: Id
    name: Name = ""
    about: Name = ""
    cards: Annotated[list[Card], Field(min_length=1, max_length=MAX_DESIGNS)]

    @property
    def title(self) -> str:
        return self.name or self.id
