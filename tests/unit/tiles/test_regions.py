from random import Random

import numpy as np
import pytest

from tests.support.tiles import LAYOUTS, NINE, expected_pieces, frame_alpha
from tilehall.grid.square import cells_of
from tilehall.tiles import layers, merged


def names(shape):
    return [piece.frame.removeprefix("tile_merged_large_") for piece in shape.pieces()]


def test_a_lone_tile_is_four_outer_corners_each_turned_further():
    assert names(merged([(4, 2)])) == ["0"] * 4
    turns = [(piece.corner, piece.rotation) for piece in merged([(4, 2)]).pieces()]
    assert turns == [("TL", 0), ("TR", 90), ("BR", 180), ("BL", 270)]


def test_a_horizontal_pair_has_rims_along_its_top_and_bottom():
    assert names(merged([(1, 1), (2, 1)])) == ["0", "03", "01", "0", "01", "0", "0", "03"]


def test_a_block_of_four_is_plain_only_in_its_middle():
    plain = [piece[1:3] for piece in merged(cells_of(2, 2)).pieces() if piece.frame.endswith("0123")]
    assert plain == [((0, 0), "TR"), ((0, 1), "BR"), ((1, 0), "TL"), ((1, 1), "BL")]


@pytest.mark.parametrize("kind", ["large", "hover"])
def test_every_neighbourhood_matches_the_table(kind):
    assert len(LAYOUTS) == 512
    for own in LAYOUTS:
        assert merged(own, hover=kind == "hover").pieces() == expected_pieces(own, kind=kind)


def test_every_neighbourhood_has_seams_where_the_other_region_touches_an_outer_corner():
    rng = Random(1)
    for own in LAYOUTS:
        rest = [cell for cell in NINE if cell not in own]
        for other in (rest, [cell for cell in rest if rng.random() < 0.3]):
            assert merged(own, other).pieces() == expected_pieces(own, other)


def test_a_diagonal_neighbour_alone_makes_a_seam_but_never_a_join():
    assert names(merged([(1, 1)], [(2, 2)])) == ["0", "0_seam", "0", "0"]
    assert names(merged([(1, 1), (2, 2)])) == ["0"] * 8


def test_cells_may_be_anywhere_in_any_order_and_repeat():
    rng = Random(2)
    own, other = ([(rng.randint(-9, 9), rng.randint(-30, -20)) for _ in range(90)] for _ in range(2))
    assert merged(own, other).pieces() == expected_pieces(set(own), set(other) - set(own))
    assert merged(iter(own[::-1])) == merged([list(cell) for cell in own])
    assert merged([], other).pieces() == []


def test_move_cells_are_taken_from_the_attack_region_and_each_is_outlined_against_the_other():
    move, attack = layers.ranges([(1, 1)], NINE)
    assert move.shape.pieces() == expected_pieces({(1, 1)}, NINE)
    assert attack.shape.pieces() == expected_pieces(set(NINE) - {(1, 1)}, {(1, 1)})
    assert (move.look, attack.look) == ((0xF0F0F0, 200, 2), (0xFFD900, 200, 4))


def test_an_empty_region_is_left_out():
    assert [layer.name for layer in layers.ranges([], NINE)] == ["attack"]
    assert [layer.name for layer in layers.ranges(NINE, NINE)] == ["move"]


@pytest.mark.parametrize(("kind", "fill"), [("large", 0.35), ("hover", 0.7)])
def test_each_piece_runs_from_an_opaque_rim_to_its_fill(kind, fill):
    j, i = np.mgrid[:64, :64] + 0.5
    depths = {
        "0123": np.full_like(i, 99),
        "013": np.hypot(i, j) - 3,
        "01": j - 3,
        "03": i - 3,
        "0": np.where((i < 15) & (j < 15), 12 - np.hypot(i - 15, j - 15), np.minimum(i, j) - 3),
        "0_seam": np.minimum(i, j) - 3,
    }
    for name, d in depths.items():
        alpha = np.clip(d + 0.5, 0, 1) * (fill + (1 - fill) * np.clip(1 - (d - 2) / 8, 0, 1))
        assert np.abs(frame_alpha(f"tile_merged_{kind}_{name}") - 255 * alpha).max() <= 0.5001
