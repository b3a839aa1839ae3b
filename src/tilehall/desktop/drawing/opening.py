"""Draws the opening hand, laid out large, while its player may swap cards."""

from functools import cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.card_faces import even_face, explanation_face, large_face
from tilehall.desktop.drawing.hand import suggested_slots
from tilehall.desktop.drawing.pictures import Picture, Text, picture
from tilehall.desktop.drawing.readings import draw_beside
from tilehall.desktop.drawing.shapes import plate
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.layout import LARGE_CARD, OPENING_BUTTONS, OPENING_TITLE
from tilehall.games.skirmish.presentation import messages


def draw_opening(canvas: Canvas, controls: Controls) -> None:
    local, marked, suggester = controls.local, controls.opening.marked, controls.suggester
    seat, boxes = local.seat or 0, controls.pointer.card_boxes
    pink = suggested_slots(local.hand, suggester.move.cards) if suggester.move and suggester.is_swap else []
    cards = [local.reader.card(name, local.guides.costs.get(name)) for name in local.hand]
    edges = [theme.GOLD if n in marked else theme.SUGGESTED if n in pink else "" for n in range(len(cards))]
    canvas.darken(0.66)
    canvas.draw(_title(messages.opening_title(seat, local.own_seat)), OPENING_TITLE)
    for card, box, edge in zip(cards, boxes, edges, strict=True):
        canvas.draw(even_face(card, seat, edge), box.centre)
    if (hovered := controls.pointer.target.slot) is not None:
        card, box = cards[hovered], boxes[hovered]
        faces = [
            large_face(card, seat, edges[hovered], LARGE_CARD[1]),
            *map(explanation_face, card.explanations),
        ]
        draw_beside(canvas, faces, box, OPENING_BUTTONS["swap"].top - box.top)
    for slot, (box, edge) in enumerate(zip(boxes, edges, strict=True)):
        canvas.draw(_tag("Swap" if slot in marked else str(slot + 1), edge), (box.centre[0], box.top - 2))


@cache
def _title(text: str) -> Picture:
    return picture(500, 50, Text(text, 250, 25, 32, weight=700, outline=2))


@cache
def _tag(text: str, colour: str) -> Picture:
    """The card's key, or the sign that it is marked."""
    width = 26 if len(text) == 1 else 76
    backing = plate(width, 26, colour or theme.RAISED, colour or theme.LINE, 12, 1)
    return picture(
        width, 26, backing, Text(text, width / 2, 13, 15, theme.INK if colour else theme.QUIET, 700)
    )
