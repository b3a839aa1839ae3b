"""Skirmish in a browser, driven as a player would: for tests, benchmarks and screenshots."""

import base64
import io
from collections.abc import Callable

from PIL import Image

import tilehall
from tests.support.browser.seated_player import HTTP, Guest
from tests.support.seeding import seed_table
from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.easy import EasyBot
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT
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


class Duellist(Guest):
    game = "skirmish"
    ready = '[data-ready="true"]'

    _rival: tuple[str, dict[str, str], EasyBot] | None = None

    def sit(self, database: str, match: Match, seats: str = "me,rival") -> None:
        """Play from a known start. The server keeps its seeds secret, so the table goes into its database.

        For the same reason a `rival` is an easy bot that is seeded and played from here.
        """
        kinds = seats.split(",")
        table = seed_table(database, match, [kind.replace("rival", "me") for kind in kinds])
        self._rival = None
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

    def place(self, cell: str) -> tuple[float, float]:
        """Where the middle of `x,y` is on the screen, by Python's perspective."""
        box = self.page.locator("canvas").bounding_box()
        assert box is not None
        x, y = (stage := Perspective()).project(*CELL_BY_TEXT[cell])
        return box["x"] + x * box["width"] / stage.size[0], box["y"] + y * box["height"] / stage.size[1]

    def point(self, cell: str) -> None:
        self.page.mouse.move(*self.place(cell))

    def pick(self, cell: str) -> None:
        self.press_at(*self.place(cell))

    def shows_at_once(self, event: str, cause: Callable[[], object]) -> bool:
        """Whether the tiles differ in the first frame after the event. They must be at rest beforehand."""
        self.page.evaluate(_WATCH_FRAME, event)
        cause()
        return bool(self.page.evaluate("changed"))

    def tiles(self) -> Image.Image:
        data = self.page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2])))

    def rest(self) -> None:
        """Wait until the tiles have stopped fading."""
        before, now = None, self.tiles().tobytes()
        while now != before:
            self.page.wait_for_timeout(250)
            self.page.evaluate("new Promise(requestAnimationFrame)")
            before, now = now, self.tiles().tobytes()

    def do(self, action: str) -> Json:
        """Click whatever stands for the action, and return the next state to answer."""
        version, (verb, *words) = self.version(), action.split(" ")
        self.page.keyboard.press("Escape")
        if verb in ("play", "replace"):
            self.press(self.page.locator(f'[data-card="{words[0]}"]:visible').first)
        elif words:
            self.pick(words[0])
        if verb in ("end", "replace"):
            self.press(self.button("End turn" if verb == "end" else "Replace"))
        else:
            self.pick(words[1])
        previewed = self.page.locator("[data-forecast]" if self.touch else "dialog .primary")
        asks_again = self.page.locator("dialog .button:text('anyway')")
        self.answered(version).or_(asks_again).or_(previewed).first.wait_for()
        if self.touch and previewed.count() and not asks_again.count():
            self.pick(words[1])
            self.answered(version).or_(asks_again).first.wait_for()
        if asks_again.count():
            self.press(asks_again)
        self.answered(version).wait_for()
        return self.settle()

    def play_until(self, enough: Callable[[Json], object] = lambda _: False) -> Json:
        """Click what the easy bot would choose. The table must have the usual factions."""
        bot, state = EasyBot(tilehall.new("skirmish").setup, Rng(1)), self.settle()
        while state["actions"] and not enough(state):
            if (unveil := self.page.get_by_role("button", name="’s hand")).count():
                self.press(unveil)
            state = self.do(bot.choose(state["view"], state["actions"]))
        return state
