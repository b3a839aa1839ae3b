"""How quickly the tile renderer answers the pointer and grows with the board, and beside pyglet's sprites."""

import time
from collections.abc import Callable, Collection, Iterator
from copy import deepcopy
from functools import partial
from itertools import count
from random import Random
from statistics import median
from unittest.mock import patch

import moderngl
import numpy as np
import pyglet

import tilehall
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.presentation.guides import Choice, guides_for
from tilehall.games.skirmish.presentation.overlays import layers_of
from tilehall.games.skirmish.rules.snapshots import read_snapshot
from tilehall.grid.square import Cell, cells_of, paths_from
from tilehall.tiles import (
    Highlights,
    Layer,
    Perspective,
    Renderer,
    default_atlas,
    layers,
    looks,
    merged,
    offscreen,
    retint,
    vertices,
)

VIEW = Perspective()
PASSES = 5
ROUNDS = 31
BOARDS = (9, 5), (18, 10), (36, 20), (63, 35), (90, 50)
QUADS = 10_000

LayersFor = Callable[[Cell], list[Layer]]
"""Returns the layers to show while the pointer is on a cell."""


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def print_row(what: str, figure: str, target: str = "") -> None:
    print(f"| {what} | {figure} | {target} |", flush=True)


def fresh_ranges(move: Collection[Cell], attack: Collection[Cell]) -> list[Layer]:
    """What `layers.ranges` builds when it has not seen the cells before."""
    beyond = set(attack) - set(move)
    return [
        Layer("move", merged(move, beyond), looks.MOVE),
        Layer("attack", merged(beyond, move), looks.ATTACK),
    ]


def built_layers(cell: Cell) -> list[Layer]:
    """Builds the layers for a flying unit, whose paths are the longest, without using any cache."""
    paths = paths_from((0, 2), 14, 9, 5)
    near = [stop for stop, path in paths.items() if len(path) <= 8]
    return [*fresh_ranges(near, paths), layers.box((0, 2)), layers.route(paths[cell]), layers.hover(cell)]


def draw_calls(renderer: Renderer) -> None:
    shown = [
        layers.floor(9, 5),
        *built_layers((3, 3)),
        Layer("assist", merged([(1, 1)]), looks.ASSIST),
        Layer("card", merged([(7, 1), (7, 2)]), looks.CARD),
        layers.single("target", "tile_large", (6, 2), looks.TARGET),
    ]
    quads, render = vertices(shown), moderngl.VertexArray.render
    # moderngl makes one OpenGL draw call for each `render`. The driver's count shows that no other drew.
    with patch("moderngl.VertexArray.render", autospec=True, side_effect=render) as calls:
        query = renderer.context.query(primitives=True)
        with query:
            renderer.picture(quads, VIEW)
    what = f"Draw calls for {len({layer.look.z for layer in shown})} layers of {len(quads)} quads"
    print_row(what, f"{calls.call_count}, of {query.primitives} triangles", "1")


def selections() -> Iterator[Choice]:
    """Each unit and card that can be selected, at every tenth step of a game between bots."""
    match = tilehall.new("skirmish", seed=1)
    bot = match.game.bots()["easy"](match.setup, Rng(1))
    while actions := match.legal_actions():
        if not len(match.steps) % 10:
            duel = read_snapshot(content_of(match.setup), match.snapshot())
            yield from guides_for(duel, match.to_move, actions).choices.values()
        match.play(bot.choose(match.view(match.to_move), actions))


def lookup_for(choice: Choice) -> LayersFor:
    # A copy has never been drawn, so each pass pays for laying its shapes out.
    by_cell = {cell: layers_of(choice.overlays(cell)) for cell in cells_of(9, 5)}
    return deepcopy(by_cell, {id(default_atlas()): default_atlas()}).__getitem__


def sweep(layers_for: LayersFor) -> list[float]:
    """Times a move to each cell. The pointer changes cell in every frame, so the most fades overlap."""
    frames, now = count(), 0.0
    highlights = Highlights(clock=lambda: now)

    def move(pixel: tuple[float, float]) -> None:
        cell = VIEW.pick(*pixel)
        highlights.show(layers_for(cell) if cell else [])
        highlights.vertices()

    times = []
    for cell in cells_of(9, 5):
        now = next(frames) / 60
        times.append(milliseconds(partial(move, VIEW.project(*cell))))
    return times


