"""A click on a figure means that figure, and the cells behind figures can still be clicked."""

import pytest

from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.presentation.looks import look_of
from tilehall.games.skirmish.presentation.silhouettes import SIZE, TOP, pick
from tilehall.tiles import Perspective

VIEW = Perspective()
CELLS = [(x, y) for x in range(9) for y in range(5)]
PACK = shipped_pack()
# In the pixels of their pictures, which are 160 wide.
FACES = {
    "moon-marshal": (84, 40),
    "ash-queen": (87, 45),
    "marble-colossus": (78, 25),
    "furnace-giant": (85, 28),
    "barrow-king": (82, 42),
}


def unit(card, seat=0):
    return look_of(PACK.cards_by_id[card], PACK.art[card], "neutral").silhouette, bool(seat)


def on_picture(cell, x, y):
    (middle, level), tile = VIEW.project(*cell), VIEW.tile_width(cell[1])
    return middle + (x / 160 - 0.5) * SIZE * tile, level + (y / 160 * SIZE - TOP) * tile


@pytest.mark.parametrize("card", FACES)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_face_means_its_unit_on_every_cell_whoever_stands_behind(card, seat):
    x, y = FACES[card]
    for cell in CELLS:
        face = on_picture(cell, 160 - x if seat else x, y)
        assert VIEW.pick(*face) != cell
        assert pick(VIEW, {cell: unit(card, seat)}, face) == cell
        assert pick(VIEW, dict.fromkeys(CELLS, unit(card, seat)), face) == cell


def test_the_middle_and_far_half_of_every_cell_mean_that_cell_in_any_crowd():
    for x, y in CELLS:
        crowd = {cell: ("f" * 100, False) for cell in CELLS if cell != (x, y)}
        for across, up in (0, 0), (-0.25, 0), (0.25, 0), (0, 0.45):
            assert pick(VIEW, crowd, VIEW.project(x + across, y + up)) == (x, y)


def test_the_ground_that_shows_above_a_short_figure_is_the_cell_behind():
    assert pick(VIEW, {(4, 2): unit("cinder-imp")}, VIEW.project(4, 2.6)) == (4, 3)


def test_easts_figures_are_mirrored():
    flag = on_picture((4, 2), 16, 20)
    assert [pick(VIEW, {(4, 2): unit("moon-marshal", seat)}, flag) for seat in (0, 1)] == [(4, 2), (3, 3)]


def test_a_units_numbers_mean_it_though_a_figure_stands_before_them():
    numbers, giant = VIEW.project(4.3, 2.65), unit("furnace-giant")
    assert pick(VIEW, {(4, 2): giant}, numbers) == (4, 2)
    assert pick(VIEW, {(4, 2): giant, (4, 3): unit("cinder-imp")}, numbers) == (4, 3)
