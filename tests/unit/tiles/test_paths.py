import numpy as np
import pytest

from tests.support.tiles import OPPOSITE, STEPS, TURNS, frame_alpha, walk
from tilehall.core.errors import BadInput
from tilehall.tiles import Piece, path

HEADINGS = {"E": 0, "S": 90, "W": 180, "N": 270}
ELBOWS = {"SW": 0, "NW": 90, "EN": 180, "ES": 270}
LEFT_TURNS = {"EN", "NW", "WS", "SE"}


@pytest.mark.parametrize("heading", STEPS)
def test_one_step_is_a_stub_and_an_arrow_on_its_heading(heading):
    start, end = walk(heading)
    assert path([start, end]).pieces() == [
        Piece("tile_path_start", start, rotation=HEADINGS[heading]),
        Piece("tile_path_end_from_start", end, rotation=HEADINGS[heading]),
    ]


@pytest.mark.parametrize("turn", TURNS)
def test_the_second_cell_is_turned_by_its_way_in_and_mirrored_for_a_left_turn(turn):
    cells, kind = walk(turn), "straight" if turn[0] == turn[1] else "corner"
    assert path(cells).pieces()[1:] == [
        Piece(f"tile_path_{kind}_from_start", cells[1], None, HEADINGS[turn[0]], turn in LEFT_TURNS),
        Piece("tile_path_end", cells[2], rotation=HEADINGS[turn[1]]),
    ]


@pytest.mark.parametrize("turn", TURNS)
def test_a_later_elbow_is_turned_by_the_edges_that_it_joins(turn):
    cells = walk(turn[0] + turn)
    if turn[0] == turn[1]:
        expected = Piece("tile_path_straight", cells[2], rotation=HEADINGS[turn[0]])
    else:
        edges = "".join(sorted(OPPOSITE[turn[0]] + turn[1]))
        expected = Piece("tile_path_corner", cells[2], rotation=ELBOWS[edges])
    assert path(cells).pieces()[2] == expected


def test_no_cells_or_one_draw_nothing():
    assert len(path([])) == len(path([(1, 1)])) == 0


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([(0, 0), (2, 0)], "jumps from [0, 0] to [2, 0]"),
        ([(0, 0), (1, 0), (3, 1)], "jumps from [1, 0] to [3, 1]"),
        ([(0, 0), (1, 1), (0, 0)], "doubles back at [1, 1]"),
        ([(0, 0), (0, 0)], "stands still at [0, 0]"),
        ([(0, 0), (1, 0), (0, 0)], "doubles back at [1, 0]"),
    ],
)
def test_a_path_that_cannot_be_drawn_names_the_cell(cells, cause):
    with pytest.raises(BadInput) as caught:
        path(cells)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("name", "bounds"),
    [
        ("start", (57, 58, 128, 70)),
        *((f"straight{variant}", (0, 58, 128, 70)) for variant in ("", "_from_start")),
        *((f"corner{variant}", (0, 58, 70, 128)) for variant in ("", "_from_start")),
        *((f"end{variant}", (0, 34, 82, 94)) for variant in ("", "_from_start")),
    ],
)
def test_each_piece_has_its_bounds(name, bounds):
    down, across = np.nonzero(frame_alpha(f"tile_path_{name}"))
    assert (across.min(), down.min(), across.max() + 1, down.max() + 1) == bounds
