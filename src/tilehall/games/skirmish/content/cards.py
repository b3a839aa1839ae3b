"""Factions and their cards. A card's text is generated from what the card does."""

import json
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from tilehall.content.documents import parse_document
from tilehall.core.errors import BadInput
from tilehall.core.game import Setup
from tilehall.core.quoting import quote
from tilehall.core.validation import parse

Trait = Literal["ranged", "provoke", "flying"]
Amount = Annotated[int, Field(ge=0, le=99)]

TRAITS: dict[Trait, str] = {
    "ranged": "Ranged: attacks any enemy.",
    "provoke": "Provoke: adjacent enemies cannot move, and must attack it.",
    "flying": "Flying: moves to any cell.",
}


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Spell(_Model):
    """What a spell does: it deals damage, heals, or gives attack and health."""

    damage: Amount = 0
    area: bool = False
    """Whether the damage hits every enemy in a square of 3 by 3."""
    heal: Amount = 0
    attack: Amount = 0
    health: Amount = 0

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.damage, self.heal, self.attack + self.health))) != 1:
            raise ValueError("a spell should do one thing: damage, heal, or give attack and health")
        if self.area and not self.damage:
            raise ValueError("only damage can have an area")
        return self

    @property
    def text(self) -> str:
        if self.damage:
            return f"{self.damage} damage to {'enemies in a 3×3 area' if self.area else 'an enemy'}."
        if self.heal:
            return f"Heal a friend by {self.heal}."
        return f"A friendly minion gains {self.attack} attack and {self.health} health."


class Card(_Model):
    """A general, a minion or a spell."""

    name: Annotated[str, Field(min_length=1, max_length=40)]
    copies: Annotated[int, Field(ge=1, le=3)] = 1
    cost: Amount = 0
    attack: Amount = 0
    health: Amount = 0
    traits: tuple[Trait, ...] = ()
    spell: Spell | None = None

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.id:
            raise ValueError("a card needs a name")
        if self.spell is None and not self.health:
            raise ValueError(f"{quote(self.name)} needs health, or else a spell")
        return self

    @cached_property
    def id(self) -> str:
        return "-".join(self.name.lower().split())

    @property
    def helps(self) -> bool:
        """Whether the card is a spell that is cast on a friendly unit."""
        return self.spell is not None and not self.spell.damage

    @property
    def text(self) -> str:
        return self.spell.text if self.spell else " ".join(TRAITS[trait] for trait in self.traits)


class Faction(_Model):
    """A general and a deck."""

    id: str
    name: str
    about: str
    general: Card
    cards: Annotated[tuple[Card, ...], Field(max_length=99)]

    @model_validator(mode="after")
    def _has_distinct_cards(self) -> Self:
        if self.general.spell:
            raise ValueError("a general cannot be a spell")
        ids = [card.id for card in (self.general, *self.cards)]
        if repeated := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f"it has two cards called {quote(repeated[0])}")
        return self

    @property
    def deck(self) -> list[str]:
        """The id of every copy of every card, sorted."""
        return sorted(card.id for card in self.cards for _ in range(card.copies))


class _FactionPair(_Model):
    factions: tuple[Faction, Faction]


@cache
def shipped_factions() -> dict[str, Faction]:
    """The factions that come with Tilehall, by id."""
    data = parse_document(Path(__file__).with_name("factions.yaml").read_bytes())
    return {faction.id: faction for faction in TypeAdapter(list[Faction]).validate_python(data)}


class Content:
    """The two factions of a match, by seat, and all their cards by id."""

    def __init__(self, factions: list[Faction]) -> None:
        self.factions = factions
        self.cards = {card.id: card for faction in factions for card in (faction.general, *faction.cards)}
        self.generals = {faction.general.id for faction in factions}
        for faction in factions:
            for card in (faction.general, *faction.cards):
                # Factions may share a card, in any number of copies.
                alike = card.model_dump(exclude={"copies"}) == self.cards[card.id].model_dump(
                    exclude={"copies"}
                )
                if not alike or (card.id in self.generals and card is not faction.general):
                    raise BadInput(f"the factions have two different cards called {quote(card.id)}")


def content_of(setup: Setup) -> Content:
    """Returns the factions that are stored in the set-up, or raises `BadInput`."""
    return _parse_content(json.dumps(setup.content.get("factions")))


@lru_cache(maxsize=16)
def _parse_content(factions: str) -> Content:
    return Content(list(parse(_FactionPair, {"factions": json.loads(factions)}).factions))
