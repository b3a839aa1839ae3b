"""How soon the workshop answers, with our pack and with one of ten times its size."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.large_pack import tenfold_pack
from tests.support.browser.chromium import launch
from tests.support.browser.pages import give_file
from tests.support.browser.screens import DESKTOP
from tests.support.servers.tilehall_server import Server
from tilehall.games.demonweb.content.reading import shipped_text

ROUNDS = 15
# The page times each input itself, from the event to the end of the next frame.
_NOTE_DELAYS = """for (const type of ["keydown", "pointermove", "click"]) {
  const note = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => (window.delay = performance.now() - timeStamp)));
  addEventListener(type, note, true);
}"""


def settle(page: Page) -> None:
    page.wait_for_selector(".workshop[data-settled=true]")


def frame_ms(page: Page, act: Callable[[int], object]) -> float:
    delays = []
    for number in range(ROUNDS):
        page.evaluate("window.delay = undefined")
        act(number)
        delays.append(page.wait_for_function("() => window.delay").json_value())
        # Presses any closer would count as double taps.
        page.wait_for_timeout(520)
    return float(median(delays))


def settled_ms(page: Page, act: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        settle(page)
        began = time.perf_counter()
        act()
        settle(page)
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


def measure(page: Page, url: str, pack: bytes) -> dict[str, float]:
    page.goto(f"{url}/#/demonweb/workshop")
    settle(page)
    give_file(page, "drop", "pack.yaml", pack)
    page.wait_for_selector("[aria-label=Undo]:enabled")
    figures = {"reloading the page": settled_ms(page, page.reload)}
    tabs = page.get_by_role("navigation", name="Parts of the pack").get_by_role("button")
    figures["changing tabs"] = frame_ms(page, lambda number: tabs.nth(number % 3).click())
    tabs.first.click()
    site = page.locator(".location").first
    site.hover()
    page.mouse.down()
    figures["dragging a site"] = frame_ms(page, lambda number: page.mouse.move(500 + 5 * number, 450))
    page.mouse.up()
    page.get_by_label("Name", exact=True).first.focus()
    figures["typing a site's name"] = frame_ms(page, lambda _: page.keyboard.press("a"))
    figures["checking after a pause"] = settled_ms(page, lambda: page.keyboard.press("b"))
    tabs.nth(1).click()
    page.locator(".cards > button").first.click()
    page.get_by_label("Name", exact=True).focus()
    figures["typing a card's name"] = frame_ms(page, lambda _: page.keyboard.press("a"))
    return figures


def main() -> None:
    with TemporaryDirectory() as folder, closing(Server(Path(folder))) as server, launch() as browser:
        both = []
        for pack in shipped_text().encode(), tenfold_pack():
            page = browser.new_page(**DESKTOP)
            page.add_init_script(_NOTE_DELAYS)
            both.append(measure(page, server.url, pack))
            page.close()
    for title, ours in both[0].items():
        large = both[1][title]
        print(f"{title}: {ours:.0f} ms with ours, {large:.0f} ms with ten times; {large / ours:.1f} times")


if __name__ == "__main__":
    main()
