import pytest
from playwright.sync_api import expect

import tilehall
from tests.integration.network.shared_table import SharedTable
from tests.support.browser.skirmish import Duellist
from tests.support.serving import serving
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.easy import EasyBot


class Rival(Duellist):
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


def test_two_browsers_on_two_servers_finish_a_game_by_clicking(servers, visitor):
    table, duellists = SharedTable(servers[0]), []
    for server, token in zip(servers, table.tokens, strict=True):
        page = visitor(at=server, reduced_motion="reduce").page
        page.goto(f"{server.url}/#/table/{table.id}?token={token}")
        page.wait_for_url(f"**/table/{table.id}")
        duellists.append(Rival(page, server.url))

    bot = EasyBot(tilehall.new("skirmish").setup, Rng(1))
    while (mover := table.get(servers[0])["toMove"]) is not None:
        state = duellists[mover].settle()
        duellists[mover].do(bot.choose(state["view"], state["actions"]))

    for seat, duellist in enumerate(duellists):
        winners = duellist.settle()["outcome"]["winners"]
        verdict = "A draw" if len(winners) == 2 else "Victory" if seat in winners else "Defeat"
        expect(duellist.page.get_by_role("dialog", name=verdict)).to_be_visible()
