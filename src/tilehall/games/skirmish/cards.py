"""Factions and their cards. A card's text is made from what it does."""

import json
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel, TypeAdapter

from tilehall.core.documents import parse_document
from tilehall.core.game import Setup
from tilehall.core.validation import parse

Trait = Literal["ranged", "provoke", "flying"]
Amount = Annotated[int, Field(ge=0, le=99)]

TRAITS: dict[Trait, str] = {
    "ranged": "Ranged: attacks any enemy.",
    "provoke": "Provoke: adjacent enemies cannot move, and must attack it.",
    "flying": "Flying: moves to any cell.",
}


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Spell(_Part):
    damage: Amount = 0
    area: bool = False
    """It hits every enemy in a square of 3 by 3."""
    heal: Amount = 0
    attack: Amount = 0
    health: Amount = 0

    @property
    def text(self) -> str:
        if self.damage:
            return f"{self.damage} damage to {'enemies in a 3×3 area' if self.area else 'an enemy'}."
        if self.heal:
            return f"Heal a friend by {self.heal}."
        return f"A friendly minion gains {self.attack} attack and {self.health} health."


class Card(_Part):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    copies: Annotated[int, Field(ge=1, le=3)] = 1
    cost: Amount = 0
    attack: Amount = 0
    health: Amount = 0
    traits: tuple[Trait, ...] = ()
    spell: Spell | None = None

    @cached_property
    def id(self) -> str:
        return "-".join(self.name.lower().split())

    @property
    def text(self) -> str:
        return self.spell.text if self.spell else " ".join(TRAITS[trait] for trait in self.traits)


class Faction(_Part):
    id: str
    name: str
    about: str
    general: Card
    cards: tuple[Card, ...]

    @property
    def deck(self) -> list[str]:
        return sorted(card.id for card in self.cards for _ in range(card.copies))


_Pair = RootModel[tuple[Faction, Faction]]


@cache
def shipped_factions() -> dict[str, Faction]:
    data = parse_document(Path(__file__).with_name("factions.yaml").read_bytes())
    return {faction.id: faction for faction in TypeAdapter(list[Faction]).validate_python(data)}


class Content:
    """The two factions of a match, by seat."""

    def __init__(self, factions: list[Faction]) -> None:
        self.factions = factions
        self.cards = {card.id: card for faction in factions for card in (faction.general, *faction.cards)}
        self.generals = {faction.general.id for faction in factions}


def content_of(setup: Setup) -> Content:
    return _read(json.dumps(setup.content["factions"]))


@lru_cache(maxsize=16)
def _read(factions: str) -> Content:
    return Content(list(parse(_Pair, json.loads(factions)).root))
