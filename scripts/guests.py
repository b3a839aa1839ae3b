"""A browser at a table of several seats: for tests, benchmarks and screenshots."""

from urllib.parse import urlencode

import httpx
from playwright.sync_api import Locator, Page

from tilehall.core.events import Json

HTTP = httpx.Client(trust_env=False, timeout=30, headers={"Connection": "close"})
_TOKENS = "JSON.parse(localStorage['tilehall.seats']).value"


class Guest:
    game: str
    ready: str
    """A selector for what shows once the board is drawn."""

    def __init__(self, page: Page, url: str, *, touch: bool = False) -> None:
        self.page = page
        self.url = url
        self.touch = touch

    def start(self, seats: str = "me,bot:easy", **options: object) -> None:
        self.page.goto(f"{self.url}/#/start/{self.game}?{urlencode({'seats': seats, **options})}")
        self.page.wait_for_url("**/table/*")
        self.settle()

    def state(self) -> Json:
        """What the server tells whichever of this browser's seats is to move, or else its first."""
        table = self.page.url.rpartition("/")[2]
        states: list[Json] = [
            HTTP.get(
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
        shown = self.page.locator(f'[data-settled="true"][data-version="{state["version"]}"] {self.ready}')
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

    def answered(self, version: str | None) -> Locator:
        """Matches once the page has left that version."""
        return self.page.locator(f'[data-version]:not([data-version="{version}"])')

    def version(self) -> str | None:
        return self.page.locator("[data-version]").get_attribute("data-version")
