"""A game between browsers on two servers that share a database."""

import pytest
from playwright.sync_api import expect

import tilehall
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.serving import serving
from tests.support.shared_table import SharedTable
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.easy import EasyBot


class TwoBrowserDriver(SkirmishDriver):
    def settle(self):
        """The other browser's turn does not pass by itself, as a bot's does."""
        state = self.state()
        return super().settle() if state["actions"] or state["outcome"] else state


@pytest.fixture
def servers(postgres, tmp_path):
    database = postgres.new_database()
    with (
        serving(tmp_path, database=database) as one,
        serving(tmp_path, database=database) as other,
    ):
        yield one, other


@pytest.mark.long
def test_two_browsers_on_two_servers_finish_a_game_by_clicking(servers, new_player):
    table, drivers = SharedTable(servers[0]), []
    for server, token in zip(servers, table.tokens, strict=True):
        page = new_player(at=server, reduced_motion="reduce").page
        page.goto(f"{server.url}/#/table/{table.id}?token={token}")
        page.wait_for_url(f"**/table/{table.id}")
        drivers.append(TwoBrowserDriver(page, server.url))

    bot = EasyBot(tilehall.new("skirmish").setup, Rng(1))
    while (mover := table.get(servers[0])["toMove"]) is not None:
        state = drivers[mover].settle()
        drivers[mover].play(bot.choose(state["view"], state["actions"]))

    for seat, driver in enumerate(drivers):
        winners = driver.settle()["outcome"]["winners"]
        verdict = "A draw" if len(winners) == 2 else "Victory" if seat in winners else "Defeat"
        expect(driver.page.get_by_role("dialog", name=verdict)).to_be_visible()
