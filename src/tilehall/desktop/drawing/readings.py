"""Draws the large picture of whatever is pointed at, selected or played, with what its terms mean."""

from collections.abc import Sequence

from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.card_faces import even_face, explanation_face, large_face
from tilehall.desktop.drawing.pictures import Picture
from tilehall.desktop.drawing.powers import power_state
from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.layout import LARGE_CARD, MIDDLE, PLAY_SUGGESTION, READING_CORNERS, Box, Point
from tilehall.games.skirmish.presentation.readings import Explanation, Reading, explain_tile
from tilehall.games.skirmish.presentation.selection import POWER_SLOT
from tilehall.games.skirmish.rules.board import COLUMNS
from tilehall.tiles.perspective import STAGE

_GAP, _MARGIN = 3, 8


def draw_readings(canvas: Canvas, pointer: Pointer) -> None:
    local, slot = pointer.local, pointer.target.slot
    sides = {
        seat: in_columns(faces, PLAY_SUGGESTION.top - READING_CORNERS[seat][1])[:1]
        for seat, faces in _in_play(pointer).items()
    }
    # What is pointed at may cover the buttons. The rest of it goes on the other side, if that is free.
    for seat, faces in _pointed_at(pointer).items():
        if columns := in_columns(faces, STAGE[1] - _MARGIN - READING_CORNERS[seat][1]):
            sides = {1 - seat: columns[1:], **sides, seat: columns[:1]}
    for seat, columns in sides.items():
        draw_columns(canvas, columns, READING_CORNERS[seat], leftwards=bool(seat))
    # A selected card is shown at the side instead, where it hides none of the cells that it could go to.
    if slot in (None, POWER_SLOT, pointer.selection.slot) or pointer.dragging or pointer.opening.is_open:
        return
    if slot is not None and (card := pointer.selection.card_in(slot)):
        faces = faces_of(local.reader.card(card.id, local.guides.costs.get(card.id)), local.seat or 0)
        box = pointer.card_boxes[slot]
        draw_beside(canvas, faces, box._replace(top=box.top - faces[0].height - 4), faces[0].height)


def faces_of(card: Reading, seat: int, *, narrow: bool = False) -> list[Picture]:
    """With `narrow`, a very long text is cut, so that the card hides none of the board."""
    face = large_face(card, seat)
    if narrow and face.width > LARGE_CARD[0]:
        face = even_face(card, seat, "")
    return [face, *_explained(card.explanations)]


def _explained(explanations: Sequence[Explanation]) -> list[Picture]:
    return list(map(explanation_face, explanations))


def _in_play(pointer: Pointer) -> dict[int, list[Picture]]:
    """For each side, the card that is selected, waits for a target, or is being animated."""
    local, selection, found = pointer.local, pointer.selection, {}
    if pending := local.animator.scene.pending:
        found[local.animator.scene.turn % 2] = local.reader.card(pending.card)
    if local.animator.card:
        found[local.animator.card[0]] = local.reader.card(local.animator.card[1])
    if card := selection.card_in(selection.slot):
        found[local.seat or 0] = local.reader.card(card.id, local.guides.costs.get(card.id))
    return {seat: faces_of(card, seat, narrow=True) for seat, card in found.items()}


def _pointed_at(pointer: Pointer) -> dict[int, list[Picture]]:
    """The power, relic, unit or tile under the pointer, by the side where it is shown."""
    local, duel, cell = pointer.local, pointer.local.duel, pointer.target.cell
    if (seat := pointer.power) is not None and (power := duel.power_of(seat)):
        return {seat: faces_of(local.reader.power(power.id, power_state(local, seat)), seat)}
    if pointer.relic:
        seat, place = pointer.relic
        return {seat: faces_of(local.reader.relic(local.animator.scene.relics[seat][place]), seat)}
    if cell is None or local.animator.busy:
        return {}
    unit = duel.units.get(cell)
    seat = unit.seat if unit else int(cell[0] > COLUMNS // 2)
    # The player's own side is taken while a card is being played.
    is_taken = pointer.selection.slot is not None or pointer.selection.is_targeting
    side = 1 - (local.seat or 0) if is_taken else seat
    if unit is None:
        return {side: _explained(explain_tile(duel, cell))}
    return {side: faces_of(local.reader.unit(duel, cell), seat, narrow=pointer.selection.key is not None)}


def in_columns(faces: Sequence[Picture], height: float) -> list[list[Picture]]:
    columns: list[list[Picture]] = []
    for face in faces:
        if columns and sum(it.height + _GAP for it in columns[-1]) + face.height <= height:
            columns[-1].append(face)
        else:
            columns.append([face])
    return columns


def draw_columns(
    canvas: Canvas, columns: Sequence[Sequence[Picture]], corner: Point, leftwards: bool
) -> None:
    """`corner` is the first column's top left, or with `leftwards` its top right."""
    x, way = corner[0], -1 if leftwards else 1
    for column in columns:
        y = corner[1]
        for face in column:
            canvas.draw(face, (x + way * face.width / 2, y + face.height / 2))
            y += face.height + _GAP
        x += way * (column[0].width + _GAP)


def draw_beside(canvas: Canvas, faces: Sequence[Picture], place: Box, height: float) -> None:
    """Draws the first face at the top of `place`. The others spread towards the middle of the stage."""
    half, leftwards = faces[0].width / 2, place.centre[0] > MIDDLE[0]
    x = min(max(place.centre[0], half + _MARGIN), STAGE[0] - half - _MARGIN)
    draw_columns(
        canvas, in_columns(faces, height), (x + half if leftwards else x - half, place.top), leftwards
    )
