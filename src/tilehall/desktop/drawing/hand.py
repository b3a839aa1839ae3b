"""Draws the hand, and the large picture of a card that is pointed at, selected or played."""

from typing import NamedTuple

from tilehall.desktop import theme
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.card_faces import large_face, small_face
from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.layout import LARGE_CARDS, Point, between, hand_boxes
from tilehall.desktop.matches.opponent import BOT_SEAT
from tilehall.games.skirmish.presentation.guides import card_key
from tilehall.tiles import looks

_UNPLAYABLE_TINT = 0x9A9DAE
_RAISED = 9
_DRAWN_FROM_BELOW = 90


class _Slide(NamedTuple):
    start: Point
    end: Point
    began: float

    def at(self, now: float) -> Point:
        return between(self.start, self.end, 1 - (1 - min(1, (now - self.began) / looks.FADE_MEDIUM)) ** 3)


class Hand:
    """Draws the cards in the hand. They slide to their places, and a new one rises from below."""

    def __init__(self) -> None:
        self._slides: dict[tuple[str, int], _Slide] = {}

    def draw(self, canvas: Canvas, pointer: Pointer, suggested: str | None = None) -> None:
        local, before, self._slides = pointer.local, self._slides, {}
        seat, now = local.seat or 0, local.animator.clock()
        for slot, (name, box) in enumerate(zip(local.hand, hand_boxes(len(local.hand)), strict=True)):
            playable, selected = card_key(name) in local.guides.choices, slot == pointer.selection.slot
            key, (x, y) = (name, local.hand[:slot].count(name)), box.centre
            place = x, y - _RAISED * (selected or key == (suggested, 0))
            slide = before.get(key) or _Slide((x, y + _DRAWN_FROM_BELOW), place, now)
            slide = self._slides[key] = slide if slide.end == place else _Slide(slide.at(now), place, now)
            edge = theme.GOLD if selected else theme.SEATS[seat] if playable else theme.LINE
            if key == (suggested, 0) and not selected:
                edge, playable = theme.SUGGESTED, True
            face = small_face(local.duel.content.cards[name], seat, edge, slot + 1)
            at = place if local.animator.reduced_motion else slide.at(now)
            canvas.draw(face, at, tint=looks.WHITE if playable or selected else _UNPLAYABLE_TINT)


def draw_large_cards(canvas: Canvas, pointer: Pointer) -> None:
    local, target = pointer.local, pointer.target
    seat, cards = local.seat or 0, local.duel.content.cards
    # Each side of the board has room for one card. The last one that is assigned below is drawn.
    faces = {}
    if target.cell and not local.animator.busy and (unit := local.duel.units.get(target.cell)):
        faces[unit.seat] = large_face(unit.card, unit.seat, unit)
    if pointer.selection.slot is not None:
        faces[seat] = large_face(cards[local.hand[pointer.selection.slot]], seat)
    if local.animator.opponent_card:
        faces[BOT_SEAT] = large_face(cards[local.animator.opponent_card], BOT_SEAT)
    for side, face in faces.items():
        canvas.draw(face, LARGE_CARDS[side].centre)
    # A selected card is shown at the side instead, where it hides none of the cells that it could go to.
    hovered = target.slot
    if hovered is not None and hovered != pointer.selection.slot and not pointer.dragging:
        face, box = large_face(cards[local.hand[hovered]], seat), hand_boxes(len(local.hand))[hovered]
        canvas.draw(face, (box.centre[0], box.top - face.height / 2 - 4))
