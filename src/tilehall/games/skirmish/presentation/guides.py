"""Guides say what to draw and what a click does, for every selection and every cell under the pointer.

They are computed once for each view. The browser and the native window only look them up, so the pointer
never waits for the rules or the network.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.presentation import prompts
from tilehall.games.skirmish.presentation.forecasts import Forecast, forecasts_of
from tilehall.games.skirmish.presentation.marks import unit_marks, unit_note
from tilehall.games.skirmish.presentation.overlays import Overlay, dimmed
from tilehall.games.skirmish.presentation.special_cells import SpecialCells
from tilehall.games.skirmish.presentation.trials import Trials
from tilehall.games.skirmish.rules import reach
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT, CELLS
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.playing_cards import aim_key, cost_of, covered_cells, is_unaimed
from tilehall.games.skirmish.rules.squares import Paths
from tilehall.games.skirmish.rules.state import DuelState
from tilehall.games.skirmish.rules.units import Unit, Units
from tilehall.grid.square import Cell

TARGET_KEY = "target"
"""The key of the only choice while a card waits for a further target. It is selected by itself."""


class Guide(NamedTuple):
    """What a click on one cell plays, for one selection."""

    action: str
    overlays: Sequence[Overlay]
    """They are shown on top of the choice's resting overlays, which a move dims."""
    forecasts: Sequence[Forecast] = ()
    warning: str = ""
    """If there is a warning, the player must confirm it before the action is played."""

    @property
    def is_move(self) -> bool:
        """Any other action has an aiming arc."""
        return self.action.startswith("move ")


class Choice(NamedTuple):
    """Something that can be selected: a unit, a card in the hand, or the general's power."""

    origin: Cell | None
    """Where the arc starts. It is None for a card, whose arc starts in the hand and follows the pointer."""
    resting: Sequence[Overlay]
    pointer: str
    """The style to put on the pointer's cell when that cell has no guide."""
    over: dict[Cell, Guide]
    prompt: str
    hints: dict[Cell, str]
    """Why the selection cannot go on a unit, for those that have a reason of their own. Pointing shows it."""
    elsewhere: str
    """Why the selection cannot go on any other cell."""

    def overlays(self, cell: Cell | None) -> list[Overlay]:
        """What to draw while the pointer is on that cell."""
        if cell is None:
            return list(self.resting)
        if guide := self.over.get(cell):
            return [*(dimmed(self.resting) if guide.is_move else self.resting), *guide.overlays]
        return [*self.resting, Overlay(self.pointer, (cell,))]


class OpponentAction(NamedTuple):
    """The markers for the other player's last action, which are shown before it is animated."""

    overlays: list[Overlay]
    arc: tuple[Cell | None, Cell] | None


class Guides(NamedTuple):
    """All the guides for one seat's view."""

    pointer: str
    """The style of the cell under the pointer, while nothing is selected."""
    previews: dict[Cell, list[Overlay]]
    """What to show for the unit under the pointer, while nothing is selected."""
    choices: dict[str, Choice]
    """What can be selected, by `unit_key`, `card_key` or `TARGET_KEY`."""
    refusals: dict[str, str]
    """Why the seat's other units and cards cannot be selected, by the same keys."""
    acting: OpponentAction | None
    marks: dict[int, list[str]]
    """The marks of each unit that has any, by its id."""
    notes: dict[int, str]
    costs: dict[str, int]
    """What each card in the hand costs now, where that is not what it says."""
    prompt: str = ""
    """What the player is asked while nothing is selected."""
    warning: str = ""
    """What ending the turn now would waste or lose."""


def unit_key(unit: Unit) -> str:
    """The unit's key in `Guides.choices` and `Guides.refusals`."""
    return f"unit:{unit.id}"


def card_key(card_id: str) -> str:
    """The key of a card, or of the general's power, in `Guides.choices` and `Guides.refusals`."""
    return f"card:{card_id}"


def helps(card: Card) -> bool:
    """Whether the card is aimed at friends, or does nothing to enemies."""
    first = card.choices.aim or next(iter(card.when_played), None)
    if isinstance(first, fx.Targeted):
        return first.side == "friendly" or (
            first.to in ("self", "general") and not isinstance(first, fx.Damage)
        )
    return card.type != "minion" and not isinstance(first, fx.Rot)


