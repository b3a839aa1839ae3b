"""Reading the screen, and what the server holds for it."""

import base64
import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tilehall.games.unscramble.rules.codes import read_code
from tilehall.pictures.gallery import gallery_file

HARBOUR = Image.open(gallery_file("harbour"))

# Two resamplers differ by about 2, and a tile that is out of place or turned by more than 12.
SAME, WRONG = 6, 12
ONLY_WEBGL_1 = """{
  const get = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "webgl2" ? null : get.call(this, kind, options);
  };
}"""
_DROP = """([type, name, data]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  const init = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
  document.body.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
}"""


def hand_over(page, how, name, data):
    """Drop or paste a file."""
    page.evaluate(_DROP, [how, name, base64.b64encode(data).decode()])


def pixels(player):
    return np.asarray(Image.open(io.BytesIO(player.board.screenshot())).convert("RGB"), dtype=float)


def eventually(player, holds):
    """Some drawing follows the last move: the borders fading, or a sharper bake."""
    for _ in range(60):
        if holds():
            return True
        player.page.wait_for_timeout(150)
    return False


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


def table_id(player):
    return player.page.url.rsplit("/", 1)[1]


def stored(player, server):
    return server.http.get(f"/api/tables/{table_id(player)}").json()


def expect_moves(player, moves):
    expect(player.page.locator("[data-moves]")).to_have_text(f"{moves} move{'' if moves == 1 else 's'}")


def expect_solved(player, title="Solved"):
    expect(player.page.get_by_role("heading", name=title)).to_be_visible()


def wrong_cells(position):
    return [cell for cell, home in enumerate(position.homes) if home != cell or position.rotations[cell]]
