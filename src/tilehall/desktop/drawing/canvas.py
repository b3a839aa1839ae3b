"""Draws pictures on the stage, and caches their textures."""

from typing import TYPE_CHECKING

from tilehall.desktop import theme
from tilehall.desktop.drawing.pictures import Backdrop, Picture, paint, picture
from tilehall.desktop.layout import MIDDLE, Box, Point, from_stage, to_stage
from tilehall.games.skirmish.rules.board import COLUMNS, ROWS
from tilehall.tiles import Flat, Perspective, Renderer, looks, sprite

if TYPE_CHECKING:
    import moderngl

_MAX_TEXTURES = 400
_WHITE_SQUARE = picture(8, 8, '<rect x="-8" y="-8" width="32" height="32" fill="#fff"/>')


def tint_of(colour: str) -> int:
    """Converts `#rrggbb` to a number."""
    return int(colour[1:], 16)


class Canvas:
    def __init__(self, renderer: Renderer, size: tuple[int, int]) -> None:
        self.renderer = renderer
        self._textures: dict[Picture, moderngl.Texture] = {}
        self.resize(size)
        self.repaint()

    def resize(self, size: tuple[int, int]) -> None:
        """Stretches the existing textures until `repaint`, which keeps up with a window being dragged."""
        self.size = size
        self.view = Perspective(COLUMNS, ROWS, size)
        self.flat = Flat(size)
        self.sharp = False

    def repaint(self) -> None:
        """Drops the textures, so that each is painted again at the current size."""
        self._release_textures(0)
        self._painted_scale, self.sharp = self.view.scale, True
        corner = to_stage((0, 0), self.size)
        self._arena = picture(
            self.size[0] / self._painted_scale, self.size[1] / self._painted_scale, Backdrop(*corner)
        )

    def _release_textures(self, kept: int) -> None:
        while len(self._textures) > kept:
            self._textures.pop(next(iter(self._textures))).release()

    def begin(self) -> None:
        """Starts a frame by drawing the background."""
        self._release_textures(_MAX_TEXTURES)
        screen = self.renderer.context.screen
        screen.viewport = screen.scissor = (0, 0, *self.size)
        red, green, blue = (channel / 255 for channel in bytes.fromhex(theme.BACKGROUND[1:]))
        screen.clear(red, green, blue, 1)
        self.draw(self._arena, MIDDLE)

    def _texture(self, drawn: Picture) -> "moderngl.Texture":
        # Reinserting it keeps the least recently used texture first.
        texture = self._textures.pop(drawn, None) or self.renderer.texture(paint(drawn, self._painted_scale))
        self._textures[drawn] = texture
        return texture

    def draw(
        self,
        drawn: Picture,
        centre: Point,
        opacity: float = 1,
        *,
        zoom: float = 1,
        tint: int = looks.WHITE,
        mirrored: bool = False,
        angle: float = 0,
    ) -> None:
        texture, (x, y) = self._texture(drawn), from_stage(centre, self.size)
        width, height = (side * zoom * self.view.scale / self._painted_scale for side in texture.size)
        if zoom == 1:
            # The picture is aligned to whole pixels, or filtering would blur it.
            x, y = round(x - width / 2) + width / 2, round(y - height / 2) + height / 2
        size = -width if mirrored else width, height
        quad = sprite((x, y), size, angle=angle, tint=tint, opacity=255 * min(1, max(0, opacity)))
        self.renderer.draw(quad, self.flat, texture)

    def draw_on_ground(self, drawn: Picture, at: Point, opacity: float = 1) -> None:
        """Lays the picture flat on one cell of the board."""
        self.renderer.draw(sprite(at, (1, -1), opacity=255 * opacity), self.view, self._texture(drawn))

    def darken(self, opacity: float, band: Box | None = None) -> None:
        """Darkens the whole window, or a band from edge to edge."""
        middle = from_stage(band.centre if band else MIDDLE, self.size)
        size = self.size[0], band.height * self.view.scale if band else self.size[1]
        quad = sprite(middle, size, tint=tint_of(theme.BACKGROUND), opacity=255 * opacity)
        self.renderer.draw(quad, self.flat, self._texture(_WHITE_SQUARE))
