from math import pi

import numpy as np
import pytest

from tests.support.tiles import SOLID_ATLAS
from tilehall.tiles import Chevron, Flat, arc_vertices


def test_a_chevron_is_38_pixels_wide_and_white_at_200(picture):
    quads = arc_vertices([Chevron(50, 30, 0, 0.5)], atlas=SOLID_ATLAS)
    pixels = picture(quads, Flat((100, 100)), atlas=SOLID_ATLAS)
    assert np.count_nonzero(pixels[..., 3]) == 38 * 38
    assert (pixels[11:49, 31:69] == 100).all()


@pytest.mark.parametrize("quarters", range(4))
def test_a_chevron_is_drawn_pointing_along_its_angle(picture, quarters):
    alpha = picture(arc_vertices([Chevron(50, 50, quarters * pi / 2, 1)]), Flat((100, 100)))[..., 3]
    eastward = np.rot90(alpha, quarters)
    assert (eastward[50, 57], eastward[50, 43]) == (200, 0)
