"""Turns moments of bots' games into hand-written positions, with West to move."""

from collections.abc import Iterator
from typing import cast

import tilehall
from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.rules.board import COLUMNS, MANA_TILES
from tilehall.games.skirmish.rules.state import DuelState
from tilehall.games.skirmish.rules.units import Unit, restated
from tilehall.grid.square import Cell

_FIRST_TURN = 7
# Every card of the deck is the same, so drawing owes nothing to luck.
_DECK = ["clay-golem"] * 3


def match_from(position: Json, seed: int = 0) -> Match:
    return tilehall.new("skirmish", seed=seed, position=position)


def duel_from(position: Json) -> DuelState:
    return cast(DuelState, match_from(position).start)


def positions_of_game(seed: int, faction: str) -> Iterator[Json]:
    """The start of each of that faction's later turns, in a game between `normal` bots."""
    rng, decks = Rng(seed), shipped_pack().decks
    own = rng.choice([deck.id for deck in decks if deck.faction == faction])
    other = rng.choice([deck.id for deck in decks if deck.faction != faction])
    seat = rng.below(2)
    match = tilehall.new("skirmish", seed=seed, decks=[other, own] if seat else [own, other])
    bots, turn = [match.game.bots()["normal"](match.setup, rng) for _ in range(2)], _FIRST_TURN - 1
    while (mover := match.to_move) is not None:
        view = match.view(mover)
        if mover == seat and view["turn"] > turn:
            turn = view["turn"]
            yield _written(cast(DuelState, match.game.restore(match.setup, match.snapshot())), seat)
        match.play(bots[mover].choose(view, match.legal_actions()))


def _written(duel: DuelState, seat: int) -> Json:
    def place(at: Cell) -> list[int]:
        return [COLUMNS - 1 - at[0] if seat else at[0], at[1]]

    own, other = duel.sides[seat], duel.sides[1 - seat]
    relics = [[relic._asdict() for relic in side.relics] for side in (own, other)]
    return {
        "turn": duel.turn - seat,
        "replaced": True,
        "sides": [
            {
                "hand": own.hand[:],
                "deck": _DECK,
                "mana": own.mana,
                "fullMana": own.mana,
                "powerReady": own.power_ready,
                "relics": relics[0],
            },
            {"relics": relics[1]},
        ],
        "units": [
            _written_unit(unit, place(at), int(unit.seat != seat))
            for at, unit in sorted(duel.units.items(), key=lambda it: (it[1].seat != seat, it[1].id))
        ],
        "manaTiles": [place(at) for at in duel.mana_tiles if tuple(place(at)) in MANA_TILES],
        "rot": [{"at": place(at), "seat": int(owner != seat)} for at, owner in sorted(duel.rot.items())],
    }


def _written_unit(unit: Unit, at: list[int], seat: int) -> Json:
    """A position has no words for a dispel or a gained ability, so those are lost."""
    bare, card = restated(unit, ()), unit.card
    differences = {
        "attack": bare.attack != card.attack and bare.attack,
        "health": bare.health != card.health and max(1, bare.health),
        "stunned": unit.is_stunned,
    }
    return {
        "card": card.id,
        **({"seat": seat} if seat else {}),
        "at": at,
        **{key: value for key, value in differences.items() if value is not False},
    }
