"""The moves that a planner tries in each stage of its turn. Of many cells, it tries the likely ones."""

from collections.abc import Iterator, Sequence

from tilehall.core.planning import Move
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules import board, playing_cards, reach
from tilehall.games.skirmish.rules.actions import cards_to_play
from tilehall.games.skirmish.rules.board import CELL_TEXT, NEIGHBOURS
from tilehall.games.skirmish.rules.state import DuelState
from tilehall.grid.square import Cell

_SUMMON_CELLS, _FIGHTING_SUMMON_CELLS, _DESTINATIONS, _FLIGHTS, _STEPS_TO_A_TILE = 10, 4, 5, 16, 2


def fight_moves(state: DuelState, seat: int) -> Iterator[Move]:
    """Attacks, spells and relics, and the moves and summons that may lead to one."""
    units = state.units
    for at, unit in units.items():
        if unit.seat != seat:
            continue
        can_attack = reach.can_attack(unit)
        if can_attack:
            yield from (
                (f"attack {CELL_TEXT[at]} {CELL_TEXT[cell]}",) for cell in reach.targets(units, unit, at)
            )
        for cell in _destinations(state, at) if reach.can_move(unit) else ():
            move = f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}"
            # A mana tile may pay for a spell, and a general chooses between attacking and retreating.
            if unit.is_general or cell in state.mana_tiles:
                yield (move,)
            if can_attack and not unit.has("ranged"):
                for target in reach.targets(units, unit, cell):
                    yield move, f"attack {CELL_TEXT[cell]} {CELL_TEXT[target]}"
    for card, cells in _playable(state, seat):
        if card.type != "minion":
            yield from _plays(state, card, _distinct_aims(state, card, cells))
        elif (
            card.when_played
            or card.auras
            or "quick" in card.keywords
            or card.spell_damage
            or card.spell_discount
        ):
            yield from _plays(state, card, _likely_cells(state, seat, cells, _FIGHTING_SUMMON_CELLS))
        else:
            yield from _plays(state, card, [cell for cell in cells if cell in state.mana_tiles])
    yield from _summons_on_far_tiles(state, seat)


def _summons_on_far_tiles(state: DuelState, seat: int) -> Iterator[Move]:
    """A step towards a mana tile, with a summon on it. A search would drop the step alone."""
    friends = [at for at, unit in state.units.items() if unit.seat == seat]
    for tile in state.mana_tiles:
        if any(at in NEIGHBOURS[tile] for at in friends):
            continue
        moves = [
            f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}"
            for at in friends
            if reach.can_move(state.units[at])
            for cell in reach.destinations(state.units, at)
            if cell in NEIGHBOURS[tile]
        ]
        for move in moves[:_STEPS_TO_A_TILE]:
            after = state.copy()
            after.advance(move)
            for card, cells in _playable(after, seat) if after.to_move == seat else ():
                if card.type == "minion" and tile in cells:
                    yield from ((move, *play) for play in _plays(after, card, [tile]))


def placing_moves(state: DuelState, seat: int) -> Iterator[Move]:
    for at, unit in state.units.items():
        if unit.seat == seat and reach.can_move(unit) and not unit.has("fleeting"):
            yield from ((f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}",) for cell in _destinations(state, at))
    for card, cells in _playable(state, seat):
        if card.type == "minion":
            most = _FIGHTING_SUMMON_CELLS if card.choices != (None, None) else _SUMMON_CELLS
            yield from _plays(state, card, _likely_cells(state, seat, cells, most))
        elif playing_cards.is_unaimed(card):
            yield from _plays(state, card, cells)


def target_moves(state: DuelState, so_far: Move) -> Iterator[Move]:
    """The ways to finish the card that is waiting for a target."""
    assert state.pending is not None
    card, seat = state.content.cards[state.pending.card], state.turn % 2
    cells = playing_cards.next_cells(state, seat, card, state.pending.cells)
    is_aim = card.choices.aim and len(state.pending.cells) == (card.type == "minion")
    for cell in (
        _distinct_aims(state, card, cells) if is_aim else _likely_cells(state, seat, cells, _DESTINATIONS)
    ):
        yield from _finished(
            state, so_far, f"target {CELL_TEXT[cell]}", is_last=not (is_aim and card.choices.destination)
        )


def _finished(state: DuelState, so_far: Move, action: str, *, is_last: bool) -> Iterator[Move]:
    if not is_last:
        state = state.copy()
        state.advance(action)
    if not is_last and state.pending:
        yield from target_moves(state, (*so_far, action))
    else:
        yield *so_far, action


def _plays(state: DuelState, card: Card, cells: Sequence[Cell]) -> Iterator[Move]:
    picks = (card.type == "minion") + sum(effect is not None for effect in card.choices)
    for cell in cells:
        yield from _finished(state, (), f"play {card.id} {CELL_TEXT[cell]}", is_last=picks <= 1)


def _playable(state: DuelState, seat: int) -> Iterator[tuple[Card, list[Cell]]]:
    for card in cards_to_play(state, seat):
        if playing_cards.cost_of(state, seat, card) <= state.sides[seat].mana:
            yield card, playing_cards.first_cells(state, seat, card)


def _destinations(state: DuelState, at: Cell) -> list[Cell]:
    return _likely_cells(state, state.units[at].seat, list(reach.destinations(state.units, at)), _FLIGHTS)


def _distinct_aims(state: DuelState, card: Card, cells: list[Cell]) -> list[Cell]:
    """Of the cells whose shapes cover the same units, only the first."""
    if card.choices.aim is None:
        return _likely_cells(state, state.turn % 2, cells, _DESTINATIONS + 2)
    by_units: dict[frozenset[Cell], Cell] = {}
    occupied = {*state.units, *(state.pending.cells if state.pending else ())}
    for cell in cells:
        if covered := frozenset(occupied.intersection(playing_cards.covered_cells(card, cell))):
            by_units.setdefault(covered, cell)
    return list(by_units.values()) or cells[:1]


def _likely_cells(state: DuelState, seat: int, cells: list[Cell], most: int) -> list[Cell]:
    """At most that many. Mana tiles, the cell behind the enemy general and cells by enemies come first."""
    if len(cells) <= most:
        return cells
    goal = state.generals()[1 - seat]
    enemies = [at for at, unit in state.units.items() if unit.seat != seat]
    contact = {cell for enemy in enemies for cell in NEIGHBOURS[enemy]}
    behind = board.behind(goal, 1 - seat)
    ranked = sorted(
        cells,
        key=lambda cell: (
            board.steps_between(cell, goal)
            - 20 * (cell in state.mana_tiles or cell == behind)
            - 3 * (cell in contact)
        ),
    )
    # Half are the nearest, and the rest are spread evenly from there to the farthest.
    near, rest = ranked[: most // 2], ranked[most // 2 :]
    count = most - len(near)
    return [*near, *(rest[(n + 1) * len(rest) // count - 1] for n in range(count))]
