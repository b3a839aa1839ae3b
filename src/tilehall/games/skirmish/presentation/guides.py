"""Guides say what to draw and what a click does, for every selection and every cell under the pointer.

They are computed once for each view. The browser and the native window only look them up, so the pointer
never waits for the rules or the network.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.presentation import prompts
from tilehall.games.skirmish.presentation.forecasts import Forecast, damage_forecasts, spell_forecasts
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELL_TEXT, Unit, Units
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.grid.square import Cell
from tilehall.tiles import layers, looks
from tilehall.tiles.layers import Layer, single
from tilehall.tiles.looks import Look
from tilehall.tiles.regions import merged

# The name of the layer that a player can switch off.
ATTACK_REGION = "attack"
# These layers are also marked with crossed swords, for players who cannot tell their colours apart.
CROSSED_LAYERS = ATTACK_REGION, "threat"
_ORIGIN = 0, 0

_Paths = dict[Cell, tuple[Cell, ...]]

# Most regions and paths stay the same from one action to the next, so they are cached.
_merged = lru_cache(maxsize=512)(merged)
_regions = lru_cache(maxsize=256)(layers.ranges)
_route = lru_cache(maxsize=2048)(layers.route)


class Guide(NamedTuple):
    """What applies to one selection while the pointer is on one cell."""

    layers: list[Layer]
    action: str | None = None
    """The action that a click plays, if any."""
    arc: bool = False
    """Whether an aiming arc is drawn to the cell."""
    forecasts: Sequence[Forecast] = ()
    hint: str = ""
    """The reason that there is no action."""
    warning: str = ""
    """If there is a warning, the player must confirm it before the action is played."""


class Choice(NamedTuple):
    """Something that can be selected: a unit, or a card in the hand."""

    origin: Cell | None
    """The unit's cell. It is None for a card, whose arc starts in the hand and follows the pointer."""
    resting: list[Layer]
    """The layers to show while the pointer's cell has no guide."""
    pointer: Layer
    """The layer to put on the pointer's cell when that cell has no guide."""
    over: dict[Cell, Guide]
    """The guide for each cell that has one."""
    prompt: str
    refusals: dict[Cell, str]
    """Why the selection cannot go on a cell without a guide, for the cells that have their own reason."""
    elsewhere: str
    """Why the selection cannot go on any other cell."""


class OpponentAction(NamedTuple):
    """The markers for the other player's last action, which are shown before it is animated."""

    layers: list[Layer]
    arc: tuple[Cell | None, Cell] | None


class Guides(NamedTuple):
    """All the guides for one seat's view."""

    pointer: Layer
    previews: dict[Cell, list[Layer]]
    """The layers to show for the unit under the pointer, while nothing is selected."""
    choices: dict[str, Choice]
    """What can be selected, by `unit_key` or `card_key`."""
    refusals: dict[str, str]
    """Why the seat's other units and cards cannot be selected, by the same keys."""
    acting: OpponentAction | None
    prompt: str = ""
    """What the player is asked while nothing is selected."""
    warning: str = ""
    """What ending the turn now would waste or lose."""


def unit_key(unit: Unit) -> str:
    """The unit's key in `Guides.choices` and `Guides.refusals`."""
    return f"unit:{unit.id}"


def card_key(card_id: str) -> str:
    """The card's key in `Guides.choices` and `Guides.refusals`."""
    return f"card:{card_id}"


def guides_for(duel: Duel, seat: int | None, actions: Sequence[str]) -> Guides:
    """Computes the guides. It reads nothing that is hidden from the seat, so `duel` may be a sample."""
    choices, refusals, legal = {}, {}, set(actions)
    destinations = {at: board.destinations(duel.units, at) for at in duel.units}
    ranges = {
        at: _range_layers(duel.units, at, destinations[at])
        for at, unit in duel.units.items()
        if unit.seat == seat
    }
    if actions and seat is not None:
        for at, unit in duel.units.items():
            if unit.seat == seat:
                choice, key = _unit_choice(duel, at, destinations[at], ranges[at], legal), unit_key(unit)
                if any(guide.action for guide in choice.over.values()):
                    choices[key] = choice
                else:
                    refusals[key] = prompts.why_cannot_act(duel.units[at])
        for name in dict.fromkeys(duel.sides[seat].hand):
            card = duel.content.cards[name]
            if cells := [cell for cell in board.CELLS if f"play {name} {CELL_TEXT[cell]}" in legal]:
                choices[card_key(name)] = _card_choice(duel, card, cells)
            else:
                refusals[card_key(name)] = prompts.why_unplayable(card, duel.sides[seat].mana)
    pointer = layers.hover(_ORIGIN, looks.HOVER if actions else looks.HOVER.at(looks.FAINT))
    previews = {
        at: [_dimmed(layer) for layer in ranges[at] if layer.name == "move"]
        if at in ranges
        else [_threat_layer(duel.units, at, destinations[at])]
        for at in duel.units
    }
    texts = (prompts.for_turn(actions), prompts.end_turn_warning(duel, actions)) if actions else ()
    return Guides(pointer, previews, choices, refusals, _opponent_action(duel, seat), *texts)


