import numpy as np

from tests.support.tiles import LAYOUTS, NINE, expected_pieces, frame_alpha, from_above
from tilehall.tiles import layers, merged


def test_each_corner_is_drawn_in_its_quarter_turned_clockwise(picture):
    own, other = {(0, 0), (1, 0), (0, 1), (1, 1), (1, 2), (3, 1)}, {(3, 2)}
    pieces, expected = expected_pieces(own, other), np.zeros((3 * 128, 4 * 128))
    assert len({piece.frame for piece in pieces}) == 6
    for frame, (x, y), corner, rotation, _ in pieces:
        top, left = 128 * (2 - y) + 64 * ("B" in corner), 128 * x + 64 * ("R" in corner)
        expected[top : top + 64, left : left + 64] = np.rot90(frame_alpha(frame), -rotation // 90)
    assert np.abs(picture(*from_above(merged(own, other), 4, 3))[..., 3] - expected).max() <= 1


def test_no_neighbourhood_shows_a_step_where_two_pieces_join(renderer):
    for own in LAYOUTS:
        alpha = renderer.picture(*from_above(merged(own), 3, 3))[..., 3]
        for lines in (alpha, alpha.T):
            before, after = lines[63:-1:64].astype(int), lines[64::64]
            assert np.abs(before - after).max() <= 0.055 * 255, own


def test_move_and_attack_regions_keep_a_margin_between_them(picture):
    move, attack = (
        picture(*from_above(layer.shape, 3, 3))[..., 3] for layer in layers.ranges([(1, 1), (0, 1)], NINE)
    )
    assert not (move * attack).any()
    assert np.flatnonzero((move + attack)[:, 192] == 0).tolist()[3:9] == list(range(125, 131))
