"""A move range with hover and path, in a pygame window of your own. Click a lit cell to move there."""

import moderngl
import pygame

from tilehall.grid.square import Cell, paths_from
from tilehall.tiles import Highlights, Perspective, Renderer, layers

COLUMNS, ROWS, STEPS = 9, 5, 2
SIZE = 1280, 720


def main() -> None:
    pygame.display.init()
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    pygame.display.set_mode(SIZE, pygame.OPENGL | pygame.DOUBLEBUF)
    pygame.display.set_caption("Move range")
    context = moderngl.create_context()
    renderer, view = Renderer(context), Perspective(COLUMNS, ROWS, SIZE)
    highlights, clock = Highlights(COLUMNS, ROWS), pygame.Clock()
    unit: Cell = 4, 2

    while True:
        paths = paths_from(unit, STEPS, COLUMNS, ROWS)
        shown = [*layers.ranges(paths), layers.box(unit)]
        if cell := view.pick(*pygame.mouse.get_pos()):
            shown.append(layers.route(paths[cell]) if cell in paths else layers.hover(cell))
        # Say what should show now. Whatever has changed fades in or out by itself.
        highlights.show(shown)

        context.clear(0.27, 0.33, 0.48)
        renderer.draw(highlights.vertices(), view)
        pygame.display.flip()
        clock.tick(60)

        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.MOUSEBUTTONUP and (clicked := view.pick(*event.pos)) in paths:
                unit = clicked or unit


if __name__ == "__main__":
    main()