def guides_for(duel: DuelState, seat: int | None, actions: Sequence[str]) -> Guides:
    """Computes the guides. `duel` is sampled from the seat's view, so that they show nothing hidden."""
    units, choices, refusals = duel.units, dict[str, Choice](), dict[str, str]()
    paths = {
        at: reach.destinations(units, at) if unit.seat != seat or reach.can_move(unit) else {}
        for at, unit in units.items()
    }
    ranges = {at: _ranges(units, at, paths[at]) for at, unit in units.items() if unit.seat == seat}
    prompt, warning = prompts.for_turn(actions) if actions else "", ""
    if actions and seat is not None and duel.is_dealt:
        builder = _ChoiceBuilder(duel, actions)
        if duel.pending:
            choices[TARGET_KEY] = builder.for_target()
        else:
            builder.add_all(seat, paths, ranges, choices, refusals)
            warning = prompts.end_turn_warning(builder.trials, actions)
    hand = [duel.content.cards[card] for card in ([] if seat is None else duel.sides[seat].hand)]
    return Guides(
        "hover" if actions else "faintHover",
        {
            at: dimmed(ranges[at][:1] if paths[at] else [])
            if at in ranges
            else [_threat(units, at, paths[at])]
            for at in units
        },
        choices,
        refusals,
        _opponent_action(duel, seat),
        {unit.id: marks for unit in units.values() if (marks := unit_marks(unit))},
        {unit.id: note for unit in units.values() if (note := unit_note(duel, unit))},
        {card.id: cost for card in hand if (cost := cost_of(duel, seat or 0, card)) != card.cost},
        prompt,
        warning,
    )


def _threat(units: Units, at: Cell, paths: Paths) -> Overlay:
    cells = set() if units[at].is_stunned else reach.threatened(units, at, paths)
    return Overlay("threat", tuple(sorted({at, *cells})))


def _ranges(units: Units, at: Cell, paths: Paths) -> list[Overlay]:
    """The move region, and then the further cells that the unit could attack after moving."""
    unit = units[at]
    if not reach.can_move(unit):
        return []
    move = {at, *paths} if paths else set()
    beyond = {
        cell
        for cell in reach.threatened(units, at, paths) - move
        if cell not in units or units[cell].seat != unit.seat
    }
    return [
        Overlay(style, tuple(sorted(cells))) for style, cells in (("move", move), ("attack", beyond)) if cells
    ]


