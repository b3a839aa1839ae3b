"""Installs Tilehall as users do, into clean environments outside the checkout, and plays each game there.

The wheel is built from the working tree, and the git URL gives the last commit.
"""

import os
import shutil
import subprocess
import sys
import venv
from contextlib import AbstractContextManager, chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import Browser

from tests.support.browser.chromium import launch
from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.browser.unscramble import UnscrambleDriver, known_puzzle
from tests.support.installing import EXTRAS
from tests.support.paths import ROOT
from tests.support.servers.tilehall_server import Server

NEEDING_EXTRAS = {
    "desktop": "skirmish",
    "postgres": "serve --no-browser --port 0 --database postgresql://127.0.0.1:1/none",
    "dask": "arena skirmish --bots easy,easy --scheduler tcp://127.0.0.1:1",
}


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The installation is faulty: {fault}")


def only_from(programs: Path) -> AbstractContextManager[object]:
    """No other program is on the path, so Node is not."""
    return patch.dict(os.environ, PATH=str(programs))


def build_wheel(folder: str) -> Path:
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    [wheel] = Path(folder).glob("*.whl")
    return wheel


def install(programs: Path, what: str) -> None:
    subprocess.run([programs / "pip", "install", "--quiet", "--disable-pip-version-check", what], check=True)


def check_extras(programs: Path) -> None:
    for module in EXTRAS:
        done = subprocess.run([programs / "python", "-c", f"import {module}"], capture_output=True)
        require(done.returncode, f"{module} came with it")
    for extra, line in NEEDING_EXTRAS.items():
        refusal = subprocess.run([programs / "tilehall", *line.split()], capture_output=True, text=True)
        require(refusal.returncode == 2 and f"[{extra}]" in refusal.stderr, f"{line}: {refusal.stderr}")


def play_each_game(programs: Path, browser: Browser) -> None:
    with closing(Server(programs.parent, python=programs / "python")) as server, browser.new_page() as page:
        faults: list[str] = []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("response", lambda reply: None if reply.status < 400 else faults.append(reply.url))
        player, (code, solution) = UnscrambleDriver(page, server.url), known_puzzle(cells=20, moves=1)
        player.start(position=code, picture="reef")
        player.click(solution[0])
        page.get_by_role("heading", name="Solved").wait_for()
        for kind in (SkirmishDriver, DemonwebDriver):
            guest = kind(page, server.url)
            guest.start("bot:normal,me")
            before = guest.state()
            guest.play(before["actions"][0])
            require(guest.state()["version"] > before["version"], f"a move in {guest.game} was not stored")
        games = [game["name"] for game in server.http.get("/api/hall").json()["games"]]
        require(games == ["bridges", "demonweb", "skirmish", "unscramble"], f"the hall has {games}")
        require(not faults, f"the pages met {faults}")
    require("Traceback" not in server.log.read_text(), server.log.read_text())


def main() -> None:
    os.environ.pop("PYTHONPATH", None)
    with TemporaryDirectory() as folder, chdir(folder), launch() as browser:
        wheel = build_wheel(folder)
        for name in ("wheel", "git"):
            venv.create(name, with_pip=True, symlinks=True)
            programs = Path(folder, name, "bin")
            for needed in ("git", "sh"):
                (programs / needed).symlink_to(str(shutil.which(needed)))
            with only_from(programs):
                install(programs, f"git+{ROOT.as_uri()}" if name == "git" else str(wheel))
                install(programs, str(ROOT / "examples/bridges"))
                check_extras(programs)
                play_each_game(programs, browser)
            print(f"Installed from {name}: every game plays, with no extras and no Node", flush=True)
        print(f"The wheel is {wheel.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
