from math import cos, pi, sin

import numpy as np
import pytest

from tilehall.tiles import Highlights, Perspective, layers, looks, vertices


class Board(Highlights):
    now = 1000.0

    def __init__(self):
        super().__init__(clock=lambda: self.now)

    def after(self, seconds):
        """Moves the clock on, and returns every layer but the floor."""
        self.now += seconds
        return self.layers()[1:]

    def opacities(self, seconds):
        return [round(layer.look.opacity, 3) for layer in self.after(seconds)]


@pytest.fixture
def board():
    return Board()


def cells(layer):
    return {piece.cell for piece in layer.shape.pieces()}


def test_the_looks_have_their_tints_opacities_and_order():
    assert [looks.FLOOR, looks.MOVE, looks.ASSIST, looks.ATTACK, looks.THREAT, looks.TARGET] == [
        (0x000000, 20, 1),
        (0xF0F0F0, 200, 2),
        (0x27E956, 200, 3),
        (0xFFD900, 200, 4),
        (0xD22846, 127, 4),
        (0xFFD900, 200, 5),
    ]
    assert [looks.CARD, looks.SELECT, looks.GLOW, looks.PATH, looks.HOVER, looks.AIM] == [
        (0xFFD900, 200, 6),
        (0xFFFFFF, 200, 7),
        (0xFFFFFF, 50, 7),
        (0xF0F0F0, 150, 8),
        (0xFFFFFF, 200, 9),
        (0xFFD900, 200, 9),
    ]
    assert (looks.FADE_FAST, looks.FADE_MEDIUM, looks.FADE_SLOW) == (0.2, 0.35, 1)


def test_an_idle_board_is_its_floor(board):
    [floor] = board.layers()
    assert (len(cells(floor)), floor.look) == (45, looks.FLOOR)


def test_a_layer_fades_in_and_out_linearly_over_a_fifth_of_a_second(board):
    board.add_move_range([(1, 1)])
    assert [board.opacities(0.05) for _ in range(5)] == [[50], [100], [150], [200], [200]]
    board.clear()
    assert [board.opacities(0.05) for _ in range(3)] == [[150], [100], [50]]
    assert board.after(0.051) == []


def test_the_very_next_frame_shows_something(board):
    board.set_hover((1, 1))
    assert 0 < board.opacities(0)[0] < 20


def test_a_fade_that_is_turned_back_carries_on_from_where_it_was(board):
    board.add_move_range([(1, 1)])
    board.after(0.1)
    board.clear()
    assert board.opacities(0.1) == [50]


def test_showing_the_same_layers_again_does_not_restart_their_fade(board):
    for expected in (50, 100, 150, 200):
        board.show(layers.ranges([(1, 1)]))
        assert board.opacities(0.05) == [expected]


def test_a_region_dims_in_place(board):
    [move] = layers.ranges([(1, 1)])
    board.show([move])
    board.after(1)
    board.show([move._replace(look=move.look.at(127))])
    assert (board.opacities(0.1), board.opacities(0.2)) == ([163.5], [127])


def test_hover_fades_onto_the_board_jumps_between_cells_and_fades_off_it(board):
    view = Perspective()
    board.set_hover(view.pick(227, 548))
    assert board.opacities(0.1) == [100]
    board.set_hover(view.pick(640, 350))
    assert [(layer.at, round(layer.look.opacity)) for layer in board.after(0)] == [((4, 2), 100)]
    board.after(1)
    board.set_hover(view.pick(989, 183))
    assert [(layer.at, layer.look.opacity) for layer in board.after(0)] == [((8, 4), 200)]
    board.set_hover(view.pick(5, 5))
    assert [(layer.at, round(layer.look.opacity)) for layer in board.after(0.1)] == [((8, 4), 100)]
    assert board.after(0.101) == []


def test_a_new_destination_cross_fades(board):
    board.set_path([(0, 0), (1, 0)])
    board.after(1)
    board.set_path([(0, 0), (0, 1)])
    assert board.opacities(0.05) == [112.5, 37.5]
    assert [cells(layer) for layer in board.after(0.2)] == [{(0, 0), (0, 1)}]


def test_ranges_add_up_and_outlast_the_hover(board):
    board.add_attack_range([(0, 0), (1, 0), (2, 0)])
    board.add_move_range([(0, 0)])
    board.set_hover((5, 1))
    board.add_move_range([(1, 0)])
    shown = {layer.name: cells(layer) for layer in board.after(1)}
    assert (shown["move"], shown["attack"], len(shown)) == ({(0, 0), (1, 0)}, {(2, 0)}, 3)


@pytest.mark.parametrize(
    "forget",
    [Highlights.clear, lambda board: board.show([]), lambda board: board.replace(["move", "attack"])],
)
def test_a_range_that_was_taken_away_never_comes_back(board, forget):
    board.add_move_range([(0, 0)])
    board.add_attack_range([(1, 0)])
    forget(board)
    board.add_move_range([(5, 4)])
    assert [cells(layer) for layer in board.after(1)] == [{(5, 4)}]


def test_a_pulse_eases_in_to_its_smallest_and_out_again_in_1_4_seconds():
    for t in (0, 0.25, 0.5, 1):
        assert looks.pulse(0.7 * t) == pytest.approx(1 - 0.15 * (1 - cos(t * pi / 2)))
        assert looks.pulse(0.7 + 0.7 * t) == pytest.approx(0.85 + 0.15 * sin(t * pi / 2))
        assert looks.pulse(14 + t) == pytest.approx(looks.pulse(t))


def test_a_box_pulses_about_its_cells_middle_and_a_hover_tile_is_still():
    shown = [layers.box((3, 1)), layers.hover((3, 1))]
    for seconds, size in [(0.7, 0.85), (0, 1)]:
        corners = vertices(shown, seconds=seconds)[..., :2]
        assert np.ptp(corners, axis=1) == pytest.approx(np.array([[size, size], [1, 1]]), abs=1e-5)
        assert corners.mean(axis=1) == pytest.approx(np.array([[3, 1], [3, 1]]))