class _ChoiceBuilder:
    def __init__(self, duel: DuelState, actions: Sequence[str]) -> None:
        self._duel, self.trials, self._special = duel, Trials(duel), SpecialCells(duel)
        self._cells: dict[str, list[Cell]] = {}
        """The cells that can end an action, by the words before them."""
        for action in actions:
            start, _, end = action.rpartition(" ")
            if end in CELL_BY_TEXT:
                self._cells.setdefault(start, []).append(CELL_BY_TEXT[end])
        # Trials stop when they have taken too long, so those that can lose the game come first.
        for action in actions:
            if action == "end" or action.startswith("attack "):
                self.trials.of(action)

    def _guide(self, start: str, at: Cell, overlays: list[Overlay], mover: int | None = None) -> Guide:
        trial = self.trials.of(action := f"{start} {CELL_TEXT[at]}")
        forecasts = forecasts_of(self._duel, trial, at, mover)
        return Guide(action, overlays, forecasts, prompts.danger_warning(self._duel, trial, action))

    def add_all(
        self,
        seat: int,
        paths: Mapping[Cell, Paths],
        ranges: Mapping[Cell, list[Overlay]],
        choices: dict[str, Choice],
        refusals: dict[str, str],
    ) -> None:
        duel, side, power = self._duel, self._duel.sides[seat], self._duel.power_of(seat)
        for card in (
            *(duel.content.cards[name] for name in dict.fromkeys(side.hand)),
            *filter(None, [power]),
        ):
            if f"play {card.id}" in self._cells:
                choices[card_key(card.id)] = self._for_card(card)
            elif card is power and not side.power_ready:
                refusals[card_key(card.id)] = prompts.POWER_NOT_READY
            else:
                refusals[card_key(card.id)] = prompts.why_unplayable(
                    card, cost_of(duel, seat, card), side.mana
                )
        for at, regions in ranges.items():
            if f"move {CELL_TEXT[at]}" in self._cells or f"attack {CELL_TEXT[at]}" in self._cells:
                choices[unit_key(duel.units[at])] = self._for_unit(at, paths[at], regions)
            else:
                refusals[unit_key(duel.units[at])] = prompts.why_cannot_act(duel.units[at])

    def _for_unit(self, at: Cell, paths: Paths, regions: list[Overlay]) -> Choice:
        units, unit = self._duel.units, self._duel.units[at]
        move, attack = f"move {CELL_TEXT[at]}", f"attack {CELL_TEXT[at]}"
        targets = self._cells.get(attack, [])
        over = {cell: self._guide(attack, cell, [Overlay("aim", (cell,))]) for cell in targets}
        # Most moves change nothing else, and there are too many to try for nothing.
        special = self._special.for_move(at)
        for cell in self._cells.get(move, ()):
            marks = [Overlay("glow", (cell,)), Overlay("path", paths[cell])]
            over[cell] = (
                self._guide(move, cell, marks, unit.id)
                if cell in special
                else Guide(f"{move} {CELL_TEXT[cell]}", marks)
            )
        in_reach = {cell for style, cells in regions if style == "attack" for cell in cells}
        reasons = {near: prompts.why_cannot_attack(units, at, near) for near in (False, True)}
        hints = {
            cell: reasons[cell in in_reach]
            for cell in reach.enemies_in(units, units, unit.seat)
            if cell not in over
        }
        resting = [*regions, *[Overlay("target", tuple(targets))] * bool(targets), Overlay("box", (at,))]
        prompt = prompts.for_unit([guide.action for guide in over.values()])
        return Choice(at, resting, "hover", over, prompt, hints, prompts.why_cannot_move(units, at))

    def _for_card(self, card: Card) -> Choice:
        if not is_unaimed(card):
            return self._aiming(card, f"play {card.id}", 0, None, prompts.for_card(card))
        [at] = self._cells[f"play {card.id}"]
        over = dict.fromkeys(CELLS, self._guide(f"play {card.id}", at, []))
        resting = [Overlay("assist" if helps(card) else "card", tuple(CELLS))]
        return Choice(None, resting, "dimSpell", over, prompts.for_card(card), {}, "")

    def for_target(self) -> Choice:
        assert self._duel.pending is not None
        card, cells = self._duel.content.cards[self._duel.pending.card], self._duel.pending.cells
        return self._aiming(card, "target", len(cells), cells[-1], prompts.for_target(card, len(cells)))

    def _aiming(self, card: Card, start: str, picked: int, origin: Cell | None, prompt: str) -> Choice:
        """The choice of a card's next cell, when it has that many already."""
        cells, is_minion = self._cells[start], card.type == "minion"
        is_aim = card.choices.aim is not None and picked == is_minion
        special = self._special.for_arrival(card) if is_minion else CELLS
        over, alike = {}, dict[Hashable, Guide]()
        for cell in cells:
            area = Overlay("area", tuple(covered_cells(card, cell))) if is_aim else Overlay("aim", (cell,))
            marks = [Overlay("spell" if is_aim else "summon", (cell,)), area]
            key = aim_key(self._duel, card, cell) if is_aim else cell if cell in special else None
            # The forecast of an arriving minion names its cell, so no other cell can share it.
            if (same := alike.get(key)) and (is_aim or not same.forecasts):
                over[cell] = Guide(f"{start} {CELL_TEXT[cell]}", marks, same.forecasts, same.warning)
            else:
                over[cell] = alike[key] = self._guide(start, cell, marks)
        resting = [Overlay("assist" if is_aim and helps(card) else "card", tuple(cells))]
        hints = {
            at: prompts.why_cannot_affect(unit)
            for at, unit in self._duel.units.items()
            if is_aim
            and card.type == "spell"
            and at not in over
            and unit.seat != self._duel.turn % 2
            and unit.has("spellproof")
        }
        pointer = "dimSpell" if is_aim else "dimSummon"
        return Choice(origin, resting, pointer, over, prompt, hints, prompts.why_cannot_play_at(card, picked))


def _opponent_action(duel: Duel, seat: int | None) -> OpponentAction | None:
    if duel.last is None or duel.last.seat == seat:
        return None
    cells = duel.last.cells
    start, end = cells[0], cells[-1]
    if duel.last.card:
        card = duel.content.cards[duel.last.card]
        if card.type == "minion":
            return OpponentAction([Overlay("redSummon", (end,)), Overlay("redAim", (end,))], (None, end))
        return OpponentAction(
            [Overlay("redSpell", (end,)), Overlay("redArea", tuple(covered_cells(card, end)))], (None, end)
        )
    if duel.last.verb == "move":
        return OpponentAction(
            [Overlay("redBox", (start,)), Overlay("redGlow", (end,)), Overlay("redPath", cells)], None
        )
    marks = [Overlay("redBox", (start,)), Overlay("redTarget", (end,)), Overlay("redAim", (end,))]
    return OpponentAction(marks, (start, end))
