import numpy as np
import pytest

from tests.support.tiles import frame_alpha


@pytest.mark.parametrize("name", ["tile_floor", "tile_hover", "tile_large"])
def test_a_single_tile_is_a_rounded_square_with_a_margin_of_three(name):
    assert frame_alpha(name).shape == (128, 128)
    assert np.flatnonzero(frame_alpha(name)[64]).tolist() == list(range(3, 125))
    assert frame_alpha(name)[4, 4] == 0
