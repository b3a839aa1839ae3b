import numpy as np

from tilehall.tiles import (
    Perspective,
    layers,
    looks,
    wire,
)

VIEW = Perspective()


def test_a_layer_set_holds_each_layer_and_shape_once_with_frames_numbered_as_in_the_kit():
    builder, frames = wire.LayerSetBuilder(), wire.kit(VIEW)["frames"]
    shown = [layers.hover((1, 1)), layers.hover((2, 1)), layers.route([(0, 0), (1, 0), (1, 1)])]
    assert [builder.number(layer) for layer in (*shown, layers.hover((1, 1)))] == [0, 1, 2, 0]
    assert [layer["shape"] for layer in builder.layer_set["layers"]] == [0, 0, 1]
    rows = np.reshape(builder.layer_set["shapes"][1], (-1, 6)).tolist()
    assert [
        (frames[frame]["name"], (x, y), None, 90 * turns, flip) for frame, x, y, _, turns, flip in rows
    ] == (shown[2].shape.pieces())


def test_changing_one_layer_set_leaves_the_next_alone():
    first, second = wire.LayerSetBuilder(), wire.LayerSetBuilder()
    first.number(layers.box((0, 0), looks.SELECT))
    first.layer_set["shapes"][0].clear()
    second.number(layers.box((0, 0), looks.SELECT))
    assert len(second.layer_set["shapes"][0]) == 6
