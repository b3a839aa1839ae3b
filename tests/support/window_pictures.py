"""Saves pictures of the tile scenes from a window. It takes `pyglet` or `arcade`, and a file's name."""

import os
import sys
from importlib import import_module

import numpy as np

from tests.support.tile_scenes import GROUND, SIZE, VIEWS, name_of, scene_for


def save_from_window(library, file):
    """Each picture is drawn twice, between the library's own shapes, which must not disturb one another."""
    import pyglet

    pyglet.options.headless = True
    from tilehall.tiles.pyglet import draw

    ground = (*GROUND.to_bytes(3), 255)
    if library == "arcade":
        os.environ["ARCADE_HEADLESS"] = "True"
        arcade = import_module("arcade")
        window = arcade.Window(*SIZE, antialiasing=False)
        window.background_color = ground

        def fill():
            arcade.draw_lbwh_rectangle_filled(0, 0, *SIZE, ground)
    else:
        # With no display, pyglet would take 5 bits for a colour.
        window = pyglet.window.Window(*SIZE, config=pyglet.gl.Config(red_size=8, green_size=8, blue_size=8))
        fill = pyglet.shapes.Rectangle(0, 0, *SIZE, ground).draw
    pictures = {}
    for view in VIEWS:
        for _ in range(2):
            fill()
            draw(scene_for(view), view)
        data = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data().get_bytes("RGBA")
        pictures[name_of(view)] = np.frombuffer(data, np.uint8).reshape(SIZE[1], SIZE[0], 4)[::-1]
    window.close()
    np.savez(file, **pictures)


if __name__ == "__main__":
    save_from_window(*sys.argv[1:])
