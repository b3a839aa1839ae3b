"""Unscramble in a browser, driven as a player would: for tests, benchmarks and screenshots."""

from playwright.sync_api import Page

from tests.support.browser.presses import wait_to_press_at
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.board import choose_board
from tilehall.games.unscramble.rules.codes import write_code
from tilehall.games.unscramble.rules.moves import CLOCKWISE, Move
from tilehall.games.unscramble.rules.operators import OPERATORS
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.scramble import scramble_moves

_LAYOUT = """board => {
  const { left, top } = board.getBoundingClientRect();
  const read = (name) => parseFloat(board.style.getPropertyValue(name));
  return [left + read("--origin-x"), top + read("--origin-y"), read("--tile")];
}"""


def known_puzzle(
    cells: int = 100, aspect: float = 1.5, moves: int = 8, seed: int = 1
) -> tuple[str, list[Move]]:
    """A puzzle's code, and the moves that solve it."""
    position = Position.solved(choose_board(cells, aspect), tuple(OPERATORS))
    scramble = scramble_moves(position, moves, Rng(seed))
    for move in scramble:
        position.turn(move)
    return write_code(position), [move.inverse() for move in reversed(scramble)]


class UnscrambleDriver:
    """Drives one browser at a puzzle. Tests of the shared pages use it for its `page` and `url`."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.board = page.get_by_role("application")

    def start(self, **options: object) -> None:
        query = "&".join(f"{name}={value}" for name, value in options.items())
        self.page.goto(f"{self.url}/#/start/unscramble?{query}")
        self.page.wait_for_url("**/table/*")
        self.settle()

    def settle(self) -> None:
        """Wait until the server has answered and nothing moves."""
        self.page.locator('[data-settled="true"] [role="application"][aria-busy="false"]').wait_for()

    @property
    def tile_size(self) -> float:
        return float(self.board.evaluate(_LAYOUT)[2])

    def on_screen(self, point: tuple[float, float]) -> tuple[float, float]:
        """The window's coordinates of a board point."""
        x, y, size = self.board.evaluate(_LAYOUT)
        return x + point[0] * size, y + point[1] * size

    def confirm(self) -> None:
        """Answer yes to the question that is open."""
        dialog = self.page.get_by_role("dialog")
        dialog.locator(".primary").click()
        dialog.wait_for(state="detached")

    def tap(self, x: float, y: float) -> None:
        wait_to_press_at(self.page, x, y)
        self.page.touchscreen.tap(x, y)

    def choose(self, operator: str) -> None:
        self.page.keyboard.press(str(list(OPERATORS).index(operator) + 1))

    def click(self, move: Move) -> None:
        """Play the move with the keyboard and the mouse."""
        self.choose(move.anchor.operator)
        x, y = self.on_screen(move.anchor.pivot)
        wait_to_press_at(self.page, x, y, repeating=True)
        self.page.mouse.click(x, y, button="left" if move.direction == CLOCKWISE else "right")
