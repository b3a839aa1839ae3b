"""What to draw for every selection and every cell under the pointer, worked out before either is known.

Both front ends only look these up, so pointing never waits for the rules or the network.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.presentation import prompts
from tilehall.games.skirmish.rules import field as board
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.field import WORDS, Units
from tilehall.grid.square import Cell
from tilehall.tiles import layers, looks
from tilehall.tiles.layers import Layer, single
from tilehall.tiles.looks import Look
from tilehall.tiles.regions import merged

# The layer that the player can switch off.
REACH = "attack"
# Their cells get crossed swords too, since not every eye can tell yellow from white, or red from the stone.
CROSSED = REACH, "threat"
_ORIGIN = 0, 0

_Paths = dict[Cell, tuple[Cell, ...]]

# From one action to the next, most regions and paths are the same.
_merged = lru_cache(maxsize=512)(merged)
_regions = lru_cache(maxsize=256)(layers.ranges)
_route = lru_cache(maxsize=2048)(layers.route)


class Forecast(NamedTuple):
    """A unit as an action would leave it. With no health, it falls."""

    at: Cell
    attack: int
    health: int


class Guide(NamedTuple):
    """For one selection, with the pointer on one cell."""

    layers: list[Layer]
    action: str | None = None
    arc: bool = False
    forecasts: Sequence[Forecast] = ()
    hint: str = ""
    """With no action, why not."""
    warning: str = ""
    """If it is not empty, the player is shown it and asked before the action is played."""


class Choice(NamedTuple):
    """One selection: a unit, or a card in the hand."""

    origin: Cell | None
    """None for a card, whose arc starts at the card and follows the pointer everywhere."""
    resting: list[Layer]
    pointer: Layer
    """Moved to the pointer's cell, if that has no guide."""
    over: dict[Cell, Guide]
    prompt: str
    refusals: dict[Cell, str]
    """Why it cannot go on a cell that has no guide, where that differs from `elsewhere`."""
    elsewhere: str


class Acting(NamedTuple):
    """The other player's last action, to show before it is animated."""

    layers: list[Layer]
    arc: tuple[Cell | None, Cell] | None


class Guides(NamedTuple):
    pointer: Layer
    previews: dict[Cell, list[Layer]]
    """For a unit under the pointer, with nothing selected."""
    choices: dict[str, Choice]
    """By `unit:ID` or `card:ID`."""
    refusals: dict[str, str]
    """By the same keys, why one's other units and cards cannot be selected."""
    acting: Acting | None
    prompt: str = ""
    """What is asked while nothing is selected."""
    warning: str = ""
    """What ending the turn now would waste or lose."""


def guides_for(duel: Duel, seat: int | None, actions: Sequence[str]) -> Guides:
    """It reads nothing hidden from the seat, so a sampled duel will do."""
    choices, refusals, legal = {}, {}, set(actions)
    stops = {at: board.destinations(duel.units, at) for at in duel.units}
    ranges = {at: _ranges(duel.units, at, stops[at]) for at, unit in duel.units.items() if unit.seat == seat}
    if actions and seat is not None:
        for at, unit in duel.units.items():
            if unit.seat == seat:
                choice, key = _unit_choice(duel, at, stops[at], ranges[at], legal), f"unit:{unit.id}"
                if any(guide.action for guide in choice.over.values()):
                    choices[key] = choice
                else:
                    refusals[key] = prompts.why_idle(duel.units[at])
        for name in dict.fromkeys(duel.sides[seat].hand):
            card = duel.content.cards[name]
            if cells := [cell for cell in board.CELLS if f"play {name} {WORDS[cell]}" in legal]:
                choices[f"card:{name}"] = _card_choice(duel, card, cells)
            else:
                refusals[f"card:{name}"] = prompts.why_unplayable(card, duel.sides[seat].mana)
    pointer = layers.hover(_ORIGIN, looks.HOVER if actions else looks.HOVER.at(looks.FAINT))
    previews = {
        at: [_dimmed(layer) for layer in ranges[at] if layer.name == "move"]
        if at in ranges
        else [_threat(duel.units, at, stops[at])]
        for at in duel.units
    }
    words = (prompts.for_turn(actions), prompts.before_ending(duel, actions)) if actions else ()
    return Guides(pointer, previews, choices, refusals, _acting(duel, seat), *words)


def _threat(units: Units, at: Cell, stops: _Paths) -> Layer:
    return Layer("threat", _merged(frozenset({at, *board.threatened(units, at, stops)})), looks.THREAT)


def _dimmed(layer: Layer) -> Layer:
    return layer._replace(look=layer.look.at(looks.DIM)) if layer.name == "move" else layer


