import sys
from math import dist

import numpy as np
import pytest

from tests.support.arcade_folder import arcade_variables
from tests.support.paths import ROOT
from tests.support.virtual_screen import running
from tests.support.waiting import until

# Each has its unit's colour, and the pixels from the unit's cell to another that it can walk to.
EXAMPLES = [("isometric_map", (255, 106, 85), (80, 40)), ("hex_map", (226, 74, 62), (120, 0))]


@pytest.mark.parametrize(("name", "colour", "step"), EXAMPLES)
def test_the_unit_walks_to_a_click_and_the_map_drags_and_zooms(screen, tmp_path, name, colour, step):
    def unit():
        return np.argwhere((np.asarray(screen.grab())[..., :3] == colour).all(axis=2))[:, ::-1]

    def is_at(point, within=2):
        return len(pixels := unit()) and dist(pixels.mean(axis=0), point) < within

    def has_started():
        assert process.poll() is None
        # SDL may replace or move its window as it starts, so the window is put in the corner at every look.
        screen.find()
        return is_at((640, 360), within=20)

    command = [sys.executable, ROOT / "examples" / f"{name}.py"]
    variables = arcade_variables() if name == "hex_map" else {}
    with running(command, env=screen.environment | variables, cwd=tmp_path) as process:
        until(has_started)
        start, area, (x, y) = unit().mean(axis=0), len(unit()), np.add((640, 360), step)
        screen.xdotool("mousemove", x, y, "click", 1)
        until(lambda: is_at(start + step))
        screen.xdotool("mousedown", 1, "sleep", 0.2, "mousemove", x - 200, y + 50, "sleep", 0.2, "mouseup", 1)
        until(lambda: is_at(start + step + (-200, 50)))
        screen.xdotool("click", "--repeat", 3, 4)
        until(lambda: len(unit()) > 1.5 * area)
        assert process.poll() is None
