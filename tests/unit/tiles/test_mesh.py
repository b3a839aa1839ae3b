import numpy as np
import pytest

from tilehall.tiles import (
    Look,
    default_atlas,
    layers,
    retint,
    vertices,
)


def test_a_vertex_is_a_place_on_the_board_a_uv_and_a_premultiplied_tint():
    frame = default_atlas().get_frame("tile_hover")
    quads = vertices([layers.hover((3, 1), Look(0xFF8000, 51, 9))])
    assert (quads.shape, quads.dtype) == ((1, 4, 8), np.float32)
    assert quads[0, 0] == pytest.approx([2.5, 1.5, frame.u0, frame.v0, 0.2, 0.2 * 128 / 255, 0, 0.2])
    assert quads[0, 2, :4] == pytest.approx([3.5, 0.5, frame.u1, frame.v1])


def test_retinting_part_of_an_array_changes_only_those_colours():
    quads = vertices([layers.floor(3, 1)])
    expected = quads.copy()
    retint(quads[1:2], 0x00FF00, 255)
    expected[1, :, 4:] = 0, 1, 0, 1
    assert (quads == expected).all()
