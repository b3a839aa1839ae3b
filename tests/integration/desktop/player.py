"""Plays Skirmish's native window on a virtual screen."""

import json
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.virtual_screen import running
from tests.support.waiting import until
from tests.unit.desktop.boards import PACK
from tilehall.desktop.layout import BOARD, from_stage


@contextmanager
def skirmish_on(screen, folder, *arguments, **environment):
    report = folder / "window.json"
    report.unlink(missing_ok=True)
    (pack := folder / "pack.json").write_text(json.dumps(PACK))
    command = [
        sys.executable,
        Path(__file__).with_name("reporting_window.py"),
        report,
        "skirmish",
        *("--pack", pack, "--opponent-deck", "test-deck"),
        *arguments,
    ]
    with (
        (folder / "said.txt").open("w") as said,
        running(command, env={**screen.environment, **environment}, stdout=said, stderr=said) as process,
    ):
        yield Player(screen, process, report)


class Player:
    def __init__(self, screen, process, report):
        self.screen, self.process, self.report, self.size = screen, process, report, (1280, 720)
        until(lambda: self.state)
        self.window = screen.find()
        self.wait(ready=True)

    @property
    def said(self):
        return self.report.with_name("said.txt").read_text()

    @property
    def state(self):
        assert self.process.poll() is None, self.said
        return json.loads(self.report.read_text()) if self.report.exists() else {}

    def wait(self, **wanted):
        until(lambda: wanted.items() <= self.state.items())

    def keep_hand(self):
        self.wait(opening=True, ready=True)
        self.keys("k")
        self.wait(opening=False, ready=True)

    def resize(self, *size):
        self.screen.xdotool("windowsize", self.window, *size)
        self.size = size
        self.wait(size=list(size))

    def point(self, at, *then):
        """Moves the mouse to a point on the stage, and then runs any further xdotool commands."""
        self.screen.xdotool("mousemove", *map(round, from_stage(at, self.size)), *then)

    def hover(self, cell):
        self.point(BOARD.project(*cell))
        self.wait(cell=list(cell))

    def click(self, cell):
        self.point(BOARD.project(*cell), "click", 1)

    def drag(self, start, end):
        self.point(start, "mousedown", 1)
        self.point(end, "mouseup", 1)

    def keys(self, *names):
        self.screen.xdotool("key", *names)

    def grab(self):
        return self.screen.grab(self.size)
