from math import atan2, pi, sin

import numpy as np
import pytest

from tilehall.tiles import arc, arc_vertices


@pytest.mark.parametrize("length", [100, 190, 380, 1000])
def test_chevrons_are_38_pixels_apart(length):
    along = sorted(chevron.x for chevron in arc((0, 300), (length, 300), 0.3))
    assert np.diff(along) == pytest.approx(38)
    assert max(along[0], length - along[-1]) <= 38


@pytest.mark.parametrize("end", [(500, 300), (-200, 300), (400, 600), (100, 20)])
def test_they_follow_the_straight_line_lifted_by_a_sine(end):
    start, length = np.array([100, 300]), np.hypot(end[0] - 100, end[1] - 300)
    for seconds in (0.1, 0.9, 2):
        t = 95 / 1.5 * seconds / length
        expected = start + t * (end - start) - (0, 47.5 * sin(pi * t))
        assert arc((100, 300), end, seconds)[int(seconds / 0.6)][:2] == pytest.approx(expected)


@pytest.mark.parametrize(("length", "speed"), [(600, 63.3), (190, 63.3), (152, 79.2), (95, 95), (50, 95)])
def test_a_short_arc_streams_up_to_half_as_fast_again(length, speed):
    assert arc((0, 0), (length, 0), 0.25)[0].x * 4 == pytest.approx(speed, abs=0.05)


def test_they_fade_over_the_first_and_last_40_pixels():
    for seconds in (0, 0.2, 0.45):
        for chevron in arc((0, 0), (400, 0), seconds):
            assert chevron.alpha == pytest.approx(min(1, chevron.x / 40, (400 - chevron.x) / 40))


def test_an_arc_under_40_pixels_is_hidden():
    assert arc((5, 5), (5, 5), 1) == arc((0, 0), (39.9, 0), 1) == []
    assert len(arc((0, 0), (40, 0), 1)) == 1
    assert arc_vertices([]).shape == (0, 4, 8)


@pytest.mark.parametrize("end", [(500, 0), (-300, 200), (0, -400)])
def test_each_points_the_way_that_it_is_going(end):
    for now, soon in zip(arc((0, 0), end, 0.1), arc((0, 0), end, 0.1001), strict=True):
        assert now.angle == pytest.approx(atan2(soon.y - now.y, soon.x - now.x), abs=1e-3)


def test_it_loops():
    assert np.array(arc((0, 0), (380, 0), 6.1)) == pytest.approx(np.array(arc((0, 0), (380, 0), 0.1)))


def test_chevrons_stay_where_they_are_when_the_far_end_moves_a_little():
    before, after = ([chevron.x for chevron in arc((0, 0), (x, 0), 5000.1)][:10] for x in (400, 401))
    assert before == pytest.approx(after)


def test_it_scales_with_the_window():
    small, large = arc((10, 20), (300, 90), 0.7), arc((20, 40), (600, 180), 0.7, scale=2)
    assert np.array(large) == pytest.approx(np.array(small) * (2, 2, 1, 1))
