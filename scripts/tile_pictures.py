"""Makes the pictures in the tile renderer's manual: `make screenshots`."""

import subprocess
import sys
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.support.arcade_folder import arcade_variables
from tests.support.paths import ROOT
from tests.support.tile_scenes import GROUND, scene_for
from tests.support.virtual_screen import running, xvfb
from tilehall.grid.square import cells_of
from tilehall.tiles import Camera, default_atlas, software
from tilehall.tiles.camera import KINDS

FOLDER = ROOT / "docs" / "images"
BACKGROUND = f"#{GROUND:06X}"


def frames() -> Image.Image:
    atlas, columns, (width, height) = default_atlas(), 6, (200, 190)
    sheet = Image.new("RGB", (columns * width, -(-len(atlas.frames) // columns) * height), BACKGROUND)
    pen = ImageDraw.Draw(sheet)
    for number, name in enumerate(atlas.frames):
        art, (row, column) = Image.fromarray(atlas.picture(name)), divmod(number, columns)
        x, y = column * width + width // 2, row * height + 85
        left, top = x - art.width // 2, y - art.height // 2
        pen.rectangle((left, top, left + art.width - 1, top + art.height - 1), "#232B40")
        sheet.paste(art, (left, top), art)
        pen.text((x, y + 80), name, "white", ImageFont.load_default(13), anchor="ma")
    return sheet


def cameras() -> Image.Image:
    size = width, height = 600, 380
    sheet = Image.new("RGB", (2 * width, 2 * height))
    for number, kind in enumerate(KINDS):
        camera = Camera(kind, size).fitted([*cells_of(9, 5), (4, -1), (4, 5)], margin=16)
        part = Image.fromarray(software.picture(scene_for(camera), camera, GROUND)).convert("RGB")
        ImageDraw.Draw(part).text((20, height - 40), kind, "white", ImageFont.load_default(20))
        sheet.paste(part, (number % 2 * width, number // 2 * height))
    return sheet


def example(name: str, pointer: tuple[int, int]) -> Image.Image:
    command: list[str | Path] = [sys.executable, ROOT / "examples" / f"{name}.py"]
    with (
        xvfb() as screen,
        running(command, env=screen.environment | arcade_variables(), stdout=subprocess.DEVNULL),
    ):
        screen.find()
        time.sleep(3)
        screen.xdotool("mousemove", *pointer)
        time.sleep(2)
        return screen.grab()


def main() -> None:
    frames().save(FOLDER / "tile-frames.webp", quality=90)
    cameras().save(FOLDER / "tile-cameras.webp", quality=90)
    example("isometric_map", (640, 520)).save(FOLDER / "isometric-map.webp", quality=85)
    example("hex_map", (820, 256)).save(FOLDER / "hex-map.webp", quality=85)


if __name__ == "__main__":
    main()
