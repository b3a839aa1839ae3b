"""A pawn on a scrolling isometric map of 512x512 cells, drawn by plain pygame with no OpenGL.

Click a lit cell to walk there. Drag or use the arrow keys to scroll, and use the wheel to zoom.
"""

from functools import cache
from math import sin

import pygame

from tilehall.tiles import Camera, Highlights, layers, looks, reachable
from tilehall.tiles.surface import draw

BOARD, STAMINA, STEPS_A_SECOND = (512, 512), 7, 7
COSTS = {"water": None, "sand": 2, "grass": 1, "forest": 3, "rock": None}
COLOURS = {"water": "#27608f", "sand": "#b7a470", "grass": "#4f8a4b", "forest": "#3a7040", "rock": "#66705f"}
# Trees, peaks and the pawn are cones: a half width, a height, and the colours of the lit and shaded sides.
Cone = tuple[float, float, str, str]
CONES = {"forest": (0.2, 0.62, "#2f8450", "#1d5836"), "rock": (0.42, 0.52, "#a9adb0", "#70767e")}
PAWN = 0.17, 0.5, "#ff6a55", "#c23a34"


@cache
def terrain(cell: tuple[int, int]) -> str:
    x, y = cell
    if not (0 <= x < BOARD[0] and 0 <= y < BOARD[1]):
        return "water"
    height = sin(x / 4 + 2 * sin(y / 7)) + sin(y / 5 + 2 * sin(x / 9)) + 0.1 * sin(3 * x + 5 * y)
    if height > -0.7 and sin(x * y) * sin(x / 3 + y / 2) > 0.55:
        return "forest"
    return "water" if height < -1.1 else "sand" if height < -0.7 else "grass" if height < 1.7 else "rock"


def cost(cell: tuple[int, int]) -> int | None:
    return COSTS[terrain(cell)]


def draw_cone(screen: pygame.Surface, camera: Camera, at: pygame.Vector2, cone: Cone) -> None:
    (x, y), half, height = camera.project(*at), cone[0] * camera.tile, cone[1] * camera.tile
    for side, colour in ((-half, cone[2]), (half, cone[3])):
        pygame.draw.polygon(screen, colour, [(x, y - height), (x + side, y), (x, y + half / 2)])
    if cone is PAWN:
        pygame.draw.circle(screen, "#ffe3c2", (x, y - height), half * 0.7)


def draw_map(screen: pygame.Surface, camera: Camera, highlights: Highlights, pawn: pygame.Vector2) -> None:
    # The margin keeps the trees that stand just below the screen.
    cells = camera.cells_in_sight(margin=camera.tile / 2)
    for x, y in cells:
        colour = pygame.Color(COLOURS[terrain((x, y))]).lerp("black", 0.05 * ((x + y) % 2))
        pygame.draw.polygon(screen, colour, camera.corners(x, y))
    draw(screen, highlights.layers(), camera, seconds=pygame.time.get_ticks() / 1000)
    cones = [(pygame.Vector2(cell), CONES[terrain(cell)]) for cell in cells if terrain(cell) in CONES]
    for at, cone in sorted([*cones, (pawn, PAWN)], key=lambda it: camera.project(*it[0])[1]):
        draw_cone(screen, camera, at, cone)


def main() -> None:
    pygame.display.init()
    pygame.display.set_caption("Click to walk. Drag to scroll. Wheel to zoom.")
    screen, clock = pygame.display.set_mode((1280, 720), pygame.RESIZABLE), pygame.time.Clock()
    home, walk, dragged = (256, 256), list[tuple[int, int]](), 0.0
    pawn, highlights = pygame.Vector2(home), Highlights(floor=False)
    camera = Camera("isometric", screen.get_size(), tile=80).centred(*home)

    while True:
        paths = reachable(home, STAMINA, costs=cost, diagonals=True, diagonal_factor=1.5)
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.MOUSEWHEEL and 40 <= camera.tile + 8 * event.y <= 200:
                camera = camera.zoomed(1 + 8 * event.y / camera.tile, about=pygame.mouse.get_pos())
            elif event.type == pygame.MOUSEMOTION and any(event.buttons):
                camera, dragged = camera.panned(*event.rel), dragged + pygame.Vector2(event.rel).length()
            elif event.type == pygame.MOUSEBUTTONDOWN:
                dragged = 0
            elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and dragged < 8 and not walk:
                walk = list(paths.get(camera.pick(*event.pos), ()))
                home = walk[-1] if walk else home

        seconds, keys = clock.tick(60) / 1000, pygame.key.get_pressed()
        arrows = keys[pygame.K_LEFT] - keys[pygame.K_RIGHT], keys[pygame.K_UP] - keys[pygame.K_DOWN]
        camera = camera.resized(screen.get_size()).panned(*(round(700 * seconds) * way for way in arrows))
        if walk:
            pawn.move_towards_ip(walk[0], STEPS_A_SECOND * seconds)
            walk = walk[1:] if pawn.distance_to(walk[0]) < 0.001 else walk
            highlights.clear()
        else:
            cell = camera.pick(*pygame.mouse.get_pos())
            pointer = layers.route(paths[cell], looks.AIM) if cell in paths else layers.hover(cell)
            # Say what should show now. Whatever has changed fades in or out by itself.
            highlights.show([*layers.ranges(move=paths), layers.box(home), pointer])
        draw_map(screen, camera, highlights, pawn)
        pygame.display.flip()


if __name__ == "__main__":
    main()
