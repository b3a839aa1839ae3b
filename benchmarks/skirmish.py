"""Whether pointing in the browser waits for anything. The server is stopped, so it can answer nothing."""

import signal
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.support.browser.chromium import launch
from tests.support.browser.skirmish import Duellist
from tests.support.browser.unscramble import DESKTOP
from tests.support.servers.tilehall_server import Server

TRIES = 30


def measure(duellist: Duellist) -> tuple[int, int]:
    mouse, hovers, selections = duellist.page.mouse, 0, 0
    for number in range(TRIES):
        duellist.rest()
        hovers += duellist.shows_at_once(
            "pointermove", partial(duellist.point, f"{1 + number % 7},{number % 5}")
        )
        duellist.point("0,2")
        duellist.rest()
        selections += duellist.shows_at_once("pointerdown", mouse.down)
        mouse.up()
        duellist.page.keyboard.press("Escape")
    return hovers, selections


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(Server(Path(name))) as server, launch() as browser:
        duellist = Duellist(browser.new_page(**DESKTOP), server.url)
        duellist.start()
        server.process.send_signal(signal.SIGSTOP)
        try:
            hovers, selections = measure(duellist)
        finally:
            server.process.send_signal(signal.SIGCONT)
    print(
        f"In the first frame, with no server: {hovers} of {TRIES} hovers, {selections} of {TRIES} selections"
    )


if __name__ == "__main__":
    main()
