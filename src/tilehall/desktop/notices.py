"""Draws what covers the board: a new turn's banner, the hidden hand, the result, the help and dialogs."""

from functools import lru_cache

from tilehall.desktop import theme, wording
from tilehall.desktop.buttons import draw_button
from tilehall.desktop.canvas import Canvas
from tilehall.desktop.controls import Controls
from tilehall.desktop.dialogs import Dialog, Row
from tilehall.desktop.emblems import glow, plate
from tilehall.desktop.help import help_page
from tilehall.desktop.layout import MIDDLE, Box
from tilehall.desktop.pictures import LEFT, Art, Picture, Words, paragraph, picture
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.tiles import looks

_BANNER = Box(0, 286, 1280, 96)


def draw_notices(canvas: Canvas, controls: Controls) -> None:
    table, factions = controls.table, controls.table.duel.content.factions
    if controls.dialog:
        _draw_dialog(canvas, controls, controls.dialog)
        return
    if controls.helping:
        canvas.shade(0.75)
        canvas.put(help_page(factions[table.seat or 0]), MIDDLE)
        return
    if table.covered:
        draw_button(canvas, controls, "uncover", f"Show {SIDES[table.duel.turn % 2]}’s hand")
    if table.finished and not controls.peeking and (outcome := table.match.outcome):
        canvas.shade(0.45)
        winners = tuple((seat, factions[seat].general.id) for seat in outcome.winners)
        canvas.put(_result(*wording.result(table), winners), (MIDDLE[0], 318))
        draw_button(canvas, controls, "again", "Play again")
    elif table.show.announcing:
        seat, began = table.show.banner
        part = 0.5 if table.show.calm else (table.show.clock() - began) / looks.FADE_SLOW
        opacity, slide = max(0, min(1, 6 * part, 4 * (1 - part))), 90 * (2 * part - 1) ** 5
        canvas.shade(0.78 * opacity, _BANNER)
        canvas.put(_banner(wording.turn(table, seat), seat), (MIDDLE[0] + slide, _BANNER.centre[1]), opacity)


def _draw_dialog(canvas: Canvas, controls: Controls, dialog: Dialog) -> None:
    canvas.shade(0.6)
    canvas.put(_panel(dialog.box, dialog.title, dialog.text), dialog.box.centre)
    for row in dialog.rows:
        canvas.put(_row(row), row.box.centre)
    for name, option in dialog.options.items():
        draw_button(canvas, controls, name, option.label, strong=name == dialog.focus)


@lru_cache(maxsize=4)
def _panel(box: Box, title: str, text: str) -> Picture:
    *_, width, height = box
    lines = paragraph(Words(text, 28, 76, 16, theme.QUIET, align=LEFT), width - 56)
    heading = Words(title, 28, 40, 26, weight=600, align=LEFT)
    return picture(width, height, plate(width, height, radius=20, opacity=1), heading, *lines)


@lru_cache(maxsize=16)
def _row(row: Row) -> Picture:
    *_, width, height = row.box
    title = Words(row.title, 16, 22, 18, theme.DANGER if row.faulty else theme.TEXT, 600, LEFT)
    lines = paragraph(Words(row.detail, 16, 46, 14, theme.QUIET, align=LEFT), width - 130, 1.15)
    return picture(width, height, plate(width, height, theme.GROUND, opacity=0.5), title, *lines[:2])


@lru_cache(maxsize=8)
def _banner(text: str, seat: int) -> Picture:
    colour = theme.SEATS[seat]
    edges = glow(400, 3, 400, 2.5, colour), glow(400, 97, 400, 2.5, colour)
    return picture(
        800, 100, glow(400, 50, 340, 46, colour, 0.3), *edges, Words(text, 400, 50, 48, weight=700)
    )


@lru_cache(maxsize=4)
def _result(title: str, sentence: str, winners: tuple[tuple[int, str], ...]) -> Picture:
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
        Words(title, 220, 192, 44, theme.DANGER if title == "Defeat" else theme.GOLD, 700),
        Words(sentence, 220, 233, 17, theme.QUIET),
    )
