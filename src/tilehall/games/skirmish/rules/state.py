"""A duel behind the common protocol: as a seat sees it, and as it is stored."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field, RootModel
from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import State
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse, quote
from tilehall.games.skirmish.content.cards import Content
from tilehall.games.skirmish.rules.duel import MOST_HAND, MOST_MANA, Deed, Duel, Side
from tilehall.games.skirmish.rules.field import BY_WORD, MANA_TILES, Unit
from tilehall.grid.square import STEPS, Cell

VERSION = 1
# Far beyond any game, and well within what a browser's numbers hold.
_MOST = 1_000_000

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
    try:
        return tuple(BY_WORD[",".join(map(str, pair))] for pair in pairs)
    except KeyError as error:
        raise BadInput(f"{quote(error.args[0])} is not a cell of the board") from None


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
        if len(side.hand) > MOST_HAND:
            raise BadInput(f"a hand holds at most {MOST_HAND} cards, not {len(side.hand)}")
        if side.full_mana > MOST_MANA or side.mana > side.full_mana + len(MANA_TILES):
            raise BadInput(f"nobody can have {quote(side.mana)} of {quote(side.full_mana)} mana")
    for unit in told["units"]:
        _check_unit(content, unit)
    if max(told["turn"], told["nextId"], told["drawn"]) > _MOST or told["nextId"] < len(sides):
        raise BadInput("its turn, nextId or drawn is not one that a game reaches")
    try:
        seed = int(told["seed"])
    except ValueError:
        raise BadInput(f"seed: it should be a whole number, not {quote(told['seed'])}") from None
    duel = _duel(content, told, sides, Rng(seed, told["drawn"]))
    if Counter(duel.mana_tiles) - Counter(MANA_TILES):
        raise BadInput("its mana tiles are not among the board's")
    if duel.last and not _could_be_done(content, duel.last):
        raise BadInput(f"last: no {duel.last.verb} has those cells and that card")
    if len({unit.id for unit in duel.units.values() if unit.id < duel.next_id}) != len(told["units"]):
        raise BadInput("its units do not each have a cell and an id of their own")
    return duel


def _check_unit(content: Content, unit: UnitJson) -> None:
    faction, name = content.factions[unit["seat"]], f"unit {quote(unit['id'])}"
    if unit["id"] < len(content.factions):
        if (unit["id"], unit["card"]) != (unit["seat"], faction.general.id):
            raise BadInput(f"{name} should be the general of seat {unit['id']}")
    elif not any(card.id == unit["card"] and not card.spell for card in faction.cards):
        raise BadInput(f"{name}: {quote(unit['card'])} is not a minion of the {faction.name}")
    if unit["health"] > unit["fullHealth"] or max(unit["attack"], unit["fullHealth"]) > _MOST:
        raise BadInput(f"{name} has more health or attack than it can")


def _could_be_done(content: Content, deed: Deed) -> bool:
    """As far as drawing it needs."""
    cells = deed.cells
    if deed.verb == "play":
        return len(cells) == 1 and deed.card in content.factions[deed.seat].deck
    if deed.card is not None or len(set(cells)) != len(cells):
        return False
    if deed.verb == "attack":
        return len(cells) == 2
    return len(cells) > 1 and all((b[0] - a[0], b[1] - a[1]) in STEPS for a, b in pairwise(cells))


def sample_duel(content: Content, view: SkirmishView, rng: Rng) -> DuelState:
    sides = []
    for seat, seen in enumerate(view["sides"]):
        unseen = seen["unseen"][:]
        rng.shuffle(unseen)
        hand = view["hand"][:] if seat == view["seat"] else sorted(unseen[seen["deckSize"] :])
        sides.append(Side(unseen[: seen["deckSize"]], hand, seen["spent"][:], seen["mana"], seen["fullMana"]))
    return _duel(content, view, sides, Rng(rng.below(1 << 32)))
