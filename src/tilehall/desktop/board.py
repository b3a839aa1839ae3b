"""Draws the board: its tiles, then orbs, units, the arc, and whatever floats over them."""

from collections.abc import Sequence
from math import pi, sin

from tilehall.desktop import pieces
from tilehall.desktop.canvas import Canvas, tint_of
from tilehall.desktop.figures import Effect, Figure
from tilehall.desktop.layout import BOARD, Point, between, from_stage
from tilehall.desktop.marks import Aim, Marks
from tilehall.desktop.table import Table
from tilehall.games.skirmish.presentation.guides import CROSSED
from tilehall.games.skirmish.presentation.silhouettes import SIZE, TOP
from tilehall.tiles import Layer, arc, arc_vertices, looks, vertices

# In tiles: the feet below a cell's middle, and the middle of a unit's picture above its feet.
_FEET = SIZE * 148 / 160 - TOP
_WAIST = SIZE * (148 - 80) / 160
_SPENT = 0x8C90A4
# With reduced motion, an effect stands still at this part of its course.
_HELD = 0.5


def draw_board(canvas: Canvas, table: Table, tiles: Sequence[Layer], marks: Marks) -> None:
    show, now = table.show, table.show.clock()
    seconds = 0 if show.calm else now
    effects = [(it, _HELD if show.calm else it.part(now)) for it in show.effects]
    flashes = [
        effect.layer._replace(look=effect.layer.look.at(255 * sin(pi * part**0.5)))
        for effect, part in effects
        if effect.layer
    ]
    canvas.renderer.draw(vertices([*tiles, *flashes], seconds=seconds), canvas.view)
    for layer in (layer for layer in marks.layers if layer.name in CROSSED):
        for cell in {piece.cell for piece in layer.shape.pieces()} - table.duel.units.keys():
            canvas.put(pieces.CROSS, BOARD.project(*cell), 0.7)
    for at in show.orbs:
        canvas.put(pieces.ORB, _above(at, 0.1), zoom=_zoom(at))
    figures = sorted(show.figures.values(), key=lambda figure: -figure.at[1])
    for figure in figures:
        _draw_figure(canvas, figure, table)
    # After every unit, so that a tall one never hides the numbers of the one behind.
    foretold = {forecast.at for forecast in marks.forecasts}
    for figure in (figure for figure in figures if figure.at not in foretold):
        numbers = pieces.badges(figure.unit, BOARD.tile_width(round(figure.at[1])))
        canvas.put(numbers, _above(figure.at, -0.29), figure.presence)
    if marks.aim:
        _draw_arc(canvas, marks.aim, seconds)
    for forecast in marks.forecasts:
        canvas.put(pieces.omen(table.duel.units[forecast.at], forecast), _above(forecast.at, -0.33))
    for effect, part in effects:
        _draw_effect(canvas, effect, part)


def _above(at: Point, tiles: float) -> Point:
    x, y = BOARD.project(*at)
    return x, y - tiles * BOARD.tile_width(at[1])


def _zoom(at: Point) -> float:
    return BOARD.tile_width(at[1]) / pieces.TILE


def _draw_figure(canvas: Canvas, figure: Figure, table: Table) -> None:
    unit, at, key = figure.unit, figure.at, f"unit:{figure.unit.id}"
    stand = pieces.base(unit.seat, key in table.guides.choices)
    canvas.put(stand, _above(at, 0.04 - _FEET), figure.presence, zoom=_zoom(at))
    # Painted for the nearest row, so that it is sharp wherever it stands still.
    row, grown = BOARD.tile_width(round(at[1])), 0.6 + 0.4 * figure.presence
    x, y = _above(at, _WAIST * grown - _FEET + figure.lift)
    tint = _SPENT if key in table.guides.refusals and not figure.acting else looks.WHITE
    if figure.flinch:
        tint = 0xFF0000 + 0x101 * round(255 - 190 * figure.flinch)
    canvas.put(
        pieces.body(unit.card.id, SIZE * row),
        (x + 7 * figure.flinch * sin(5 * pi * figure.flinch), y),
        figure.presence,
        zoom=grown * BOARD.tile_width(at[1]) / row,
        tint=tint,
        mirrored=figure.facing < 0 if figure.facing else bool(unit.seat),
    )


def _draw_arc(canvas: Canvas, aim: Aim, seconds: float) -> None:
    scale = canvas.view.scale
    chevrons = arc(from_stage(aim.start, canvas.size), from_stage(aim.end, canvas.size), seconds, scale)
    canvas.renderer.draw(arc_vertices(chevrons, scale, aim.tint, aim.opacity), canvas.flat)


def _draw_effect(canvas: Canvas, effect: Effect, part: float) -> None:
    tint, eased = tint_of(effect.colour), 1 - (1 - part) ** 3
    match effect.kind:
        case "number":
            at = _above(effect.at, 0.55 + 0.5 * eased)
            canvas.put(pieces.number(effect.text, effect.colour), at, 3 * (1 - part))
        case "burst":
            canvas.put(pieces.BURST, _above(effect.at, 0.25), 1 - part, zoom=0.3 + 0.7 * eased, tint=tint)
        case "emblem":
            at = _above(effect.at, 0.3 + 0.7 * (1 - eased))
            canvas.put(pieces.body(effect.text, 130), at, 2 * sin(pi * part), zoom=0.6 + 0.4 * eased)
        case "shot":
            for behind in reversed(range(6)):
                along = max(0, part - 0.025 * behind)
                at = _above(between(effect.at, effect.to, along), 0.35 + 0.5 * sin(pi * along))
                fading = 1 - behind / 7
                canvas.put(pieces.SPARK, at, fading, zoom=fading, tint=tint if behind else looks.WHITE)
