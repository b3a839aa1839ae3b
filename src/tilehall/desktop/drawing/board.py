"""Draws the board from back to front: rot, tiles, mana orbs, units, the aiming arc and visual effects."""

from collections.abc import Sequence
from math import pi, sin

from tilehall.desktop.animation.figures import Figure, VisualEffect
from tilehall.desktop.drawing import pieces
from tilehall.desktop.drawing.canvas import Canvas, tint_of
from tilehall.desktop.drawing.markers import Aim, Ghost, Markers
from tilehall.desktop.layout import BOARD, Point, between, from_stage
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.games.skirmish.presentation.guides import unit_key
from tilehall.games.skirmish.presentation.marks import unit_marks
from tilehall.games.skirmish.presentation.overlays import CROSSED_LAYERS
from tilehall.games.skirmish.presentation.silhouettes import SIZE, TOP
from tilehall.tiles import Layer, arc, arc_vertices, looks, vertices

# In tiles: how far a figure's feet are below the middle of its cell, and its own middle above its feet.
_FEET = SIZE * 148 / 160 - TOP
_MIDDLE_ABOVE_FEET = SIZE * (148 - 80) / 160
_SPENT_TINT, _STUNNED_TINT = 0x8C90A4, 0x78B4FF
_GHOST_OPACITY = 0.55
# With reduced motion, a visual effect is frozen at this much progress.
_STILL_PROGRESS = 0.5


def draw_board(canvas: Canvas, local: LocalMatch, tiles: Sequence[Layer], markers: Markers) -> None:
    animator, now = local.animator, local.animator.clock()
    seconds = 0 if animator.reduced_motion else now
    visual_effects = [
        (each, _STILL_PROGRESS if animator.reduced_motion else each.progress(now))
        for each in animator.timeline.visual_effects
    ]
    flashes = [
        visual.layer._replace(look=visual.layer.look.at(255 * sin(pi * progress**0.5)))
        for visual, progress in visual_effects
        if visual.layer
    ]
    for cell, owner in animator.scene.rot.items():
        canvas.draw_on_ground(pieces.rot_tile(owner), cell, 0.9)
    canvas.renderer.draw(vertices([*tiles, *flashes], seconds=seconds), canvas.view)
    for layer in (layer for layer in markers.layers if layer.name in CROSSED_LAYERS):
        for cell in {piece.cell for piece in layer.shape.pieces()} - local.duel.units.keys():
            canvas.draw(pieces.CROSS, BOARD.project(*cell), 0.7)
    for visual, progress in (pair for pair in visual_effects if pair[0].kind == "ring"):
        _draw_visual_effect(canvas, visual, progress)
    for at in animator.scene.orbs:
        canvas.draw(pieces.ORB, _above(at, 0.1), zoom=_zoom(at))
    figures = [figure for figure in animator.scene.figures.values() if figure.visibility]
    crowd: list[Figure | Ghost] = [*figures, *markers.ghosts]
    for standing in sorted(crowd, key=lambda it: -it.at[1]):
        if isinstance(standing, Figure):
            _draw_figure(canvas, standing, local)
        else:
            _draw_ghost(canvas, standing, local)
    # The numbers are drawn after all the figures, so that a tall figure never hides those behind it.
    forecasts = [forecast for forecast in markers.forecasts if forecast.label]
    for figure in figures:
        unit, tile = figure.unit, BOARD.tile_width(round(figure.at[1]))
        x, y = _above(figure.at, -0.32)
        if shown := tuple(unit_marks(unit)):
            canvas.draw(pieces.marks(shown, unit.seat, tile), (x, y - 43), figure.visibility)
        if all(forecast.at != figure.at for forecast in forecasts):
            canvas.draw(pieces.numbers(unit.attack, unit.health, tile), (x, y), figure.visibility)
    if markers.aim:
        _draw_arc(canvas, markers.aim, seconds)
    for forecast in forecasts:
        canvas.draw(pieces.forecast_label(forecast), _above(forecast.at, -0.32))
    for visual, progress in (pair for pair in visual_effects if pair[0].kind != "ring"):
        _draw_visual_effect(canvas, visual, progress)


