"""A duel behind the common protocol: as a seat sees it, and as it is stored."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field, RootModel
from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import State
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse
from tilehall.games.skirmish.cards import Content
from tilehall.games.skirmish.duel import Deed, Duel, Side
from tilehall.games.skirmish.field import BY_WORD, Unit
from tilehall.grid.square import Cell

VERSION = 1

Count = Annotated[int, Field(ge=0)]
Seat = Annotated[int, Field(ge=0, le=1)]


class UnitJson(TypedDict):
    id: Count
    card: str
    seat: Seat
    at: list[int]
    attack: Count
    health: Annotated[int, Field(ge=1)]
    fullHealth: Count
    moved: bool
    attacked: bool


class DeedJson(TypedDict):
    seat: Seat
    verb: Literal["move", "attack", "play"]
    cells: Annotated[list[list[int]], Field(min_length=1)]
    card: str | None


class Public(TypedDict):
    turn: Count
    units: list[UnitJson]
    manaTiles: list[list[int]]
    replaced: bool
    nextId: Count
    last: DeedJson | None


class SideJson(TypedDict):
    mana: Count
    fullMana: Count
    spent: list[str]


class SideView(SideJson):
    handSize: int
    deckSize: int
    unseen: list[str]
    """In no order: one's own deck, or the other's deck and hand together."""


class SkirmishView(Public):
    seat: int | None
    toMove: int | None
    hand: list[str]
    sides: list[SideView]


class SideSnapshot(SideJson):
    deck: list[str]
    hand: list[str]


class Snapshot(Public):
    version: int
    seed: str
    drawn: Count
    sides: Annotated[list[SideSnapshot], Field(min_length=2, max_length=2)]


class DuelState(Duel, State):
    __slots__ = ()

    def view(self, seat: int | None) -> Json:
        view: SkirmishView = {
            **self._public(),
            "seat": seat,
            "toMove": self.to_move,
            "hand": [] if seat is None else self.sides[seat].hand[:],
            "sides": [
                {
                    **_side_json(side),
                    "handSize": len(side.hand),
                    "deckSize": len(side.deck),
                    "unseen": sorted(side.deck if number == seat else side.deck + side.hand),
                }
                for number, side in enumerate(self.sides)
            ],
        }
        return dict(view)

    def snapshot(self) -> Json:
        snapshot: Snapshot = {
            "version": VERSION,
            **self._public(),
            "seed": str(self.rng.seed),
            "drawn": self.rng.drawn,
            "sides": [
                {**_side_json(side), "deck": side.deck[:], "hand": side.hand[:]} for side in self.sides
            ],
        }
        return dict(snapshot)

    def _public(self) -> Public:
        last = self.last
        return {
            "turn": self.turn,
            "units": [_unit_json(self.units[at], at) for at in sorted(self.units)],
            "manaTiles": [list(cell) for cell in self.mana_tiles],
            "replaced": self.replaced,
            "nextId": self.next_id,
            "last": last
            and {
                "seat": last.seat,
                "verb": last.verb,
                "cells": [list(cell) for cell in last.cells],
                "card": last.card,
            },
        }


def _side_json(side: Side) -> SideJson:
    return {"mana": side.mana, "fullMana": side.full_mana, "spent": side.spent[:]}


def _unit_json(unit: Unit, at: Cell) -> UnitJson:
    return {
        "id": unit.id,
        "card": unit.card.id,
        "seat": unit.seat,
        "at": list(at),
        "attack": unit.attack,
        "health": unit.health,
        "fullHealth": unit.full_health,
        "moved": unit.moved,
        "attacked": unit.attacked,
    }


def _cells(pairs: Iterable[list[int]]) -> tuple[Cell, ...]:
    return tuple(BY_WORD[",".join(map(str, pair))] for pair in pairs)


def _duel(content: Content, told: Public, sides: list[Side], rng: Rng) -> DuelState:
    units = {
        _cells([it["at"]])[0]: Unit(
            it["id"],
            content.cards[it["card"]],
            it["seat"],
            it["attack"],
            it["health"],
            it["fullHealth"],
            it["moved"],
            it["attacked"],
        )
        for it in told["units"]
    }
    last = told["last"]
    deed = Deed(last["seat"], last["verb"], _cells(last["cells"]), last["card"]) if last else None
    tiles = _cells(told["manaTiles"])
    return DuelState(content, rng, sides, units, tiles, told["turn"], told["replaced"], told["nextId"], deed)


def read_snapshot(content: Content, data: Json) -> DuelState:
    check_format(data, "snapshot", VERSION, key="version")
    told = parse(RootModel[Snapshot], data).root
    sides = [
        Side(it["deck"], sorted(it["hand"]), sorted(it["spent"]), it["mana"], it["fullMana"])
        for it in told["sides"]
    ]
    for side, faction in zip(sides, content.factions, strict=True):
        if Counter(side.deck + side.hand + side.spent) != Counter(faction.deck):
            raise BadInput(f"its cards are not the deck of the {faction.name}")
    duel = _duel(content, told, sides, Rng(int(told["seed"]), told["drawn"]))
    if len({unit.id for unit in duel.units.values() if unit.id < duel.next_id}) != len(told["units"]):
        raise BadInput("its units do not each have a cell and an id of their own")
    return duel


def sample_duel(content: Content, view: SkirmishView, rng: Rng) -> DuelState:
    sides = []
    for seat, seen in enumerate(view["sides"]):
        unseen = seen["unseen"][:]
        rng.shuffle(unseen)
        hand = view["hand"][:] if seat == view["seat"] else sorted(unseen[seen["deckSize"] :])
        sides.append(Side(unseen[: seen["deckSize"]], hand, seen["spent"][:], seen["mana"], seen["fullMana"]))
    return _duel(content, view, sides, Rng(rng.below(1 << 32)))
