"""Whether pointing in the browser waits for anything. The server is stopped, so it can answer nothing."""

import signal
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.support.browser.chromium import launch
from tests.support.browser.screens import DESKTOP
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.servers.tilehall_server import Server

TRIES = 30


def measure(driver: SkirmishDriver) -> tuple[int, int]:
    mouse, hovers, selections = driver.page.mouse, 0, 0
    for number in range(TRIES):
        driver.wait_for_fades()
        hovers += driver.draws_in_next_frame(
            "pointermove", partial(driver.hover_cell, f"{1 + number % 7},{number % 5}")
        )
        driver.hover_cell("0,2")
        driver.wait_for_fades()
        selections += driver.draws_in_next_frame("pointerdown", mouse.down)
        mouse.up()
        driver.page.keyboard.press("Escape")
    return hovers, selections


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(Server(Path(name))) as server, launch() as browser:
        driver = SkirmishDriver(browser.new_page(**DESKTOP), server.url)
        driver.start()
        driver.keep_hand()
        server.process.send_signal(signal.SIGSTOP)
        try:
            hovers, selections = measure(driver)
        finally:
            server.process.send_signal(signal.SIGCONT)
    print(
        f"In the first frame, with no server: {hovers} of {TRIES} hovers, {selections} of {TRIES} selections"
    )


if __name__ == "__main__":
    main()