def _ranges(units: Units, at: Cell, stops: _Paths) -> list[Layer]:
    unit = units[at]
    if unit.moved or unit.attacked:
        return []
    friends = {cell for cell, other in units.items() if other.seat == unit.seat}
    move = frozenset({at, *stops} if stops else ())
    return _regions(move, frozenset(board.threatened(units, at, stops) - friends))


def _unit_choice(duel: Duel, at: Cell, stops: _Paths, ranges: list[Layer], legal: set[str]) -> Choice:
    units, word, over = duel.units, WORDS[at], {}
    enemies = board.enemies_in(units, units, units[at].seat)
    targets = [cell for cell in enemies if f"attack {word} {WORDS[cell]}" in legal]
    marks = [single("target", "tile_large", cell, looks.TARGET) for cell in targets]
    resting = [*ranges, *marks, layers.box(at)]
    dimmed = list(map(_dimmed, resting))
    for cell, path in stops.items():
        if (action := f"move {word} {WORDS[cell]}") in legal:
            over[cell] = Guide([*dimmed, single("glow", "tile_glow", cell, looks.GLOW), _route(path)], action)
    later = set() if units[at].moved or units[at].attacked else board.threatened(units, at, stops)
    for cell in enemies:
        if cell in targets:
            action = f"attack {word} {WORDS[cell]}"
            shown, blows = [*resting, layers.hover(cell, looks.AIM)], board.blows(units, at, cell)
            warning = prompts.before_attacking(duel, blows)
            over[cell] = Guide(shown, action, True, _wounds(units, blows), warning=warning)
        else:
            hint = prompts.why_safe(units, at, cell in later)
            over[cell] = Guide([*resting, layers.hover(cell)], hint=hint)
    prompt = prompts.for_unit([guide.action for guide in over.values() if guide.action])
    return Choice(at, resting, layers.hover(_ORIGIN), over, prompt, {}, prompts.why_not_moving(units, at))


def _card_marks(card: Card, at: Cell, icon: Look, aim: Look) -> list[Layer]:
    marker = _icon(card, at, icon)._replace(pulses=True)
    if card.spell is None:
        return [marker, layers.hover(at, aim)]
    return [marker, Layer("hover", _merged(tuple(board.area_of(card, at)), hover=True), aim, jumps=True)]


def _icon(card: Card, at: Cell, look: Look) -> Layer:
    return single("marker", "tile_spell" if card.spell else "tile_summon", at, look, jumps=True)


def _card_choice(duel: Duel, card: Card, cells: list[Cell]) -> Choice:
    region = _merged(tuple(cells))
    resting = [Layer("assist", region, looks.ASSIST) if card.helps else Layer("card", region, looks.CARD)]
    over = {}
    for cell in cells:
        action = f"play {card.id} {WORDS[cell]}"
        marks = _card_marks(card, cell, looks.SELECT, looks.AIM)
        over[cell] = Guide([*resting, *marks], action, True, _spell_forecasts(duel, card, cell))
    seat, pointer = duel.turn % 2, _icon(card, _ORIGIN, looks.SELECT.at(looks.DIM))
    elsewhere = prompts.why_not_there(card, None, seat)
    refusals = {
        at: reason
        for at, unit in duel.units.items()
        if at not in over and (reason := prompts.why_not_there(card, unit, seat)) != elsewhere
    }
    return Choice(None, resting, pointer, over, prompts.for_card(card), refusals, elsewhere)


def _wounds(units: Units, blows: dict[Cell, int]) -> list[Forecast]:
    return [Forecast(at, units[at].attack, board.hurt(units[at], blows[at]).health) for at in sorted(blows)]


def _spell_forecasts(duel: Duel, card: Card, at: Cell) -> Sequence[Forecast]:
    if card.spell is None:
        return ()
    if card.spell.damage:
        return _wounds(duel.units, board.spell_blows(duel.units, card, duel.turn % 2, at))
    after = board.aided(duel.units[at], card.spell)
    return [Forecast(at, after.attack, after.health)]


def _acting(duel: Duel, seat: int | None) -> Acting | None:
    if duel.last is None or duel.last.seat == seat:
        return None
    cells, red = duel.last.cells, looks.RED
    select, aim, start, end = looks.SELECT.tinted(red), looks.AIM.tinted(red), cells[0], cells[-1]
    if duel.last.card:
        accent = select.tinted(looks.DARK_RED)
        return Acting(_card_marks(duel.content.cards[duel.last.card], end, accent, aim), (None, end))
    if duel.last.verb == "move":
        glow = single("glow", "tile_glow", end, looks.GLOW.tinted(red))
        return Acting([layers.box(start, select), glow, layers.route(cells, looks.PATH.tinted(red))], None)
    target = single("target", "tile_large", end, looks.TARGET.tinted(looks.DARK_RED))
    return Acting([layers.box(start, select), target, layers.hover(end, aim)], (start, end))
