"""Demonweb in a browser, driven as a player would: for tests and screenshots."""

import json
from collections.abc import Callable
from urllib.parse import urlencode

import httpx
from playwright.sync_api import Locator, Page

import tilehall
from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.easy import EasyBot

_HTTP = httpx.Client(trust_env=False, timeout=30, headers={"Connection": "close"})
_TOKENS = "JSON.parse(localStorage['tilehall.seats']).value"
_BUTTONS = {"play-all": "Play resources", "end": "End turn"}


class House:
    def __init__(self, page: Page, url: str, *, touch: bool = False) -> None:
        self.page = page
        self.url = url
        self.touch = touch

    def start(self, seats: str = "me,bot:easy", **options: object) -> None:
        self.page.goto(f"{self.url}/#/start/demonweb?{urlencode({'seats': seats, **options})}")
        self.page.wait_for_url("**/table/*")
        self.settle()

    def state(self) -> Json:
        """What the server tells whichever of this browser's seats is to move, or else its first."""
        table = self.page.url.rpartition("/")[2]
        states: list[Json] = [
            _HTTP.get(
                f"{self.url}/api/tables/{table}", headers={"Authorization": f"Bearer {held['token']}"}
            ).json()
            for held in self.page.evaluate(_TOKENS)
            if held["id"] == table
        ]
        return max(states, key=lambda state: bool(state["actions"]))

    def settle(self) -> Json:
        """Skip past the bots, until the page shows a decision for this browser or the end."""
        while not ((state := self.state())["actions"] or state["outcome"]):
            self.page.wait_for_timeout(20)
        shown = self.page.locator(f'[data-settled="true"][data-version="{state["version"]}"] [data-turn]')
        for _ in range(600):
            if shown.count():
                return state
            self.page.keyboard.press("s")
            self.page.wait_for_timeout(30)
        raise TimeoutError(f"the page did not reach version {state['version']}")

    def press(self, target: Locator) -> None:
        (target.tap if self.touch else target.click)()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def do(self, action: str) -> Json:
        """Click whatever stands for the action, and return the next state to answer."""
        version = self.page.locator("[data-version]").get_attribute("data-version")
        if action in _BUTTONS:
            self.press(self.button(_BUTTONS[action]))
        else:
            self._press_offer(action)
        moved_on = self.page.locator(f'[data-version]:not([data-version="{version}"])')
        asks_again = self.page.locator(f"dialog .primary, [data-choice={json.dumps(action)}]")
        moved_on.or_(asks_again).first.wait_for()
        if not moved_on.count():
            self.press(asks_again)
            moved_on.wait_for()
        return self.settle()

    def _press_offer(self, action: str) -> None:
        target = self.page.locator(f"[data-action={json.dumps(action)}]:not(.deal-leave-active)").first
        target.wait_for(state="attached")
        on_map = target.evaluate("it => it instanceof SVGElement")
        drawer = self.page.locator("nav [aria-expanded=true]")
        if on_map:
            if drawer.count():
                self.press(drawer)
            self._press_map(target)
            return
        if not target.is_visible():
            self.press(self.button("Hand" if target.evaluate("it => !!it.closest('.hand')") else "Market"))
        elif drawer.count() and target.evaluate("it => !!it.closest('main')"):
            self.press(drawer)
        self.press(target)

    def _press_map(self, target: Locator) -> None:
        """A panel may lie over that part of the map, and then a player would drag the map clear."""
        covered = """it => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return !document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".host");
        }"""
        if target.evaluate(covered):
            target.press("Enter")
            return
        box = target.bounding_box()
        assert box is not None
        press = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play_until(self, setup: Setup, enough: Callable[[Json], object] = lambda _: False) -> Json:
        """Click what the easy bot would choose."""
        bot, state = EasyBot(setup, Rng(1)), self.settle()
        while state["actions"] and not enough(state):
            if self.button("Show my hand").count():
                self.press(self.button("Show my hand"))
            state = self.do(bot.choose(state["view"], state["actions"]))
        return state

    def start_known(self, seats: str = "me,bot:easy", seed: int = 1, **options: object) -> Setup:
        """Start on the map of that seed, and return a set-up like the table's. The server deals the cards."""
        kinds = seats.split(",")
        setup = tilehall.new("demonweb", seed, players=len(kinds), **options).setup
        wanted = {key: value for key, value in options.items() if key != "layout"}
        request = {"players": len(kinds), **wanted, "hexes": setup.content["map"]}
        body = {"game": "demonweb", "options": request, "seats": kinds}
        table = _HTTP.post(f"{self.url}/api/tables", json=body).json()
        for token in filter(None, table["tokens"]):
            self.page.goto(f"{self.url}/#/table/{table['id']}?token={token}")
            self.page.wait_for_url(f"**/table/{table['id']}")
        self.settle()
        return setup
