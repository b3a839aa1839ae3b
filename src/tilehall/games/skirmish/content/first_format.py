"""Reads the content of a match that was stored before packs: two factions, each with its own cards."""

from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.reading import shipped_pack


class _Spell(BaseModel, extra="forbid"):
    damage: int = 0
    area: bool = False
    heal: int = 0
    attack: int = 0
    health: int = 0

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.damage, self.heal, self.attack + self.health))) != 1:
            raise ValueError("a spell should do one thing: damage, heal, or give attack and health")
        if self.area and not self.damage:
            raise ValueError("only damage can have an area")
        return self

    def effect(self) -> Json:
        if self.damage:
            return {
                "do": "damage",
                "to": "area" if self.area else "chosen",
                "side": "enemy",
                "amount": self.damage,
            }
        if self.heal:
            return {"do": "heal", "side": "friendly", "amount": self.heal}
        return {
            "do": "give",
            "side": "friendly",
            "kind": "minion",
            "attack": self.attack,
            "health": self.health,
        }


class _Card(BaseModel, extra="forbid"):
    name: str
    copies: Annotated[int, Field(ge=1, le=3)] = 1
    cost: int = 0
    attack: int = 0
    health: int = 0
    traits: list[str] = []
    spell: _Spell | None = None

    @property
    def id(self) -> str:
        return "-".join(self.name.lower().split())

    def upgraded(self) -> Json:
        card = {"id": self.id, "name": self.name, "cost": self.cost}
        if self.spell:
            return {**card, "type": "spell", "effects": [self.spell.effect()]}
        return {**card, "attack": self.attack, "health": self.health, "keywords": self.traits}


class _Faction(BaseModel, extra="forbid"):
    id: str
    name: str
    about: str
    general: _Card
    cards: Annotated[list[_Card], Field(max_length=99)]


class _Content(BaseModel):
    factions: tuple[_Faction, _Faction]


def upgrade_content(stored: Json) -> Json:
    """The same content in today's format. Its generals have no power, and its cards keep their numbers."""
    old, shipped = parse(_Content, stored).factions, shipped_pack()
    factions, cards, owners = {}, dict[str, Json](), {}
    for faction in old:
        known = shipped.factions_by_id.get(faction.id)
        factions[faction.id] = {
            **faction.model_dump(include={"id", "name", "about"}),
            "general": faction.general.id,
            "palette": known.palette if known else "neutral",
        }
        general = {**faction.general.upgraded(), "type": "general"}
        for card in (general, *(it.upgraded() for it in faction.cards)):
            if cards.setdefault(card["id"], card) != card:
                raise BadInput(f"the factions have two different cards called {quote(card['id'])}")
            owners[card["id"]] = faction.id
    owned = [{**card, "faction": owners[name]} for name, card in cards.items()]
    art = {card: shipped.art[card] for card in cards if card in shipped.art}
    return {
        "format": 2,
        "pack": {"factions": list(factions.values()), "cards": owned, "art": art},
        "decks": [{"faction": it.id, "cards": {card.id: card.copies for card in it.cards}} for it in old],
    }
