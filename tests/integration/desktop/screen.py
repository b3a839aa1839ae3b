"""A virtual screen, with real input and screenshots."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from tests.support.waiting import until
from tilehall.desktop.layout import BOARD, from_stage

# These settings keep the tests away from the real desktop and speakers.
HEADLESS = {"WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def xvfb(size="1600x1000"):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield Screen(f":{int(server.stdout.readline())}")


class Screen:
    def __init__(self, display):
        self.display = display
        self.environment = {**os.environ, **HEADLESS, "DISPLAY": display}

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def find(self):
        """Returns the only window, after moving it to the corner so that its pixels are the screen's."""
        window = until(lambda: self.xdotool("search", "--onlyvisible", "--class", ".")).split()[0]
        self.xdotool("windowmove", window, 0, 0, "windowfocus", window)
        return window

    def grab(self, size=(1280, 720)):
        return ImageGrab.grab((0, 0, *size), xdisplay=self.display)

    @contextmanager
    def skirmish(self, folder, *arguments, **environment):
        report = folder / "window.json"
        report.unlink(missing_ok=True)
        command = [
            sys.executable,
            Path(__file__).with_name("reporting_window.py"),
            report,
            "skirmish",
            *arguments,
        ]
        with (
            (folder / "said.txt").open("w") as said,
            running(command, env={**self.environment, **environment}, stdout=said, stderr=said) as process,
        ):
            yield Player(self, process, report)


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
