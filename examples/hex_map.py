"""A scout on an island of hexes, in an arcade window. Install arcade first.

Click a white hex to ride there; the yellow ones can be hit after a ride. Drag to scroll, use the wheel to
zoom, and press Space to switch between pointy and flat hexes.
"""

import time
from dataclasses import replace
from math import dist, sin

import arcade
from arcade.shape_list import ShapeElementList, create_triangles_filled_with_colors

from tilehall.tiles import Camera, Highlights, Layer, layers, looks, reachable, tiles, within
from tilehall.tiles.pyglet import draw

STAMINA, STEPS_A_SECOND = 4, 6
COSTS = {"lake": None, "meadow": 1, "wood": 2, "peak": None}
COLOURS = {"lake": (39, 96, 143), "meadow": (86, 138, 78), "wood": (48, 100, 62), "peak": (98, 104, 100)}
SUMMITS = {"wood": (28, 72, 44), "peak": (196, 200, 206)}


def terrain(q: int, r: int) -> str:
    height = sin(q / 1.7 + sin(r)) + sin(r / 1.9 - sin(q / 2)) + 0.4 * sin(5 * q + 3 * r)
    return "lake" if height < -1.1 else "meadow" if height < 0.6 else "wood" if height < 1.4 else "peak"


ISLAND = {cell: terrain(*cell) for cell in within([(0, 0)], 12, hexes=True)}
LAND = {cell: cost for cell, kind in ISLAND.items() if (cost := COSTS[kind])}
GRID = Layer("grid", tiles("tile_floor", ISLAND), looks.FLOOR.at(45))


class HexMap(arcade.Window):
    def __init__(self) -> None:
        super().__init__(1280, 720, "Click to ride. Drag, scroll, or press Space.", resizable=True)
        self.background_color = 22, 52, 84
        self.camera, self.highlights = Camera("hex-pointy", self.size, tile=60), Highlights(floor=False)
        self.scout, self.pointer, self.pressed = 0j, (0, 0), (0, 0)
        self.ride: list[tuple[int, int]] = []
        self.arrive((0, 0))

    def arrive(self, cell: tuple[int, int]) -> None:
        self.home, self.paths = cell, reachable(cell, STAMINA, costs=LAND.get, hexes=True)
        self.targets = within(self.paths, 1, hexes=True) & LAND.keys()

    def upright(self, x: float, y: float) -> tuple[float, float]:
        """Converts a pixel either way, because arcade counts y from the bottom and a camera from the top."""
        return x, self.height - y

    def on_draw(self) -> None:
        self.clear()
        points, colours, size = [], [], self.camera.tile
        for cell in filter(ISLAND.__contains__, self.camera.cells_in_sight()):
            x, y = middle = self.upright(*self.camera.project(*cell))
            corners = [self.upright(*corner) for corner in self.camera.corners(*cell)]
            points += [point for at in range(6) for point in (middle, corners[at - 1], corners[at])]
            colours += [COLOURS[ISLAND[cell]]] * 18
            if summit := SUMMITS.get(ISLAND[cell]):
                points += [(x - size / 5, y - size / 6), (x + size / 5, y - size / 6), (x, y + size / 4)]
                colours += [summit] * 3
        if points:
            (ground := ShapeElementList()).append(create_triangles_filled_with_colors(points, colours))
            ground.draw()
        draw([GRID, *self.highlights.layers()], self.camera, seconds=time.monotonic())
        x, y = self.upright(*self.camera.project(self.scout.real, self.scout.imag))
        arcade.draw_circle_filled(x, y, size * 0.27, (255, 240, 220))
        arcade.draw_circle_filled(x, y, size * 0.22, (226, 74, 62))

    def on_update(self, seconds: float) -> None:
        self.camera = self.camera.resized(self.size)
        if self.ride:
            way, stride = complex(*self.ride[0]) - self.scout, STEPS_A_SECOND * seconds
            near = abs(way) <= stride
            self.scout = complex(*self.ride.pop(0)) if near else self.scout + way / abs(way) * stride
            self.highlights.clear()
        else:
            cell = self.camera.pick(*self.upright(*self.pointer))
            pointed = layers.route(self.paths[cell]) if cell in self.paths else layers.hover(cell)
            # Say what should show now. Whatever has changed fades in or out by itself.
            self.highlights.show([*layers.ranges(self.paths, self.targets), layers.box(self.home), pointed])

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        self.pointer = x, y

    def on_mouse_press(self, x: int, y: int, *_: int) -> None:
        self.pressed = x, y

    def on_mouse_release(self, x: int, y: int, *_: int) -> None:
        cell = self.camera.pick(*self.upright(x, y))
        if dist(self.pressed, (x, y)) < 8 and cell in self.paths and not self.ride:
            self.ride = list(self.paths[cell])
            self.arrive(cell)

    def on_mouse_drag(self, x: int, y: int, across: int, up: int, *_: int) -> None:
        self.camera, self.pointer = self.camera.panned(across, -up), (x, y)

    def on_mouse_scroll(self, x: int, y: int, _across: float, up: float) -> None:
        if 20 <= self.camera.tile * 1.2**up <= 220:
            self.camera = self.camera.zoomed(1.2**up, about=self.upright(x, y))

    def on_key_press(self, key: int, _modifiers: int) -> None:
        if key == arcade.key.SPACE:
            kind = "hex-flat" if self.camera.kind == "hex-pointy" else "hex-pointy"
            self.camera = replace(self.camera, kind=kind).centred(*self.home)


if __name__ == "__main__":
    HexMap().run()
