"""Takes the README's screenshots: `make screenshots`."""

import io
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from scripts.chromium import launch
from scripts.hosting import Server
from scripts.puzzles import DESKTOP, Player, known_puzzle

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(600)
    FOLDER.mkdir(exist_ok=True)
    Image.open(io.BytesIO(page.screenshot())).save(FOLDER / f"{name}.webp", quality=80)


def unscramble(player: Player) -> None:
    code, solution = known_puzzle(seed=3)
    player.start(position=code, picture="harbour")
    for move in solution[:2]:
        player.click(move)
    player.settle()
    player.choose("ring6_60")
    player.page.mouse.move(*player.on_screen((1.7, 0)))
    save(player.page, "unscramble")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(Server(Path(name))) as server, launch() as browser:
        unscramble(Player(browser.new_page(**DESKTOP), server.url))


if __name__ == "__main__":
    main()
