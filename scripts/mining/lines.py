"""Ways to damage East's general in West's turn: the obvious one, and the best that a search finds."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from tilehall.core.planning import Move
from tilehall.games.skirmish.bots.turn_moves import fight_moves, placing_moves
from tilehall.games.skirmish.rules import board, reach
from tilehall.games.skirmish.rules.board import CELL_TEXT, NEIGHBOURS
from tilehall.games.skirmish.rules.state import DuelState

# The beam keeps this many lines that differ only in where units stand.
_ALIKE = 3


class Line(NamedTuple):
    state: DuelState
    actions: Move

    @property
    def health(self) -> int:
        """What East's general has left."""
        return self.state.standings()[1]


def after(state: DuelState, actions: Sequence[str]) -> DuelState | None:
    """Returns None if an action is illegal or needs luck, or if West's general falls."""
    turn, drawn, state = state.turn, state.rng.drawn, state.copy()
    for action in actions:
        if state.turn != turn or action not in state.legal_actions():
            return None
        state.advance(action)
    return state if state.rng.drawn == drawn and state.standings()[0] else None


def wins(state: DuelState, actions: Sequence[str]) -> bool:
    end = after(state, actions)
    return end is not None and not end.standings()[1]


def _threat(state: DuelState) -> tuple[int, int]:
    """The damage that West's units could still deal to the general, and that of those which are kept off."""
    units, goal, able, kept_off = state.units, state.generals()[1], 0, 0
    for at, unit in units.items():
        if unit.seat or not reach.can_attack(unit):
            continue
        damage, spots = unit.attack * (unit.rounds - unit.attacks), reach.weapon_range(unit, goal)
        stands = [at, *reach.destinations(units, at)] if reach.can_move(unit) else [at]
        stands = [it for it in stands if it in spots and goal in reach.attack_range(units, unit, it)]
        if stands:
            able += damage + unit.traits.sneak * (board.behind(goal, 1) in stands)
        else:
            kept_off += damage
    return able, kept_off


def obvious_line(start: DuelState) -> Line:
    """Plays each card that adds damage at once, the best first, and then sends every unit at the general."""

    def worth(line: Line) -> int:
        return _threat(line.state)[0] - line.health if line.health else 999

    line = Line(start, ())
    while line.health and line.state.turn == start.turn:
        goal, longer = f" {CELL_TEXT[line.state.generals()[1]]}", list(_extensions(line))
        added = [(it, it.actions[len(line.actions) :]) for it in longer]
        cards = [it for it, move in added if move[0].startswith("play ") and worth(it) > worth(line)]
        hits = [it for it, move in added if move[-1].startswith("attack ") and move[-1].endswith(goal)]
        if not (choices := cards or hits or [it for it, move in added if move == ("end",)]):
            break
        line = max(choices, key=worth)
    return line


def _extensions(line: Line) -> Iterator[Line]:
    for move in dict.fromkeys([*fight_moves(line.state, 0), *placing_moves(line.state, 0), ("end",)]):
        if state := after(line.state, move):
            yield Line(state, line.actions + move)


def _promise(line: Line) -> float:
    state = line.state
    (able, kept_off), side, goal = _threat(state), state.sides[0], state.generals()[1]
    spendable = min(side.mana, side.power_ready + sum(state.content.cards[it].cost for it in side.hand))
    guards = sum(
        2 + unit.health
        for at, unit in state.units.items()
        if unit.seat and not unit.is_general and (unit.has("provoke") or at in NEIGHBOURS[goal])
    )
    distance = sum(board.steps_between(at, goal) for at, unit in state.units.items() if not unit.seat)
    return able + 0.5 * kept_off + 0.8 * spendable - 0.15 * guards - 0.01 * distance - line.health


def _family(state: DuelState) -> Hashable:
    units = sorted((unit.id, unit.attack, unit.health, unit.attacks) for unit in state.units.values())
    return *units, *state.sides[0].hand, state.sides[0].mana


def best_line(start: DuelState, width: int) -> Line:
    """The most damage that a beam of that width finds, in the fewest actions."""
    best = Line(start, ())
    beam, seen = [best], {start.key()}
    while beam and best.health:
        longer = [line for old in beam for line in _extensions(old)]
        best = min([best, *longer], key=lambda line: (line.health, len(line.actions)))
        going = [line for line in longer if line.health and line.state.turn == start.turn]
        beam, families = [], Counter[Hashable]()
        for line in sorted(going, key=_promise, reverse=True):
            if families[family := _family(line.state)] < _ALIKE and (key := line.state.key()) not in seen:
                families[family] += 1
                seen.add(key)
                beam.append(line)
                if len(beam) == width:
                    break
    return best


def shortened(start: DuelState, actions: Move) -> Move:
    """A winning line, less every short run of actions that it wins without."""
    for size in (3, 2, 1):
        for place in range(len(actions) - size + 1):
            if wins(start, shorter := actions[:place] + actions[place + size :]):
                return shortened(start, shorter)
    return actions
