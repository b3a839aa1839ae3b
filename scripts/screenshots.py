"""Takes the README's screenshots, and the picture on the hall's Demonweb card: `make screenshots`."""

import io
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

import tilehall
from tests.support.browser.chromium import launch
from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.exercises import SkirmishLearner
from tests.support.browser.screens import DESKTOP, PHONE
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.browser.unscramble import UnscrambleDriver, known_puzzle
from tests.support.paths import ROOT
from tests.support.servers.tilehall_server import Server
from tilehall import Match
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.easy import EasyBot

FOLDER = ROOT / "docs" / "images"


def save(page: Page, name: str, folder: Path = FOLDER) -> None:
    page.wait_for_timeout(600)
    Image.open(io.BytesIO(page.screenshot())).save(folder / f"{name}.webp", quality=80)


def unscramble(player: UnscrambleDriver) -> None:
    code, solution = known_puzzle(seed=3)
    player.start(position=code, picture="harbour")
    for move in solution[:2]:
        player.click(move)
    player.settle()
    player.choose("ring6_60")
    player.page.mouse.move(*player.on_screen((1.7, 0)))
    save(player.page, "unscramble")


def demonweb(driver: DemonwebDriver) -> None:
    setup = driver.start_on_seeded_map("me,bot:easy,bot:easy", seed=4)
    driver.button("No more tips").click()
    driver.play_until(setup, lambda state: state["view"]["round"] >= 9)
    driver.page.mouse.move(0, 0)
    save(driver.page, "demonweb")
    cover(driver.page)


def cover(page: Page) -> None:
    """Save the hall's picture: the middle of the map, under two of the market's cards."""
    page.set_viewport_size({"width": 1200, "height": 675})
    page.evaluate("""() => {
      const [map, table] = [".map", ".table"].map((it) => document.querySelector(it));
      map.style.cssText = "position: fixed; inset: -45%; z-index: 50; width: auto; height: auto";
      table.append(map);
      map.querySelector(".tools").remove();
      map.style.background = "var(--ground)";
      [...document.querySelectorAll(".market .card")].slice(0, 2).forEach((card, at) => {
        card.classList.replace("row", "upright");
        card.style.cssText = `position: fixed; z-index: 51; bottom: -20px; ${at ? "right" : "left"}: 20px;
          width: 290px; height: 400px; font-size: 27px; rotate: ${at ? 9 : -9}deg; box-shadow: 0 0 60px #000`;
        table.append(card);
      });
    }""")
    save(page, "cover", ROOT / "web" / "src" / "games" / "demonweb")


def crowded_match() -> Match:
    """A match with eight different units, at the start of a turn in which West can attack."""
    seeds = count(1)
    while True:
        seed = next(seeds)
        match = tilehall.new("skirmish", seed)
        bot = EasyBot(match.setup, Rng(seed))
        while (seat := match.to_move) is not None:
            match.play(action := bot.choose(match.view(seat), match.legal_actions()))
            can_attack = any(legal.startswith("attack") for legal in match.legal_actions())
            kinds = {unit["card"] for unit in match.view(0)["units"]}
            if (action, match.to_move) == ("end", 0) and can_attack and len(kinds) >= 8:
                return Match(match.game, match.setup, seed, match.game.restore(match.setup, match.snapshot()))


def last_attack(match: Match) -> list[str]:
    return [action for action in match.legal_actions() if action.startswith("attack")][-1].split()[1:]


def skirmish(driver: SkirmishDriver, database: str) -> None:
    page, match = driver.page, crowded_match()
    driver.start_from(database, match)
    driver.button("No more tips").click()
    start, end = last_attack(match)
    driver.press_cell(start)
    driver.hover_cell(end)
    page.wait_for_timeout(1000)
    save(page, "skirmish")


def skirmish_phone(driver: SkirmishDriver, database: str) -> None:
    match = crowded_match()
    driver.start_from(database, match)
    driver.press(driver.button("No more tips"))
    start, end = last_attack(match)
    driver.press_cell(start)
    driver.press_cell(end)
    save(driver.page, "skirmish-phone")


def skirmish_puzzle(driver: SkirmishLearner) -> None:
    driver.open("/skirmish/puzzles/a-feast-for-crows")
    driver.press(driver.button("Hint"))
    save(driver.page, "skirmish-puzzle")


def hall(page: Page, url: str) -> None:
    page.goto(url)
    page.get_by_role("link", name="Learn Demonweb").wait_for()
    page.wait_for_function("() => [...document.images].every((it) => it.complete)")
    save(page, "hall")


def skirmish_decks(page: Page, url: str) -> None:
    page.goto(f"{url}/#/skirmish/decks")
    page.get_by_role("link", name="Mist Veil").first.click()
    page.get_by_role("button", name="Save a copy").press("Enter")
    page.get_by_label("Deck name").wait_for()
    page.mouse.move(0, 0)
    page.wait_for_function(
        "() => [...document.images].filter((it) => it.y < innerHeight).every((it) => it.complete)"
    )
    save(page, "skirmish-decks")


def maps(page: Page, url: str) -> None:
    page.goto(f"{url}/#/maps?layout=2-player&seed=7")
    page.locator('[data-settled="true"]').wait_for()
    save(page, "maps")


def workshop(page: Page, url: str) -> None:
    page.goto(f"{url}/#/demonweb/workshop")
    page.get_by_role("button", name="Three Vigils").click()
    page.locator(".neighbours svg [data-tile]").first.wait_for()
    page.mouse.move(0, 0)
    save(page, "workshop")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(Server(Path(name))) as server, launch() as browser:
        unscramble(UnscrambleDriver(browser.new_page(**DESKTOP), server.url))
        demonweb(DemonwebDriver(browser.new_page(**DESKTOP), server.url))
        skirmish(SkirmishDriver(browser.new_page(**DESKTOP), server.url), server.database)
        skirmish_phone(SkirmishDriver(browser.new_page(**PHONE), server.url, touch=True), server.database)
        skirmish_decks(browser.new_page(**DESKTOP), server.url)
        skirmish_puzzle(SkirmishLearner(browser.new_page(**DESKTOP), server.url))
        hall(browser.new_page(**DESKTOP), server.url)
        maps(browser.new_page(**DESKTOP), server.url)
        workshop(browser.new_page(**DESKTOP), server.url)


if __name__ == "__main__":
    main()