def _threat_layer(units: Units, at: Cell, destinations: _Paths) -> Layer:
    return Layer("threat", _merged(frozenset({at, *board.threatened(units, at, destinations)})), looks.THREAT)


def _dimmed(layer: Layer) -> Layer:
    return layer._replace(look=layer.look.at(looks.DIM)) if layer.name == "move" else layer


def _range_layers(units: Units, at: Cell, destinations: _Paths) -> list[Layer]:
    unit = units[at]
    if unit.moved or unit.attacked:
        return []
    friends = {cell for cell, other in units.items() if other.seat == unit.seat}
    move = frozenset({at, *destinations} if destinations else ())
    return _regions(move, frozenset(board.threatened(units, at, destinations) - friends))


def _unit_choice(duel: Duel, at: Cell, destinations: _Paths, ranges: list[Layer], legal: set[str]) -> Choice:
    units, origin, over = duel.units, CELL_TEXT[at], {}
    enemies = board.enemies_in(units, units, units[at].seat)
    targets = [cell for cell in enemies if f"attack {origin} {CELL_TEXT[cell]}" in legal]
    marks = [single("target", "tile_large", cell, looks.TARGET) for cell in targets]
    resting = [*ranges, *marks, layers.box(at)]
    dimmed = list(map(_dimmed, resting))
    for cell, path in destinations.items():
        if (action := f"move {origin} {CELL_TEXT[cell]}") in legal:
            over[cell] = Guide([*dimmed, single("glow", "tile_glow", cell, looks.GLOW), _route(path)], action)
    has_acted = units[at].moved or units[at].attacked
    after_moving = set() if has_acted else board.threatened(units, at, destinations)
    for cell in enemies:
        if cell in targets:
            action = f"attack {origin} {CELL_TEXT[cell]}"
            shown = [*resting, layers.hover(cell, looks.AIM)]
            damage = board.attack_damage_by_cell(units, at, cell)
            warning = prompts.attack_warning(duel, damage)
            over[cell] = Guide(shown, action, True, damage_forecasts(units, damage), warning=warning)
        else:
            hint = prompts.why_cannot_attack(units, at, cell in after_moving)
            over[cell] = Guide([*resting, layers.hover(cell)], hint=hint)
    prompt = prompts.for_unit([guide.action for guide in over.values() if guide.action])
    return Choice(at, resting, layers.hover(_ORIGIN), over, prompt, {}, prompts.why_cannot_move(units, at))


def _card_layers(card: Card, at: Cell, icon: Look, aim: Look) -> list[Layer]:
    marker = _card_icon(card, at, icon)._replace(pulses=True)
    if card.spell is None:
        return [marker, layers.hover(at, aim)]
    return [marker, Layer("hover", _merged(tuple(board.area_of(card, at)), hover=True), aim, jumps=True)]


def _card_icon(card: Card, at: Cell, look: Look) -> Layer:
    return single("marker", "tile_spell" if card.spell else "tile_summon", at, look, jumps=True)


def _card_choice(duel: Duel, card: Card, cells: list[Cell]) -> Choice:
    region = _merged(tuple(cells))
    resting = [Layer("assist", region, looks.ASSIST) if card.helps else Layer("card", region, looks.CARD)]
    over = {}
    for cell in cells:
        action = f"play {card.id} {CELL_TEXT[cell]}"
        marks = _card_layers(card, cell, looks.SELECT, looks.AIM)
        over[cell] = Guide([*resting, *marks], action, True, spell_forecasts(duel, card, cell))
    seat, pointer = duel.turn % 2, _card_icon(card, _ORIGIN, looks.SELECT.at(looks.DIM))
    elsewhere = prompts.why_cannot_play_at(card, None, seat)
    refusals = {
        at: reason
        for at, unit in duel.units.items()
        if at not in over and (reason := prompts.why_cannot_play_at(card, unit, seat)) != elsewhere
    }
    return Choice(None, resting, pointer, over, prompts.for_card(card), refusals, elsewhere)


def _opponent_action(duel: Duel, seat: int | None) -> OpponentAction | None:
    if duel.last is None or duel.last.seat == seat:
        return None
    cells, red = duel.last.cells, looks.RED
    select, aim, start, end = looks.SELECT.tinted(red), looks.AIM.tinted(red), cells[0], cells[-1]
    if duel.last.card:
        accent = select.tinted(looks.DARK_RED)
        return OpponentAction(_card_layers(duel.content.cards[duel.last.card], end, accent, aim), (None, end))
    if duel.last.verb == "move":
        glow = single("glow", "tile_glow", end, looks.GLOW.tinted(red))
        return OpponentAction(
            [layers.box(start, select), glow, layers.route(cells, looks.PATH.tinted(red))], None
        )
    target = single("target", "tile_large", end, looks.TARGET.tinted(looks.DARK_RED))
    return OpponentAction([layers.box(start, select), target, layers.hover(end, aim)], (start, end))
