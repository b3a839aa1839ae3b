import cmath
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.board import board_of, choose_board
from tilehall.games.unscramble.rules.moves import Move
from tilehall.games.unscramble.rules.operators import OPERATORS, RING, VERTEX, anchors_of
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.scramble import shuffled
from tilehall.games.unscramble.rules.settings import MAX_BOARD_CELLS, PADDING

ALL = tuple(OPERATORS)
boards = st.builds(board_of, st.integers(2, 8), st.sampled_from([3, 5, 7]))


def centre(key):
    """A cell's centre, computed without the game's code. With y down, a positive angle is clockwise."""
    q, r = map(int, key.split(","))
    return complex(math.sqrt(3) * (q + (0.5 if r % 2 == 0 else 0)), 1.5 * r)


def poses(position):
    cells = zip(position.board.keys, position.homes, position.rotations, strict=True)
    return {home: (centre(key), rotation) for key, home, rotation in cells}


@settings(max_examples=15)
@given(boards, st.integers(0, 1000))
def test_every_move_is_a_rigid_turn_about_its_pivot(board, seed):
    position = shuffled(Position.solved(board, ALL), Rng(seed))
    before = poses(position)
    for action in position.moves.actions:
        name, way = action.split()
        named = [centre(key) for key in name.split(":")[1].split("|")]
        pivot = sum(named) / len(named)
        is_ring = name.startswith("cell") and name.count(":") == 1
        steps = (1 if is_ring else 2) * (1 if way == "cw" else -1)
        after = poses(position.after(position.moves.parse(action)))

        moved = [tile for tile in before if before[tile] != after[tile]]
        assert len(moved) == (6 if is_ring else 3)
        for tile in moved:
            (start, rotation), (end, turned) = before[tile], after[tile]
            assert abs(start - pivot) == pytest.approx(1 if name.startswith("vtx") else math.sqrt(3))
            assert end - pivot == pytest.approx((start - pivot) * cmath.rect(1, steps * math.pi / 3))
            assert turned == (rotation + steps) % 6


@given(boards)
def test_the_pivot_that_is_drawn_is_the_one_that_the_move_names(board):
    shift = complex(*board.centres[0]) - centre("0,0")
    assert sum(complex(*at) for at in board.centres) == pytest.approx(0, abs=1e-9)
    for anchor in Position.solved(board, ALL).moves.anchors:
        named = [centre(key) for key in anchor.id.split(":")[1].split("|")]
        assert complex(*anchor.pivot) == pytest.approx(sum(named) / len(named) + shift, abs=1e-9)


def test_the_even_triad_is_east_south_west_and_north_west():
    board = board_of(2, 3)
    assert [board.keys[cell] for cell in anchors_of(board, "alt3_even_120")[0].cells] == ["2,1", "0,2", "0,0"]


def test_the_default_board_has_all_its_anchors():
    assert [len(anchors_of(board_of(11, 9), name)) for name in OPERATORS] == [67, 70, 70, 168]


def test_a_vertex_is_named_by_keys_sorted_as_text():
    assert "vtx:10,0|10,1|9,0" in {anchor.id for anchor in anchors_of(board_of(11, 9), VERTEX)}


def test_vertex_moves_on_the_smallest_board_reach_the_known_counts():
    solved = Position.solved(board_of(2, 3), (VERTEX,))
    seen, edge, counts = {str(solved)}, [solved], []
    for _ in range(4):
        reached = {str(p := at.after(move)): p for at in edge for move in solved.moves.by_action.values()}
        edge = [position for key, position in reached.items() if key not in seen]
        seen |= reached.keys()
        counts.append(len(edge))
    assert counts == [12, 120, 1200, 11472]


def test_a_tile_at_home_but_turned_is_not_solved():
    position = Position.solved(board_of(2, 3), ALL)
    position.rotations[:2] = 2, 4
    assert not position.is_solved


def test_a_position_prints_as_its_rows():
    position = Position.solved(board_of(2, 3), ALL)
    position.turn(Move(anchors_of(position.board, RING)[0], 1))
    assert str(position) == "  3+1 1+1\n6+1  4  2+1\n  7+1 5+1"


@pytest.mark.parametrize(
    ("cells", "aspect", "size"),
    [
        (100, 1.5, "11x9"),
        (100, 1, "9x11"),
        (75, 1.6, "10x7"),
        (20, 1, "4x5"),
        (400, 1.5, "23x17"),
        (7, 1.5, "2x3"),
    ],
)
def test_the_board_suits_the_count_and_the_picture(cells, aspect, size):
    assert str(choose_board(cells, aspect)) == size


@given(st.integers(7, 1000), st.floats(-12, 12).map(lambda power: 2**power))
def test_any_picture_gets_a_board_that_fits_inside_it(cells, aspect):
    board = choose_board(cells, aspect)
    (width, height), (least_width, least_height) = board.picture_extent(aspect), board.extent(PADDING)
    assert 7 <= len(board) <= MAX_BOARD_CELLS
    assert width / height == pytest.approx(aspect)
    assert min(width / least_width, height / least_height) == pytest.approx(1)
