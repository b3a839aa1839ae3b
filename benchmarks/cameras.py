"""What a frame costs on a large map and on a small one, and on a Surface beside a loop of blits."""

import os
import time
from collections.abc import Callable, Sequence
from itertools import count
from statistics import median

import numpy as np
import pygame

from tilehall.grid.square import Cell
from tilehall.tiles import Camera, Highlights, Renderer, default_atlas, layers, looks, offscreen, reachable
from tilehall.tiles.camera import KINDS
from tilehall.tiles.surface import draw

ROUNDS, FRAMES = 15, 20
CELLS = 200
# Even the small map fills a screen of this size in every camera, so both maps show the same picture.
SMALL_SCREEN = 960, 540
SCREEN = 1920, 1200

Work = Callable[[], object]


def milliseconds(*works: Work, frames: int = FRAMES) -> list[float]:
    """The median time of one call of each. They take turns, so that a busy machine slows them alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(ROUNDS + 1):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            for _ in range(frames):
                work()
            taken.append(1000 * (time.perf_counter() - start) / frames)
    return [median(taken[1:]) for taken in times]


def range_about(middle: Cell, camera: Camera) -> list[Cell]:
    return list(reachable(middle, 12, hexes=bool(camera.hexes)))[:CELLS]


def scrolling_frame(kind: str, side: int, show: Callable[[Highlights, Camera], object]) -> Work:
    """A frame of the floor, a range and a hover tile, under a camera that moves to and fro."""
    middle, frames, highlights = (side // 2, side // 2), count(), Highlights(side, side)
    camera = Camera(kind, SMALL_SCREEN).centred(*middle)
    cells = range_about(middle, camera)

    def frame() -> None:
        moved = camera.panned(abs(next(frames) % 20 - 10) * 2, 0)
        highlights.show([*layers.ranges(cells), layers.hover(moved.pick(300, 200))])
        show(highlights, moved)

    frame()
    time.sleep(looks.FADE_FAST)
    return frame


def map_sizes(renderer: Renderer) -> None:
    screen, target = pygame.Surface(SMALL_SCREEN), renderer.context.simple_framebuffer(SMALL_SCREEN)
    target.use()

    def with_opengl(highlights: Highlights, camera: Camera) -> None:
        renderer.draw(highlights.layers(), camera)
        renderer.context.finish()

    def on_surface(highlights: Highlights, camera: Camera) -> None:
        draw(screen, highlights.layers(), camera)

    print("| Camera | Drawn with | 32x32, ms | 512x512, ms | Ratio |\n|---|---|---|---|---|")
    for kind in KINDS:
        for name, show in (("moderngl", with_opengl), ("a Surface", on_surface)):
            small, large = milliseconds(*(scrolling_frame(kind, side, show) for side in (32, 512)))
            print(f"| `{kind}` | {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |", flush=True)


def blit_loop(screen: pygame.Surface, camera: Camera, cells: Sequence[Cell]) -> Work:
    """The quickest loop that one would write: the tile is scaled and tinted once, before any frame."""
    art = default_atlas().picture("hex_large" if camera.hexes else "tile_large")
    tile = pygame.image.frombuffer(art.tobytes(), (art.shape[1], art.shape[0]), "RGBA")
    tile = pygame.transform.rotate(tile, {"isometric": 45, "hex-flat": 90}.get(camera.kind, 0))
    width, height = np.ptp(camera.corners(0, 0), axis=0).round().tolist()
    tile = pygame.transform.smoothscale(tile.convert_alpha(), (width, height))
    tile.fill((240, 240, 240, 200), special_flags=pygame.BLEND_RGBA_MULT)
    (left, top), ((xx, yy, *_), _, _, (xy, yx)) = camera.project(0, 0), camera.uniforms
    left, top = left - width / 2, top - height / 2

    def loop() -> None:
        for x, y in cells:
            screen.blit(tile, (left + x * xx + y * xy, top + x * yx + y * yy))

    return loop


def beside_blits(screen: pygame.Surface, kind: str) -> None:
    camera, turns = Camera(kind, SCREEN, 56), count(1)
    cells = range_about((0, 0), camera)
    ours, theirs = milliseconds(
        lambda: draw(screen, layers.ranges(cells), camera), blit_loop(screen, camera, cells)
    )

    def new_range() -> None:
        draw(screen, layers.ranges(range_about((next(turns) % 5, next(turns) % 7), camera)), camera)

    def new_zoom() -> None:
        draw(screen, layers.ranges(cells), camera.zoomed(1 + next(turns) / 1999))

    first, zoomed = milliseconds(new_range, new_zoom, frames=1)
    print(f"| `{kind}` | {ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} | {first:.0f} | {zoomed:.0f} |")


def main() -> None:
    with offscreen() as renderer:
        print(f"By the clock, on {renderer.context.info['GL_RENDERER']}")
        map_sizes(renderer)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    screen = pygame.display.set_mode(SCREEN)
    print(
        "\n| Camera | `draw`, ms | Blits, ms | Ratio | A new range, ms | A new zoom, ms |\n"
        + "|---" * 6
        + "|"
    )
    for kind in KINDS:
        beside_blits(screen, kind)


if __name__ == "__main__":
    main()
