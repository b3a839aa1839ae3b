"""The model of a whole pack. Its JSON Schema is made from the models, docstrings included."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from tilehall.content.models import ContentModel, Id, Name
from tilehall.core.events import Json
from tilehall.core.validation import NO_SWITCH
from tilehall.games.skirmish.content.art import Art, Palette
from tilehall.games.skirmish.content.cards import EGG, Card, Title

FORMAT = 1
MAX_BYTES = 1024 * 1024
MAX_CARDS = 500
MAX_FACTIONS = 20
MAX_DECKS = 100


class Faction(ContentModel):
    id: Id
    name: Title
    about: Name = ""
    palette: Palette = "neutral"
    """The colours of its cards' pictures."""
    general: Id
    """The id of a card whose type is `general`."""
    power: Id | None = None
    """The id of a spell that is a token."""


class DeckList(ContentModel):
    """What one side plays with."""

    faction: Id
    cards: Annotated[dict[Id, Annotated[int, Field(ge=1, le=99), NO_SWITCH]], Field(max_length=99)]
    """The number of copies of each card, by its id."""

    @property
    def copies(self) -> list[str]:
        """The id of every copy of every card, sorted."""
        return [card for card, count in sorted(self.cards.items()) for _ in range(count)]


class Deck(DeckList):
    """A ready-made deck. A faction's first deck is its starter."""

    id: Id
    name: Title
    about: Name = ""


class Pack(ContentModel):
    """Factions, cards and decks for Skirmish.

    They are added to the shipped ones. One that has a shipped id takes the shipped one's place.
    """

    json_schema: Annotated[str, Field(alias="$schema")] = ""
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Name = ""
    about: Name = ""
    factions: Annotated[list[Faction], Field(max_length=MAX_FACTIONS)] = []
    cards: Annotated[list[Card], Field(max_length=MAX_CARDS)] = []
    decks: Annotated[list[Deck], Field(max_length=MAX_DECKS)] = []
    art: Annotated[dict[Id, Art], Field(max_length=MAX_CARDS)] = {}
    """The picture of each card, by its id. A card that is left out gets one that suits it."""

    @cached_property
    def cards_by_id(self) -> dict[str, Card]:
        return {card.id: card for card in (*self.cards, EGG)}

    @cached_property
    def factions_by_id(self) -> dict[str, Faction]:
        return {faction.id: faction for faction in self.factions}

    @cached_property
    def decks_by_id(self) -> dict[str, Deck]:
        return {deck.id: deck for deck in self.decks}

    @cached_property
    def starters(self) -> dict[str, Deck]:
        """Each faction's starter deck, by the faction's id."""
        return {deck.faction: deck for deck in reversed(self.decks)}

    @cached_property
    def as_json(self) -> Json:
        """The pack without its default values. It is shared, so whoever hands out a part must copy it."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @cached_property
    def cards_as_json(self) -> dict[str, Json]:
        return {card["id"]: card for card in self.as_json.get("cards", ())}

    def cards_for(self, faction: str) -> list[Card]:
        """The cards that a deck of that faction may hold."""
        return [card for card in self.cards if card.is_collectible and card.faction in (faction, None)]

    def added_to(self, base: "Pack") -> "Pack":
        """Both packs as one. Where they share an id, this pack's part takes the place of the other's."""
        return Pack.model_construct(
            name=self.name,
            about=self.about,
            factions=list((base.factions_by_id | self.factions_by_id).values()),
            cards=list({card.id: card for card in (*base.cards, *self.cards)}.values()),
            decks=list((base.decks_by_id | self.decks_by_id).values()),
            art=base.art | self.art,
        )


def pack_schema() -> Json:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Pack.model_json_schema()}
