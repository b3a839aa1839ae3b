"""Draws what covers the board: a new turn's banner, the result, the help page and dialogs."""

from functools import lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.buttons import draw_button
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.help import draw_help
from tilehall.desktop.drawing.pictures import LEFT, Art, Picture, Text, fitted, paragraph, picture
from tilehall.desktop.drawing.shapes import glow, plate
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.input.dialogs import Dialog, Row
from tilehall.desktop.layout import MIDDLE, Box
from tilehall.games.skirmish.presentation import messages
from tilehall.tiles import looks

_BANNER = Box(0, 286, 1280, 96)


def draw_overlays(canvas: Canvas, controls: Controls) -> None:
    local = controls.local
    if controls.dialog:
        _draw_dialog(canvas, controls, controls.dialog)
        return
    if controls.help_is_open:
        draw_help(canvas, controls)
        return
    if local.hands_are_hidden:
        draw_button(canvas, controls, "show hand", f"Show {messages.whose_hand(local.match.to_move or 0)}")
    if local.finished and not controls.result_is_hidden and (outcome := local.match.outcome):
        canvas.darken(0.45)
        result = messages.result(local.duel, outcome.winners, local.own_seat)
        winners = tuple((seat, local.general_picture(seat)) for seat in outcome.winners)
        canvas.draw(_result(result, winners), (MIDDLE[0], 318))
        draw_button(canvas, controls, "again", "Play again")
    elif local.animator.banner_is_up and not controls.opening.is_open:
        animator = local.animator
        seat, began = animator.banner
        progress = 0.5 if animator.reduced_motion else (animator.clock() - began) / looks.FADE_SLOW
        opacity, slide = max(0, min(1, 6 * progress, 4 * (1 - progress))), 90 * (2 * progress - 1) ** 5
        text = messages.whose_turn(seat, local.own_seat, local.level)
        canvas.darken(0.78 * opacity, _BANNER)
        canvas.draw(_banner(text, seat), (MIDDLE[0] + slide, _BANNER.centre[1]), opacity)


def _draw_dialog(canvas: Canvas, controls: Controls, dialog: Dialog) -> None:
    canvas.darken(0.6)
    canvas.draw(_panel(dialog.box, dialog.title, dialog.text), dialog.box.centre)
    for row in dialog.rows:
        canvas.draw(_row(row), row.box.centre)
    for name, option in dialog.options.items():
        draw_button(canvas, controls, name, option.label, strong=name == dialog.focus)


@lru_cache(maxsize=4)
def _panel(box: Box, title: str, text: str) -> Picture:
    *_, width, height = box
    lines = paragraph(Text(text, 28, 76, 16, theme.QUIET, align=LEFT), width - 56)
    heading = Text(title, 28, 40, 26, weight=600, align=LEFT)
    return picture(width, height, plate(width, height, radius=20, opacity=1), heading, *lines)


@lru_cache(maxsize=16)
def _row(row: Row) -> Picture:
    *_, width, height = row.box
    colour = theme.DANGER if row.faulty else theme.TEXT
    title = fitted(Text(row.title, 16, 22, 18, colour, 600, LEFT), width - 250, 14)
    lines = paragraph(Text(row.detail, 16, 46, 14, theme.QUIET, align=LEFT), width - 130, 1.15)
    return picture(width, height, plate(width, height, theme.BACKGROUND, opacity=0.5), title, *lines[:2])


@lru_cache(maxsize=8)
def _banner(text: str, seat: int) -> Picture:
    colour = theme.SEATS[seat]
    edges = glow(400, 3, 400, 2.5, colour), glow(400, 97, 400, 2.5, colour)
    return picture(800, 100, glow(400, 50, 340, 46, colour, 0.3), *edges, Text(text, 400, 50, 48, weight=700))


@lru_cache(maxsize=4)
def _result(result: messages.Result, winners: tuple[tuple[int, str], ...]) -> Picture:
    colour = theme.SEATS[winners[0][0]] if len(winners) == 1 else theme.QUIET
    generals = [
        Art(name, 220 - 75 * len(winners) + 150 * n, 14, 150, bool(seat))
        for n, (seat, name) in enumerate(winners)
    ]
    return picture(
        440,
        336,
        plate(440, 336, edge=colour, radius=20, opacity=0.96, line=2),
        glow(220, 96, 170, 88, colour, 0.45),
        *generals,
        Text(result.title, 220, 192, 44, theme.DANGER if result.is_defeat else theme.GOLD, 700),
        fitted(Text(result.detail, 220, 233, 17, theme.QUIET), 410),
    )
