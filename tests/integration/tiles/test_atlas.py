import numpy as np
import pytest

from tests.support.paths import SAMPLES
from tests.support.tiles import from_above
from tilehall.tiles import Atlas, Piece, Shape

MANIFEST = SAMPLES / "atlas-1.json"


@pytest.mark.parametrize("frame", ["tile_large", "tile_glow", "tile_box"])
@pytest.mark.parametrize(("rotation", "mirrored"), [(0, False), (90, False), (270, True)])
def test_a_trimmed_or_rotated_frame_is_drawn_as_its_whole_upright_picture(picture, frame, rotation, mirrored):
    # The sample holds one picture four ways: whole, then turned, trimmed, and both.
    atlas = Atlas.load(MANIFEST)
    whole = atlas.pixels[:8, :8]
    shape = Shape.of([Piece(frame, (0, 0), None, rotation, mirrored)])
    expected = np.rot90(whole[::-1] if mirrored else whole, -rotation // 90)
    assert np.abs(picture(*from_above(shape, 1, 1, atlas, 8), atlas=atlas) - expected).max() <= 1
