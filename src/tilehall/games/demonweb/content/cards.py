"""The models of a pack's cards."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from tilehall.content.models import Amount, ContentModel, Id, Name
from tilehall.core.validation import NO_SWITCH
from tilehall.games.demonweb.content.card_pictures import checked_picture
from tilehall.games.demonweb.content.effects import Aspect, Effect

MAX_HALF_DECKS = 20
MAX_DESIGNS = 80
MAX_PILES = 4
HALF_DECK_SIZE = 40
MOST_EFFECTS = 40
MAX_TEXT = 400
MAX_TEXT_LINES = 10


def lines_of(text: str) -> list[str]:
    """The lines of a card's own text, without the empty ones."""
    return [" ".join(words) for line in text.splitlines() if (words := line.split())]


def _checked_text(text: str) -> str:
    if (lines := len(lines_of(text))) > MAX_TEXT_LINES:
        raise ValueError(f"it has {lines} lines; the limit is {MAX_TEXT_LINES}")
    return text


Points = Annotated[int, Field(ge=-20, le=99), NO_SWITCH]
EffectList = Annotated[list[Effect], Field(max_length=12)]
OwnText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT), AfterValidator(_checked_text)
]
Picture = Annotated[
    str,
    StringConstraints(strip_whitespace=True),
    AfterValidator(checked_picture),
    Field(json_schema_extra={"format": "data-url"}),
]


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
    picture: Picture = ""
    """A PNG, JPEG or WebP picture of at most 200 kB, as a data URL. It is shown in place of the emblem."""
    text: OwnText = ""
    """Plain text of at most 10 lines, shown in place of the text that is made from the effects."""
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
