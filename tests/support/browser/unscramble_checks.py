"""Checks of what an Unscramble table shows."""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tilehall.games.unscramble.rules.codes import read_code
from tilehall.pictures.gallery import gallery_file

HARBOUR = Image.open(gallery_file("harbour"))

# Two resamplers differ by about 2, and a tile that is out of place or turned by more than 12.
SAME, WRONG = 6, 12


def pixels(player):
    """A screenshot of the board, as an array of RGB values."""
    return np.asarray(Image.open(io.BytesIO(player.board.screenshot())).convert("RGB"), dtype=float)


def tile_errors(player, code, picture=HARBOUR):
    """How far the screen is from the picture, out of 255: inside each cell's borders, and over all."""
    board = read_code(code).board
    screen = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
    density = screen.width / player.page.viewport_size["width"]
    width, height = board.picture_extent(picture.width / picture.height)
    (x, y), size = player.on_screen((0, 0)), player.tile_size * density
    across, down = round(width * size), round(height * size)
    left, top = int(x * density - across / 2 + 0.5), int(y * density - down / 2 + 0.5)
    shown = np.asarray(screen.crop((left, top, left + across, top + down)), dtype=float)
    wanted = np.asarray(picture.convert("RGB").resize((across, down), Image.Resampling.BILINEAR), dtype=float)
    error, half = np.abs(shown - wanted), round(0.55 * size)
    centres = [(round(across / 2 + x * size), round(down / 2 + y * size)) for x, y in board.centres]
    return np.array(
        [error[y - half : y + half, x - half : x + half].mean() for x, y in centres]
    ), error.mean()


def expect_moves(player, moves):
    expect(player.page.locator("[data-moves]")).to_have_text(f"{moves} move{'' if moves == 1 else 's'}")


def expect_solved(player, title="Solved"):
    expect(player.page.get_by_role("heading", name=title)).to_be_visible()


def wrong_cells(position):
    return [cell for cell, home in enumerate(position.homes) if home != cell or position.rotations[cell]]
