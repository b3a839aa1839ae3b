"""Finds out whether the seat to move can win this turn, so that a player is warned before ending it."""

from collections.abc import Iterator, Mapping
from itertools import islice

from tilehall.games.skirmish.presentation.trials import Trials
from tilehall.games.skirmish.rules import board, reach
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.playing_cards import cost_of, first_cells
from tilehall.games.skirmish.rules.state import DuelState
from tilehall.games.skirmish.rules.units import Unit

# This search runs after every action, so it stops after this many positions.
MAX_POSITIONS = 16

_Source = tuple[int, list[list[str]]]
"""The damage that a unit could add, and each list of actions by which it could."""


def can_win(trials: Trials) -> bool:
    """Whether attacks on the enemy general, each after any move, can win with the help of some cards.

    A card counts if one of its trials surely damaged the general or gave more attack to a unit in reach.
    A win that needs other preparation, such as killing a provoker, is not found.
    """
    duel = trials.duel
    if trials.is_spent:
        return False
    outcomes = (after.outcome for after in islice(_positions(duel, _helpful_plays(trials)), MAX_POSITIONS))
    return any(outcome and outcome.winners == [duel.turn % 2] for outcome in outcomes)


def _attack_left(unit: Unit) -> int:
    return unit.attack * (unit.rounds - unit.attacks) if reach.can_attack(unit) else 0


def _helpful_plays(trials: Trials) -> dict[str, int]:
    """The best play of each card that helps, and the damage that it adds."""
    duel, seat = trials.duel, trials.duel.turn % 2
    goal, best = duel.generals()[1 - seat], dict[str, tuple[int, int, str]]()
    before = {unit.id: _attack_left(unit) for unit in duel.units.values() if unit.seat == seat}
    for action, trial in trials.done.items():
        if not action.startswith("play ") or not trial.is_certain:
            continue
        units = trial.results[0].units
        gain, distance = duel.units[goal].health - (units[goal].health if goal in units else 0), 0
        for at, unit in units.items():
            if (
                unit.seat == seat
                and duel.units.get(at) is not unit
                and (more := _attack_left(unit) - before.get(unit.id, 0)) > 0
            ):
                steps = board.steps_between(at, goal)
                if steps <= 2 + reach.MOVE_RANGE or not unit.traits.keywords.isdisjoint(
                    ("ranged", "flying", "pierce")
                ):
                    gain, distance = gain + more, steps
        card = action.split(" ")[1]
        if gain > 0:
            best[card] = max(best.get(card, (0, 0, "")), (gain, -distance, action))
    return {action: gain for gain, _, action in best.values()}


def _positions(duel: DuelState, plays: Mapping[str, int]) -> Iterator[DuelState]:
    """Yields the positions that damage to the general leads to. Cards come first, since some raise attack.

    It gives up on a position once all the remaining damage would not be enough.
    """
    (card_damage, cards), attacks = _best_cards(duel, plays), sorted(_attacks(duel), reverse=True)
    needed = duel.units[duel.generals()[1 - duel.turn % 2]].health
    if card_damage + sum(damage for damage, _ in attacks) < needed:
        return
    for actions in (*([action] for action in cards), *(way for _, ways in attacks for way in ways)):
        after = duel.copy()
        if all(_play_surely(after, action) for action in actions):
            yield after
            if after.outcome is None and not after.pending:
                yield from _positions(after, plays)
        else:
            # A failed try counts towards the limit too.
            yield duel


def _play_surely(duel: DuelState, action: str) -> bool:
    """Plays the action, and returns whether it was legal and owed nothing to chance."""
    verb, start, end = action.split(" ")
    # The move before an attack may have changed the unit, or its target, through an aura.
    if verb == "attack" and not reach.is_legal_attack(duel.units, CELL_BY_TEXT[start], CELL_BY_TEXT[end]):
        return False
    if verb == "play" and CELL_BY_TEXT[end] not in first_cells(
        duel, duel.turn % 2, duel.content.cards[start]
    ):
        return False
    events, side = duel.perform(action), duel.sides[duel.turn % 2]
    # The player cannot count on a card that has yet to be drawn.
    for secret in (event.secret for event in events if event.kind == "draw"):
        if secret and secret.seat == duel.turn % 2:
            side.hand.remove(secret.data["card"])
    return all(event.kind != "chance" for event in events)


def _best_cards(duel: Duel, plays: Mapping[str, int]) -> tuple[int, tuple[str, ...]]:
    """The most damage that the mana can buy from those plays, and the plays that it takes."""
    seat, side = duel.turn % 2, duel.sides[duel.turn % 2]
    by_mana: dict[int, tuple[int, tuple[str, ...]]] = {0: (0, ())}
    for action, gain in plays.items():
        card = duel.content.cards[action.split(" ")[1]]
        for _ in range(side.hand.count(card.id) or (side.power_ready and card is duel.power_of(seat))):
            cost = cost_of(duel, seat, card)
            for mana, (damage, actions) in list(by_mana.items()):
                if mana + cost <= side.mana:
                    by_mana[mana + cost] = max(
                        by_mana.get(mana + cost, (0, ())), (damage + gain, (*actions, action))
                    )
    damage, actions = max(by_mana.values())
    return damage, tuple(dict.fromkeys(actions))


def _attacks(duel: Duel) -> Iterator[_Source]:
    seat, units = duel.turn % 2, duel.units
    goal = duel.generals()[1 - seat]
    for at, unit in units.items():
        if unit.seat != seat or not reach.can_attack(unit):
            continue
        # A unit's reach is the same both ways, so these are the cells that it could hit the general from.
        spots = reach.weapon_range(unit, goal)
        stands = [at] if at in spots and goal in reach.attack_range(units, unit, at) else []
        if reach.can_move(unit) and (not stands or unit.traits.sneak):
            moves = (cell for cell in reach.destinations(units, at) if cell in spots)
            stands += [cell for cell in moves if goal in reach.attack_range(units, unit, cell)]
        stands.sort(key=lambda cell: not (unit.traits.sneak and cell == board.behind(goal, 1 - seat)))
        ways = [
            [
                *[f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}"] * (cell != at),
                f"attack {CELL_TEXT[cell]} {CELL_TEXT[goal]}",
            ]
            for cell in stands
        ]
        if ways:
            yield _attack_left(unit) + unit.traits.sneak, ways
