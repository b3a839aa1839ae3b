"""Says what an action would do to each unit, from trials of that action. It holds no rule."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tilehall.games.skirmish.content.keywords import TERMS
from tilehall.games.skirmish.presentation.trials import Trial
from tilehall.games.skirmish.rules.board import cell_name
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.units import Unit
from tilehall.grid.square import Cell

Tone = Literal["harm", "gain", "plain", "death"]
_Placed = tuple[Cell, Unit]


class Forecast(NamedTuple):
    """What would happen to one unit, or on one cell."""

    at: Cell
    tone: Tone
    label: str
    """A few characters to show on the cell, such as `5→2`."""
    detail: str
    """The same in words, to follow the unit's name, such as `goes to 2 health`."""
    card: str = ""
    """The card of a unit that would arrive on the cell, to be drawn there faintly."""


def forecasts_of(duel: Duel, trial: Trial, at: Cell, mover: int | None = None) -> tuple[Forecast, ...]:
    """`at` is the cell that the action is aimed at, and `mover` the id of a unit that it moves there."""
    if not trial.results:
        return (Forecast(at, "plain", "?", "cannot be forecast, since so much is happening"),)
    before, results = duel.units, [after.units for after in trial.results]
    # An untouched unit is the very same object, which makes this quick.
    changes = [
        {unit.id: (cell, unit) for cell, unit in after.items() if before.get(cell) is not unit}
        for after in results
    ]
    touched = {cell for after in results for cell in before.keys() - after.keys()}
    touched.update([cell for changed in changes for cell, _ in changed.values() if cell in before])
    found = []
    for cell in sorted(touched):
        unit = before[cell]
        ends = [
            (cell, unit) if after.get(cell) is unit else changed.get(unit.id)
            for after, changed in zip(results, changes, strict=True)
        ]
        found += _unit_forecasts(at if unit.id == mover else cell, unit, ends, trial)
    for unit_id, (cell, unit) in changes[0].items():
        # A unit that arrives in only some outcomes is left out, since showing one would mislead.
        if unit_id >= duel.next_id and all(changed.get(unit_id) == (cell, unit) for changed in changes[1:]):
            is_plain = (unit.attack, unit.health) == (unit.card.attack, unit.card.health)
            if cell not in before and not (cell == at and is_plain and not unit.token):
                numbers = f"{unit.attack}/{unit.health}"
                found.append(Forecast(cell, "gain", numbers, f"arrives as {numbers}", unit.card.id))
    card = _played_minion(duel, trial.results[0])
    if card and not any(duel.next_id in changed for changed in changes):
        cell = duel.pending.cells[0] if duel.pending else at
        found.append(Forecast(cell, "death", "Falls", "falls as it arrives", card))
    return tuple(found)


def _played_minion(duel: Duel, after: Duel) -> str | None:
    """The id of the minion card that the action put on the board, if it did."""
    card = after.last.card if after.last and after.next_id > duel.next_id else None
    return card if card and duel.content.cards[card].type == "minion" else None


def _unit_forecasts(at: Cell, unit: Unit, ends: Sequence[_Placed | None], trial: Trial) -> list[Forecast]:
    """`ends` has the unit's cell and state in each outcome, or None where it is gone."""
    stays = [end for end in ends if end]
    if not stays:
        label, detail = ("Leaves", "leaves the board") if unit.id in trial.vanished else ("Falls", "falls")
        doubt, hedge = ("", "") if trial.is_complete else ("?", "probably ")
        return [Forecast(at, "death", label + doubt, hedge + detail)]
    afters, may_fall = [after for _, after in stays], len(stays) < len(ends)
    found = [_change(at, unit, afters, may_fall=may_fall, is_complete=trial.is_complete)]
    cells = {cell for cell, _ in stays}
    if len(cells) > 1:
        return [found[0] or Forecast(at, "plain", "Moves", "is moved to a random cell")]
    if (end := cells.pop()) != at:
        found.append(Forecast(end, "plain", "", f"is moved to {cell_name(end)}", unit.card.id))
    return list(filter(None, found))


def _change(
    at: Cell, unit: Unit, afters: Sequence[Unit], *, may_fall: bool, is_complete: bool
) -> Forecast | None:
    """The forecast of a unit's numbers, or else of whatever else changes about it."""
    attacks = {it.attack for it in afters}
    healths = {it.health for it in afters} | ({0} if may_fall else set())
    about, mark = ("", "") if is_complete else ("about ", "≈")
    attack, health = _span(attacks), _span(healths)
    statuses = [_status_change(unit, after) for after in afters]
    if (status := next(filter(None, statuses), None)) and len(set(statuses)) > 1:
        status = status[0], f"{status[1]}?", f"perhaps {status[2]}"
    also = f", and {status[2]}" if status else ""
    tone: Tone = "harm" if min(healths) < unit.health or min(attacks) < unit.attack else "gain"
    if attacks != {unit.attack} or afters[0].card is not unit.card:
        detail = f"goes to {about}{attack} attack and {health} health".replace("–", " to ")
        return Forecast(at, tone, f"{mark}{attack}/{health}", detail + also)
    if healths != {unit.health}:
        label = f"{unit.health}→{health}" if len(healths) == 1 and is_complete else mark + health
        return Forecast(at, tone, label, f"goes to {about}{health.replace('–', ' to ')} health{also}")
    return Forecast(at, *status) if status else None


def _span(values: set[int]) -> str:
    return str(min(values)) if len(values) == 1 else f"{min(values)}–{max(values)}"


def _status_change(unit: Unit, after: Unit) -> tuple[Tone, str, str] | None:
    if after.card is not unit.card:
        return "plain", "Changes", f"turns into {after.card.name}"
    if after.stunned_until > unit.stunned_until:
        return "harm", "Stun", "is stunned"
    if after.dispelled and (not unit.dispelled or (unit.changes and not after.changes)):
        return "harm", "Dispel", "is dispelled"
    if after.shield_used > unit.shield_used:
        return "plain", "Shield", "is saved by its shield"
    if after.traits is not unit.traits and after.traits != unit.traits:
        if gained := sorted(after.traits.keywords - unit.traits.keywords):
            return "gain", TERMS[gained[0]].name, f"gains {' and '.join(TERMS[it].name for it in gained)}"
        is_loss = after.traits.keywords < unit.traits.keywords or len(after.auras) < len(unit.auras)
        return ("harm", "Loses", "loses a bonus") if is_loss else ("gain", "Gains", "gains a bonus")
    return (
        ("gain", "Ready", "can act again")
        if after.attacks < unit.attacks or after.moves < unit.moves
        else None
    )
