"""Skirmish in a browser, driven as a player would: for tests, benchmarks and screenshots."""

import base64
import io
from collections.abc import Callable

from PIL import Image
from playwright.sync_api import Locator

import tilehall
from tests.support.browser.seat_driver import HTTP, SeatDriver
from tests.support.seeding import seed_table
from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.easy import EasyBot
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, COLUMNS, ROWS
from tilehall.tiles import Perspective

# Added after the page's own listeners, so its frame callback follows the page's in the same frame.
_WATCH_FRAME = """type => {
  const canvas = document.querySelector("canvas");
  const before = canvas.toDataURL();
  window.changed = new Promise((done) => {
    const compare = () => done(canvas.toDataURL() !== before);
    addEventListener(type, () => requestAnimationFrame(compare), { once: true });
  });
}"""


class SkirmishDriver(SeatDriver):
    """Drives one browser at a game of Skirmish. A cell is written `x,y`."""

    game = "skirmish"
    ready = '[data-ready="true"]'

    _rival: tuple[str, dict[str, str], EasyBot] | None = None
    _setup: Setup | None = None

    def start_from(self, database: str, match: Match, seats: str = "me,rival") -> None:
        """Play from a known start. The server keeps its seeds secret, so the table goes into its database.

        For the same reason a `rival` is an easy bot that is seeded and played from here.
        """
        kinds = seats.split(",")
        table = seed_table(database, match, [kind.replace("rival", "me") for kind in kinds])
        self._rival, self._setup = None, match.setup
        for kind, token in zip(kinds, table["tokens"], strict=True):
            if kind == "rival":
                path = f"{self.url}/api/tables/{table['id']}"
                self._rival = path, {"Authorization": f"Bearer {token}"}, EasyBot(match.setup, Rng(2))
            elif token:
                self.page.goto("about:blank")
                self.page.goto(f"{self.url}/#/table/{table['id']}?token={token}")
                self.page.wait_for_url(f"**/table/{table['id']}")
        self.settle()

    def settle(self) -> Json:
        if self._rival:
            path, headers, bot = self._rival
            state = HTTP.get(path, headers=headers).json()
            while state["actions"]:
                move = {"version": state["version"], "action": bot.choose(state["view"], state["actions"])}
                state = HTTP.post(f"{path}/actions", json=move, headers=headers).raise_for_status().json()
        return super().settle()

    def cell_position(self, cell: str) -> tuple[float, float]:
        """Where the middle of `x,y` is on the screen. On the tilted board, Python's perspective says."""
        box = self.page.locator("canvas").bounding_box()
        assert box is not None
        column, row = CELL_BY_TEXT[cell]
        x, y = (stage := Perspective()).project(column, row)
        along, across = (column + 0.5) / COLUMNS, (row + 0.5) / ROWS
        right, down = {
            "tilted": (x / stage.size[0], y / stage.size[1]),
            "flat": (along, 1 - across),
            "west below": (1 - across, 1 - along),
            "east below": (across, along),
        }[self.page.locator("[data-field]").get_attribute("data-lie") or ""]
        return box["x"] + right * box["width"], box["y"] + down * box["height"]

    def hover_cell(self, cell: str) -> None:
        self.page.mouse.move(*self.cell_position(cell))

    def press_cell(self, cell: str) -> None:
        self.press_at(*self.cell_position(cell))

    def draws_in_next_frame(self, event: str, cause: Callable[[], object]) -> bool:
        """Whether the tiles differ in the first frame after the event. They must be at rest beforehand."""
        self.page.evaluate(_WATCH_FRAME, event)
        cause()
        return bool(self.page.evaluate("changed"))

    def tiles(self) -> Image.Image:
        """The tile canvas as it is drawn now."""
        data = self.page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2])))

    def wait_for_fades(self) -> None:
        """Wait until the tiles have stopped fading."""
        before, now = None, self.tiles().tobytes()
        while now != before:
            self.page.wait_for_timeout(250)
            self.page.evaluate("new Promise(requestAnimationFrame)")
            before, now = now, self.tiles().tobytes()

    def keep_hand(self) -> None:
        """Put the opening swap aside, if it is being offered."""
        if self.button("Keep hand").count():
            self.press(self.button("Keep hand"))

    def card(self, card: str) -> Locator:
        """A card in the hand, or the power."""
        return self.page.locator(f'[data-card="{card}"]:visible, [data-power="{card}"]').first

    def _begin(self, verb: str, words: list[str]) -> None:
        """Press everything that the action needs."""
        if verb == "deck":
            self.press(self.page.locator(f'label:has([value="{words[0]}"])'))
            self.press(self.button("Play this deck"))
            return
        if verb == "swap":
            for card in words:
                self.press(self.page.locator(f'[data-opening="{card}"][aria-pressed="false"]').first)
            self.press(self.button("Swap"))
            return
        # Escape would take back a card that waits for its target.
        if verb != "target":
            self.keep_hand()
            self.page.keyboard.press("Escape")
        if verb in ("play", "replace"):
            self.press(self.card(words[0]))
        elif verb in ("move", "attack"):
            self.press_cell(words[0])
        if verb in ("end", "replace"):
            self.press(self.button("End turn" if verb == "end" else "Replace"))
        else:
            self.press_cell(words[-1])

    def play(self, action: str) -> Json:
        """Click whatever stands for the action, and return the next state to answer.

        A deck must be one of the faction that the picker shows.
        """
        version, (verb, *words) = self.version(), action.split(" ")
        self._begin(verb, words)
        previewed = self.page.get_by_text("Tap again").first
        asks_again = self.page.locator("dialog .button:text('anyway')")
        self.past_version(version).or_(asks_again).or_(previewed).first.wait_for()
        if previewed.count() and not asks_again.count():
            self.press_cell(words[-1])
            self.past_version(version).or_(asks_again).first.wait_for()
        if asks_again.count():
            self.press(asks_again)
        self.past_version(version).wait_for()
        return self.settle()

    def play_until(self, enough: Callable[[Json], object] = lambda _: False) -> Json:
        """Click what the easy bot would choose. A table from `start` must have the usual decks."""
        bot, state = EasyBot(self._setup or tilehall.new("skirmish").setup, Rng(1)), self.settle()
        while state["actions"] and not enough(state):
            if (unveil := self.page.get_by_role("button", name="’s hand")).count():
                self.press(unveil)
            state = self.play(bot.choose(state["view"], state["actions"]))
        return state
