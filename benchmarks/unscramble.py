"""How Unscramble feels in Chromium: `make bench`. docs/performance.md gives the method and the figures."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import numpy as np
from PIL import Image
from playwright.sync_api import Browser, Page

from tests.support.browser.chromium import launch
from tests.support.browser.screens import DESKTOP
from tests.support.browser.unscramble import UnscrambleDriver, known_puzzle
from tests.support.servers.tilehall_server import Server
from tilehall.pictures.gallery import gallery_file

TURNS = 30
BUDGET_MS = 4
UPLOADS = 5
IDLE_SECONDS = 3


@contextmanager
def probed(browser: Browser, server: Server) -> Iterator[UnscrambleDriver]:
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        yield UnscrambleDriver(context.new_page(), server.url)


def spread(values: list[float]) -> str:
    high = f"95th percentile {quantiles(values, n=20)[-1]:.1f}, " if len(values) >= 20 else ""
    return f"median {median(values):.1f} ms, {high}worst {max(values):.1f} (of {len(values)})"


def turn_start(player: UnscrambleDriver, cells: int) -> None:
    code, moves = known_puzzle(cells, moves=TURNS + 1)
    player.start(position=code, picture="harbour")
    page, turns = player.page, []
    page.evaluate("probe.withholding = true")
    for move in moves[:TURNS]:
        page.mouse.move(0, 0)
        player.choose(move.anchor.operator)
        page.wait_for_timeout(500)
        page.evaluate("probe.watchHover()")
        page.mouse.move(*player.on_screen(move.anchor.pivot))
        page.evaluate("probe.hovered.then(probe.watchClick)")
        page.mouse.down()
        page.mouse.up()
        turns.append(page.evaluate("probe.clicked"))
    in_time = sum(turn["frames"] == 1 for turn in turns)
    print(f"Replies withheld, {cells} cells: {in_time} of {len(turns)} turns start in the first frame")
    print(f"  click to that frame drawn: {spread([turn['ms'] for turn in turns])}")


def frame_times(page: Page) -> tuple[list[float], list[float]]:
    """The script time of each frame drawn, and the times between them."""
    frames = [frame for frame in page.evaluate("probe.frames") if frame["draws"]]
    gaps = [second["time"] - first["time"] for first, second in pairwise(frames)]
    return [frame["script"] for frame in frames], gaps


def animation(browser: Browser, player: UnscrambleDriver) -> None:
    code, moves = known_puzzle(1000, moves=TURNS + 1)
    player.start(position=code, picture="harbour")
    page = player.page
    scripts, gaps = frame_times(page)
    print(f"Opening shuffle, 1000 cells: script {spread(scripts)}")
    print(f"  whole frame: {spread(gaps)}")
    scripts, gaps = [], []
    # The trace has CPU time, which leaves out waiting for a core that is busy drawing.
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for move in moves[:TURNS]:
        player.choose(move.anchor.operator)
        page.mouse.move(*player.on_screen(move.anchor.pivot))
        page.wait_for_timeout(200)
        page.evaluate("probe.frames = []")
        player.click(move)
        page.wait_for_timeout(600)
        turn_scripts, turn_gaps = frame_times(page)
        scripts += turn_scripts
        gaps += turn_gaps
    events = json.loads(browser.stop_tracing())["traceEvents"]
    busy = [
        event.get("tdur", event["dur"]) / 1000 for event in events if event["name"] == "FireAnimationFrame"
    ]
    print(f"Animated frames, 1000 cells: script CPU time {spread(busy)}")
    print(f"  by the clock: {spread(scripts)}; {sum(ms > BUDGET_MS for ms in scripts)} over {BUDGET_MS} ms")
    print(f"  whole frame: {spread(gaps)}")

    player.settle()
    page.evaluate("probe.frames = []; probe.draws = 0")
    page.wait_for_timeout(1000 * IDLE_SECONDS)
    callbacks, draws = page.evaluate("[probe.frames.length, probe.draws]")
    print(f"Idle for {IDLE_SECONDS} s: {draws} draw calls, {callbacks} animation callbacks")


def photo(path: Path, seed: int) -> None:
    """A 4032x3024 JPEG with a sensor's grain, stored sideways as a phone stores it."""
    scene = np.asarray(Image.open(gallery_file("harbour")).resize((4032, 3024)), dtype=np.int16)
    grain = np.random.default_rng(seed).integers(-7, 8, scene.shape, dtype=np.int16)
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray((scene + grain).clip(0, 255).astype(np.uint8)).save(path, quality=92, exif=exif)


def upload(player: UnscrambleDriver, path: Path) -> float:
    page = player.page
    page.goto(player.url)
    page.get_by_role("button", name="choose a photo").wait_for()
    page.wait_for_timeout(1000)
    page.evaluate("probe.timeUpload()")
    session = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 400, "data": data})
    return float(page.evaluate("probe.uploaded"))


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(Server(Path(name))) as server, launch() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, 1440x900")
        for cells in (100, 1000):
            with probed(browser, server) as player:
                turn_start(player, cells)
        with probed(browser, server) as player:
            animation(browser, player)
            renderer = (
                "gl => gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL)"
            )
            print(f"Drawn by {player.page.evaluate_handle('probe.context').evaluate(renderer)}")
        times, path = [], Path(name) / "photo.jpg"
        for seed in range(UPLOADS):
            photo(path, seed)
            with probed(browser, server) as player:
                times.append(upload(player, path))
        print(f"12-megapixel JPEG ({path.stat().st_size / 1e6:.1f} MB), drop to playable: {spread(times)}")


if __name__ == "__main__":
    main()
