"""Draws each general's power and relics, under its side's panel."""

from collections.abc import Sequence
from functools import lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.pictures import LEFT, Art, Picture, Text, fitted, picture
from tilehall.desktop.drawing.shapes import badge, disc, glow, plate
from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.layout import POWERS, relic_box
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.guides import card_key
from tilehall.games.skirmish.presentation.readings import Reading
from tilehall.games.skirmish.presentation.selection import POWER_SLOT
from tilehall.games.skirmish.rules.duel import RELIC_CHARGES
from tilehall.tiles import looks

_WAITING_TINT = 0xB4B7C6


def power_state(local: LocalMatch, seat: int) -> str:
    return messages.power_state(local.duel.turn, seat, local.duel.sides[seat].power_ready)


def draw_powers_and_relics(canvas: Canvas, pointer: Pointer, suggested: Sequence[str]) -> None:
    local = pointer.local
    for seat, relics in enumerate(local.animator.scene.relics):
        for place, relic in enumerate(relics):
            face = _relic(local.reader.look(relic.card).picture, relic.charges)
            canvas.draw(face, relic_box(seat, place).centre)
        if power := local.duel.power_of(seat):
            is_ready, state = local.duel.sides[seat].power_ready, power_state(local, seat)
            edge = theme.LINE
            if seat == local.seat and card_key(power.id) in local.guides.choices:
                edge, state = theme.SUGGESTED if power.id in suggested else theme.SEATS[seat], f"{state} · Q"
                edge = theme.GOLD if pointer.selection.slot == POWER_SLOT else edge
            face = _power(local.reader.card(power.id), state, edge, is_ready)
            canvas.draw(face, POWERS[seat].centre, tint=looks.WHITE if is_ready else _WAITING_TINT)


@lru_cache(maxsize=16)
def _power(power: Reading, state: str, edge: str, is_ready: bool) -> Picture:
    *_, width, height = POWERS[0]
    return picture(
        width,
        height,
        plate(width, height, edge=edge, radius=10, line=1.2 if edge == theme.LINE else 2),
        glow(24, 22, 24, 21, theme.GOLD, 0.7 * is_ready),
        Art(power.picture, 5, 3, 38),
        *badge("mana", power.cost or 0, 12, 32, 18),
        fitted(Text(power.name, 47, 14, 13, weight=600, align=LEFT), width - 53),
        Text(state, 47, 30, 12, theme.GOLD if is_ready else theme.QUIET, 500, LEFT),
    )


@lru_cache(maxsize=32)
def _relic(art: str, charges: int) -> Picture:
    *_, width, height = relic_box(0, 0)
    pips = [
        disc(
            width / 2 + 9 * (n - (RELIC_CHARGES - 1) / 2), 36, 3.2, theme.GOLD if n < charges else theme.LINE
        )
        for n in range(RELIC_CHARGES)
    ]
    return picture(width, height, plate(width, height, edge=theme.GOLD, radius=9), Art(art, 5, 2, 30), *pips)