def _above(at: Point, tiles: float) -> Point:
    x, y = BOARD.project(*at)
    return x, y - tiles * BOARD.tile_width(at[1])


def _zoom(at: Point) -> float:
    return BOARD.tile_width(at[1]) / pieces.TILE


def _draw_figure(canvas: Canvas, figure: Figure, local: LocalMatch) -> None:
    unit, at, key = figure.unit, figure.at, unit_key(figure.unit)
    stand = pieces.base(unit.seat, key in local.guides.choices)
    canvas.draw(stand, _above(at, 0.04 - _FEET), figure.visibility, zoom=_zoom(at))
    # The picture is painted at the size of the nearest row, so it is sharp whenever the unit stands still.
    row, grown = BOARD.tile_width(round(at[1])), 0.6 + 0.4 * figure.visibility
    x, y = _above(at, _MIDDLE_ABOVE_FEET * grown - _FEET + figure.lift)
    tint = _SPENT_TINT if key in local.guides.refusals and not figure.acting else looks.WHITE
    if unit.is_stunned:
        tint = _STUNNED_TINT
    if figure.flinch:
        tint = 0xFF0000 + 0x101 * round(255 - 190 * figure.flinch)
    canvas.draw(
        pieces.card_art(local.reader.look(unit.card.id).picture, SIZE * row),
        (x + 7 * figure.flinch * sin(5 * pi * figure.flinch), y),
        figure.visibility,
        zoom=grown * BOARD.tile_width(at[1]) / row,
        tint=tint,
        mirrored=figure.facing < 0 if figure.facing else bool(unit.seat),
    )
    if unit.is_stunned:
        canvas.draw(pieces.FROST, _above(at, 0.14 - _FEET), figure.visibility, zoom=0.85 * _zoom(at))
    if unit.has("shield") and not unit.shield_used:
        canvas.draw(pieces.BUBBLE, _above(at, 0.18 + figure.lift), figure.visibility, zoom=_zoom(at))


def _draw_ghost(canvas: Canvas, ghost: Ghost, local: LocalMatch) -> None:
    art = pieces.card_art(local.reader.look(ghost.card).picture, SIZE * BOARD.tile_width(ghost.at[1]))
    canvas.draw(art, _above(ghost.at, _MIDDLE_ABOVE_FEET - _FEET), _GHOST_OPACITY, mirrored=bool(ghost.seat))


def _draw_arc(canvas: Canvas, aim: Aim, seconds: float) -> None:
    scale = canvas.view.scale
    chevrons = arc(from_stage(aim.start, canvas.size), from_stage(aim.end, canvas.size), seconds, scale)
    canvas.renderer.draw(arc_vertices(chevrons, scale, aim.tint, aim.opacity), canvas.flat)


def _draw_visual_effect(canvas: Canvas, visual: VisualEffect, progress: float) -> None:
    tint, eased = tint_of(visual.colour), 1 - (1 - progress) ** 3
    match visual.kind:
        case "text":
            at = _above(visual.at, 0.55 + 0.5 * eased)
            canvas.draw(pieces.floating_text(visual.text, visual.colour), at, 3 * (1 - progress))
        case "burst":
            canvas.draw(
                pieces.BURST, _above(visual.at, 0.25), 1 - progress, zoom=0.3 + 0.7 * eased, tint=tint
            )
        case "ring":
            at, zoom = _above(visual.at, 0.04 - _FEET), (0.5 + 0.6 * eased) * _zoom(visual.at)
            canvas.draw(pieces.RING, at, 1.5 * (1 - progress), zoom=zoom, tint=tint)
        case "emblem":
            at = _above(visual.at, 0.3 + 0.7 * (1 - eased))
            canvas.draw(pieces.card_art(visual.text, 130), at, 2 * sin(pi * progress), zoom=0.6 + 0.4 * eased)
        case "shot":
            for behind in reversed(range(6)):
                along = max(0, progress - 0.025 * behind)
                at = _above(between(visual.at, visual.to, along), 0.35 + 0.5 * sin(pi * along))
                fading = 1 - behind / 7
                canvas.draw(pieces.SPARK, at, fading, zoom=fading, tint=tint if behind else looks.WHITE)
