"""How long a newcomer waits: for the command, the server and the front page."""

import compileall
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TypeVar

import tilehall
from tests.support.browser.chromium import launch
from tests.support.servers.tilehall_server import Server

T = TypeVar("T")

RUNS = 7
_SCRIPTS = """performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"))
    .map(({ encodedBodySize }) => encodedBodySize)"""


def timed(job: Callable[[], T], times: list[float]) -> T:
    began = time.perf_counter()
    done = job()
    times.append(time.perf_counter() - began)
    return done


def report(title: str, times: list[float]) -> None:
    print(f"{title}: median {median(times):.2f} s, worst {max(times):.2f}, of {len(times)}")


def command() -> None:
    line, times = [str(Path(sys.executable).with_name("tilehall")), "--help"], list[float]()
    for _ in range(RUNS):
        timed(lambda: subprocess.run(line, check=True, capture_output=True), times)
    report("tilehall --help", times)


def server(first: list[float], later: list[float], listed: list[float]) -> None:
    with TemporaryDirectory() as folder, closing(Server(Path(folder))) as started:
        # Making the driver takes time too, so it is started again with nothing stored.
        started.kill()
        for file in Path(folder).glob("hall.db*"):
            file.unlink()
        timed(started.start, first)
        timed(lambda: started.http.get("/api/hall").raise_for_status(), listed)
        started.kill()
        timed(started.start, later)


def front_page() -> None:
    with TemporaryDirectory() as folder, closing(Server(Path(folder))) as started, launch() as browser:
        page = browser.new_page()
        page.goto(started.url)
        page.get_by_role("heading", name="Demonweb").wait_for()
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate(_SCRIPTS)
    print(f"The front page's scripts, as sent: {sum(sizes) / 1000:.0f} kB in {len(sizes)} files")


def main() -> None:
    # pip does this for a user, but not for an editable install.
    compileall.compile_dir(Path(tilehall.__file__).parent, quiet=1)
    command()
    first, later, listed = list[float](), list[float](), list[float]()
    for _ in range(RUNS):
        server(first, later, listed)
    report("The server is ready, with a new database", first)
    report("With one that it has made", later)
    report("Its first list of games then takes", listed)
    front_page()


if __name__ == "__main__":
    main()
