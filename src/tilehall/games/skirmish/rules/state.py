"""Converts a duel to and from JSON: the view of each seat, and the snapshot that is stored."""

from collections.abc import Iterable

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import State
from tilehall.core.quoting import quote
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.cards import Content
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, Unit
from tilehall.games.skirmish.rules.duel import Duel, LastAction, Side
from tilehall.games.skirmish.rules.wire import Public, SideJson, SkirmishView, Snapshot, UnitJson
from tilehall.grid.square import Cell

SNAPSHOT_VERSION = 1


class DuelState(Duel, State):
    """A duel with the methods that the `State` protocol adds."""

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
            "version": SNAPSHOT_VERSION,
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


def _read_cells(pairs: Iterable[list[int]]) -> tuple[Cell, ...]:
    try:
        return tuple(CELL_BY_TEXT[",".join(map(str, pair))] for pair in pairs)
    except KeyError as error:
        raise BadInput(f"{quote(error.args[0])} is not a cell of the board") from None


def build_duel(content: Content, data: Public, sides: list[Side], rng: Rng) -> DuelState:
    """Builds a duel from its public JSON, and from the sides and generator that the caller supplies."""
    units = {
        _read_cells([each["at"]])[0]: Unit(
            each["id"],
            content.cards[each["card"]],
            each["seat"],
            each["attack"],
            each["health"],
            each["fullHealth"],
            each["moved"],
            each["attacked"],
        )
        for each in data["units"]
    }
    last = data["last"]
    last_action = (
        LastAction(last["seat"], last["verb"], _read_cells(last["cells"]), last["card"]) if last else None
    )
    tiles = _read_cells(data["manaTiles"])
    return DuelState(
        content, rng, sides, units, tiles, data["turn"], data["replaced"], data["nextId"], last_action
    )


def sample_duel(content: Content, view: SkirmishView, rng: Rng) -> DuelState:
    """Returns a duel that has this view, with the hidden cards shuffled by `rng`."""
    sides = []
    for seat, side_view in enumerate(view["sides"]):
        unseen = side_view["unseen"][:]
        rng.shuffle(unseen)
        hand = view["hand"][:] if seat == view["seat"] else sorted(unseen[side_view["deckSize"] :])
        sides.append(
            Side(
                unseen[: side_view["deckSize"]],
                hand,
                side_view["spent"][:],
                side_view["mana"],
                side_view["fullMana"],
            )
        )
    return build_duel(content, view, sides, Rng(rng.below(1 << 32)))
