"""Browsers at lessons and puzzles, which have no table for a driver to ask about."""

from playwright.sync_api import Locator

from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.seat_driver import SeatDriver
from tests.support.browser.skirmish import SkirmishDriver
from tilehall.core.events import Json


class ExerciseDriver(SeatDriver):
    def open(self, path: str) -> None:
        self.page.goto(f"{self.url}/#{path}")
        self.settle()

    def settle(self) -> Json:
        self.page.locator(f'[data-settled="true"] {self.ready}').first.wait_for(state="attached")
        return {}

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name)

    @property
    def line(self) -> Locator:
        """The words above the table."""
        return self.page.locator("[data-line]")


class SkirmishLearner(ExerciseDriver, SkirmishDriver):
    pass


class DemonwebLearner(ExerciseDriver, DemonwebDriver):
    pass
