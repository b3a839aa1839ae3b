"""A virtual screen, with real input and screenshots."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab

from tests.support.waiting import until

# These settings keep the tests away from the real desktop and speakers.
HEADLESS = {"WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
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
def xvfb(size: str = "1600x1000") -> Iterator["Screen"]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield Screen(f":{int(server.stdout.readline())}")


class Screen:
    def __init__(self, display: str) -> None:
        self.display = display
        self.environment = {**os.environ, **HEADLESS, "DISPLAY": display}

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def find(self) -> str:
        """Returns the only window, after moving it to the corner so that its pixels are the screen's."""
        window = until(lambda: self.xdotool("search", "--onlyvisible", "--class", ".")).split()[0]
        self.xdotool("windowmove", window, 0, 0, "windowfocus", window)
        return window

    def grab(self, size: tuple[int, int] = (1280, 720)) -> Image.Image:
        return ImageGrab.grab((0, 0, *size), xdisplay=self.display)
