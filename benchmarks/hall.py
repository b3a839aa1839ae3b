"""How the hall opens for a player with 10 tables and with 1,000, and how soon a stall shows."""

import itertools
import signal
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from tests.support.browser.chromium import launch
from tests.support.players import Device
from tests.support.servers.postgres import Postgres
from tests.support.servers.tilehall_server import UNHURRIED, Server

ROUNDS = 15
SIZES = (10, 1000)
# The page notes when its list and its opponents are both there, so that Playwright's polling is not counted.
_NOTE_OPENING = """new MutationObserver(() => {
  if (document.querySelector("[aria-label=Filters] ~ ul") && document.querySelector("button.person"))
    window.opened ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""


def player_with(server: Server, count: int) -> Device:
    """Half of the tables are puzzles, and half are duels with five friends, most of them finished."""
    player = Device(server, "Ann")
    friends = itertools.cycle([Device(server, f"Friend {number}") for number in range(5)])
    for number in range(count // 2):
        player.make("unscramble", picture="reef")
        table = player.meet(friend := next(friends), game="skirmish")
        if number % 4:
            friend.at(table, "resign").raise_for_status()
    return player


def page_of(browser: Browser, player: Device) -> Page:
    page = browser.new_page()
    name, _, value = player.cookie.partition("=")
    page.context.add_cookies([{"name": name, "value": value, "url": player.server.url}])
    page.add_init_script(_NOTE_OPENING)
    return page


def opening_ms(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url, wait_until="networkidle")
    return float(page.evaluate("window.opened"))


def request_ms(player: Device, path: str) -> float:
    began = time.perf_counter()
    player.get(path)
    return 1000 * (time.perf_counter() - began)


def compare(title: str, pairs: list[list[float]]) -> None:
    few, many = map(median, zip(*pairs, strict=True))
    print(f"  {title}: {few:.1f} ms with {SIZES[0]}, {many:.1f} ms with {SIZES[1]:,}; {many / few:.2f} times")


def stall_seconds(page: Page, server: Server, wait_ms: int) -> float:
    page.wait_for_timeout(wait_ms)
    status = page.get_by_text("has stalled")
    server.process.send_signal(signal.SIGSTOP)
    began = time.perf_counter()
    try:
        while not status.count():
            page.wait_for_timeout(10)
        return time.perf_counter() - began
    finally:
        server.process.send_signal(signal.SIGCONT)
        status.wait_for(state="detached")


def measure(browser: Browser, database: str | None) -> None:
    with (
        TemporaryDirectory() as folder,
        closing(Server(Path(folder), *UNHURRIED, database=database)) as server,
    ):
        players = [player_with(server, size) for size in SIZES]
        pages = [page_of(browser, player) for player in players]
        compare("The page", [[opening_ms(page, server.url) for page in pages] for _ in range(ROUNDS)])
        for path in ("me/tables", "me/tables?search=friend", "me/opponents"):
            compare(path, [[request_ms(player, path) for player in players] for _ in range(ROUNDS)])
        if database is None:
            pages[0].goto(f"{server.url}/#/table/{players[0].ids(game='unscramble')[0]}")
            stalls = [stall_seconds(pages[0], server, 2000 + 110 * number) for number in range(10)]
            print(f"  A frozen server shows at an idle table after {min(stalls):.1f} to {max(stalls):.1f} s")
        for page in pages:
            page.close()


def main() -> None:
    with launch() as browser, closing(Postgres()) as postgres:
        for title, database in (("SQLite", None), ("PostgreSQL", postgres.new_database())):
            print(title)
            measure(browser, database)


if __name__ == "__main__":
    main()
