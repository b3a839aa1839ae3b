"""Draws the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.desktop import theme
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.card_faces import small_face
from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.layout import Point, between, hand_boxes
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

    def draw(self, canvas: Canvas, pointer: Pointer, suggested: Sequence[str] = ()) -> None:
        local, before, self._slides = pointer.local, self._slides, {}
        seat, now = local.seat or 0, local.animator.clock()
        pink = suggested_slots(local.hand, suggested)
        for slot, (name, box) in enumerate(zip(local.hand, hand_boxes(len(local.hand)), strict=True)):
            playable, selected = card_key(name) in local.guides.choices, slot == pointer.selection.slot
            key, (x, y) = (name, local.hand[:slot].count(name)), box.centre
            place = x, y - _RAISED * (selected or slot in pink)
            slide = before.get(key) or _Slide((x, y + _DRAWN_FROM_BELOW), place, now)
            slide = self._slides[key] = slide if slide.end == place else _Slide(slide.at(now), place, now)
            edge = theme.GOLD if selected else theme.SEATS[seat] if playable else theme.LINE
            if slot in pink and not selected:
                edge, playable = theme.SUGGESTED, True
            face = small_face(local.reader.card(name, local.guides.costs.get(name)), seat, edge, slot + 1)
            at = place if local.animator.reduced_motion else slide.at(now)
            canvas.draw(face, at, tint=looks.WHITE if playable or selected else _UNPLAYABLE_TINT)


def suggested_slots(hand: Sequence[str], suggested: Sequence[str]) -> list[int]:
    """The slots of the suggested cards. Of several copies, the first are meant."""
    return [slot for slot, name in enumerate(hand) if hand[:slot].count(name) < suggested.count(name)]
