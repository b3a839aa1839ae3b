"""The replay viewer in a browser, driven as a viewer would: for tests and screenshots."""

import json

from playwright.sync_api import Locator, Page

import tilehall
from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.rng import Rng


def played_by_bots(game: str, seed: int = 1, **options: object) -> Match:
    """A match that easy bots have played to its end."""
    match = tilehall.new(game, seed, **options)
    bot = match.game.bots()["easy"](match.setup, Rng(seed))
    while not match.is_over:
        match.play(bot.choose(match.view(match.to_move), match.legal_actions()))
    return match


def at_step(match: Match, step: int) -> Match:
    """The match as it was after that many steps."""
    earlier = Match(match.game, match.setup, match.seed, match.start)
    for taken in match.steps[:step]:
        earlier.repeat(*taken)
    return earlier


class ReplayDriver:
    """Drives one browser in the replay viewer."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.bar = page.get_by_role("region", name="Replay")
        self.words = page.locator("[data-words]")
        self.result = page.locator("[data-result]")
        self.viewpoint = page.get_by_label("Whose view", exact=True)

    def choose(self, data: bytes, name: str = "game.json") -> None:
        """Give the viewer a file through its file chooser."""
        self.page.goto(f"{self.url}/#/replay")
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Choose a record").click()
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})

    def open(self, record: Json) -> None:
        self.choose(json.dumps(record).encode())
        self.wait_for_step(0)

    def button(self, name: str) -> Locator:
        return self.bar.get_by_role("button", name=name, exact=True)

    def jump_to(self, step: int) -> None:
        self.bar.get_by_role("slider").fill(str(step))
        self.wait_for_step(step)

    def wait_for_step(self, step: int) -> None:
        """Wait until that step is on show, and nothing is left to animate."""
        self.page.locator(f'[data-step="{step}"]:not(:has([data-settled="false"]))').wait_for()
