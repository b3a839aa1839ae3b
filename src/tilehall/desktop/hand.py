"""Draws the hand, and the large face of whatever is pointed at or played."""

from typing import NamedTuple

from tilehall.desktop import theme
from tilehall.desktop.canvas import Canvas
from tilehall.desktop.faces import large_face, small_face
from tilehall.desktop.layout import CLOSE_UPS, Point, between, hand_boxes
from tilehall.desktop.opponent import BOT_SEAT
from tilehall.desktop.pointer import Pointer
from tilehall.tiles import looks

_UNPLAYABLE = 0x9A9DAE
_RAISED = 9
_DEALT_FROM = 90


class _Slide(NamedTuple):
    start: Point
    end: Point
    began: float

    def at(self, now: float) -> Point:
        return between(self.start, self.end, 1 - (1 - min(1, (now - self.began) / looks.FADE_MEDIUM)) ** 3)


class Hand:
    """Its cards slide to their places, and a new one rises from below."""

    def __init__(self) -> None:
        self._slides: dict[tuple[str, int], _Slide] = {}

    def draw(self, canvas: Canvas, pointer: Pointer, suggested: str | None = None) -> None:
        table, before, self._slides = pointer.table, self._slides, {}
        seat, now = table.seat or 0, table.show.clock()
        for slot, (name, box) in enumerate(zip(table.hand, hand_boxes(len(table.hand)), strict=True)):
            playable, selected = f"card:{name}" in table.guides.choices, slot == pointer.slot
            key, (x, y) = (name, table.hand[:slot].count(name)), box.centre
            place = x, y - _RAISED * (selected or key == (suggested, 0))
            slide = before.get(key) or _Slide((x, y + _DEALT_FROM), place, now)
            slide = self._slides[key] = slide if slide.end == place else _Slide(slide.at(now), place, now)
            edge = theme.GOLD if selected else theme.SEATS[seat] if playable else theme.LINE
            if key == (suggested, 0) and not selected:
                edge, playable = theme.SUGGESTED, True
            face = small_face(table.duel.content.cards[name], seat, edge, slot + 1)
            at = place if table.show.calm else slide.at(now)
            canvas.put(face, at, tint=looks.WHITE if playable or selected else _UNPLAYABLE)


def draw_close_ups(canvas: Canvas, pointer: Pointer) -> None:
    table = pointer.table
    seat, cards = table.seat or 0, table.duel.content.cards
    # One for each side of the board. Later ones take the place of earlier ones.
    faces = {}
    if pointer.cell and not table.show.busy and (unit := table.duel.units.get(pointer.cell)):
        faces[unit.seat] = large_face(unit.card, unit.seat, unit)
    if pointer.slot is not None:
        faces[seat] = large_face(cards[table.hand[pointer.slot]], seat)
    if table.show.played:
        faces[BOT_SEAT] = large_face(cards[table.show.played], BOT_SEAT)
    for side, face in faces.items():
        canvas.put(face, CLOSE_UPS[side].centre)
    # A selected card is read at the side instead, where it hides none of the cells that it could go to.
    hovered = pointer.slot_at(pointer.at)
    if hovered is not None and hovered != pointer.slot and not pointer.dragging:
        face, box = large_face(cards[table.hand[hovered]], seat), hand_boxes(len(table.hand))[hovered]
        canvas.put(face, (box.centre[0], box.top - face.height / 2 - 4))