def pointer_moves() -> None:
    choices = list(selections())
    ways: dict[str, Callable[[], list[LayersFor]]] = {
        "looked up in a game's guides": lambda: list(map(lookup_for, choices)),
        "built afresh": lambda: [built_layers],
    }
    for name, make_lookups in ways.items():
        passes = [
            [taken for layers_for in make_lookups() for taken in sweep(layers_for)] for _ in range(PASSES)
        ]
        # Each move takes its median over the passes, so that the worst figure is not just noise.
        moves = np.median(passes, axis=0)
        figure = f"median {np.median(moves):.2f} ms, worst {moves.max():.2f} ms of {len(moves):,} moves"
        print_row(f"Pointer move to vertices, {name}", figure, "at most 1 ms")


def build(columns: int, rows: int, move: list[Cell], attack: list[Cell]) -> None:
    vertices([layers.floor(columns, rows), *fresh_ranges(move, attack)])


def growth() -> None:
    for columns, rows in BOARDS:
        cells = cells_of(columns, rows)
        work = partial(build, columns, rows, Random(1).sample(cells, len(cells) // 2), cells)
        taken = median(milliseconds(work) for _ in range(ROUNDS))
        figure = f"{taken:.2f} ms, {1000 * taken / len(cells):.1f} µs a cell"
        print_row(f"Regions and vertices over all of {columns}x{rows}", figure, "linear in cells")


class PygletSprites:
    """pyglet's batch, in a headless context of its own."""

    def __init__(self) -> None:
        # Its check after each OpenGL call is for debugging, and would slow it.
        pyglet.options.headless, pyglet.options.debug_gl = True, False
        self.window = pyglet.window.Window(64, 64)
        self.batch, image = pyglet.graphics.Batch(), pyglet.image.create(8, 8)
        self.sprites = [pyglet.sprite.Sprite(image, batch=self.batch) for _ in range(QUADS)]
        self.batch.draw()

    def retint(self, colours: list[tuple[int, int, int, int]]) -> None:
        for sprite, colour in zip(self.sprites, colours, strict=True):
            sprite.color = colour
        # This is the upload that `Batch.draw` does before it draws.
        for domains in self.batch.group_map.values():
            for domain in domains.values():
                for buffer, _ in domain.buffer_attributes:
                    buffer.commit()
        pyglet.gl.glFinish()


def retinting(renderer: Renderer) -> None:
    quads, pyglet_sprites = vertices([layers.floor(100, QUADS // 100)]), PygletSprites()

    def ours(colours: np.typing.NDArray[np.int64], alike: bool) -> None:
        if alike:
            red, green, blue, alpha = colours[0].tolist()
            retint(quads, red << 16 | green << 8 | blue, alpha)
        else:
            tints = colours.astype(np.float32) / 255
            tints[:, :3] *= tints[:, 3:]
            quads[..., 4:] = tints[:, None]
        renderer.upload(quads)
        renderer.context.finish()

    rng = np.random.default_rng(1)
    for name, alike in [("one colour", True), ("a colour each", False)]:
        times = []
        # The two alternate, so that a busy machine slows both alike. Switching context is not timed.
        for _ in range(ROUNDS):
            colours = np.broadcast_to(rng.integers(256, size=(1 if alike else QUADS, 4)), (QUADS, 4))
            renderer.upload(quads[:1])
            mine = milliseconds(partial(ours, colours, alike))
            pyglet_sprites.window.switch_to()
            times.append(
                (mine, milliseconds(partial(pyglet_sprites.retint, list(map(tuple, colours.tolist())))))
            )
        mine, theirs = np.median(times, axis=0)
        figure = f"{mine:.2f} ms; pyglet {pyglet.version} {theirs:.1f} ms; {theirs / mine:.0f} times faster"
        print_row(f"Retint and upload {QUADS:,} quads, {name}", figure, "at least 10 times")


def main() -> None:
    with offscreen() as renderer:
        print(f"By CPU time, on {renderer.context.info['GL_RENDERER']}")
        print("| Measure | Result | Target |\n|---|---|---|")
        draw_calls(renderer)
        pointer_moves()
        growth()
        retinting(renderer)


if __name__ == "__main__":
    main()
