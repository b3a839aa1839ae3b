"""Takes out of a puzzle whatever does not matter."""

from collections.abc import Iterator
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from scripts.mining.checks import shorter_solution
from scripts.mining.lines import obvious_line, shortened, wins
from scripts.mining.positions import duel_from
from tilehall.content.report import KeyPath
from tilehall.core.events import Json
from tilehall.core.planning import Move
from tilehall.games.skirmish.content.reading import shipped_pack

_WIDTH = 8
_NUMBERS = "attack", "health", "stunned"


def _simpler_positions(position: Json) -> Iterator[Json]:
    """The position with one thing less: a minion, a card, a relic, a tile, a mana or a changed number."""
    cards, own = shipped_pack().cards_by_id, position["sides"][0]
    minions = [at for at, unit in enumerate(position["units"]) if cards[unit["card"]].type != "general"]
    paths: list[KeyPath] = [("units", at) for at in reversed(minions)]
    paths += [("sides", 0, "hand", at) for at in range(len(own.get("hand", ())))]
    paths += [(key, at) for key in ("rot", "manaTiles") for at in range(len(position.get(key, ())))]
    for seat, side in enumerate(position["sides"]):
        paths += [("sides", seat, "relics", at) for at in range(len(side.get("relics", ())))]
    paths += [("sides", 0, "powerReady")] if own.get("powerReady") else []
    paths += [("units", at, key) for at in minions for key in _NUMBERS if key in position["units"][at]]
    for *path, last in paths:
        simpler: Any = deepcopy(position)
        del reduce(getitem, path, simpler)[last]
        yield simpler
    if mana := own.get("mana"):
        (simpler := deepcopy(position))["sides"][0].update(mana=mana - 1, fullMana=mana - 1)
        yield simpler


def _is_as_good(simpler: Json, solution: Move) -> bool:
    """Whether the solution still wins in the simpler position, and nothing shorter or more obvious does."""
    duel = duel_from(simpler)
    if not wins(duel, solution) or shortened(duel, solution) != solution or not obvious_line(duel).health:
        return False
    return not shorter_solution(simpler, solution, _WIDTH)


def stripped(position: Json, solution: Move) -> Json:
    for simpler in _simpler_positions(position):
        if _is_as_good(simpler, solution):
            return stripped(simpler, solution)
    return position
