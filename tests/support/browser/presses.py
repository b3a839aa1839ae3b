"""Presses that the page must accept, and double taps that it must drop.

The page drops a press that follows another too closely to be meant (web/src/ui/strayInput). A script
is quicker than any player, so it must wait before it presses in the same place again.
"""

import math
import time
from collections.abc import Callable

from playwright.sync_api import Keyboard, Locator, Page

from tilehall.core.events import Json

_PAUSE_MS = 550
_REACH_PX = 48

# Each is its place, the milliseconds for which it still counts, and whether it hit a board still shown.
_RECENT_PRESSES = """pause => {
  if (!window.presses) {
    window.presses = [];
    const note = ({ x, y, target }) => presses.push([x, y, performance.now(), target]);
    addEventListener("pointerup", note, true);
  }
  const onBoard = (target) => Boolean(target.closest("[role=application]")?.isConnected);
  return presses
    .map(([x, y, at, target]) => [x, y, at + pause - performance.now(), onBoard(target)])
    .filter((it) => it[2] > 0);
}"""
_MIDDLE = """it => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def middle_of(target: Locator) -> tuple[float, float]:
    x, y = target.evaluate(_MIDDLE)
    return x, y


def wait_to_press_at(page: Page, x: float, y: float, *, repeating: bool = False) -> None:
    """Wait, if a press there would be the tail of a double tap.

    With `repeating`, earlier presses on the same board cause no wait, because a board takes quick clicks.
    """
    waits = [
        left
        for *at, left, on_board in page.evaluate(_RECENT_PRESSES, _PAUSE_MS)
        if math.dist(at, (x, y)) < _REACH_PX and not (repeating and on_board)
    ]
    if waits:
        page.wait_for_timeout(max(waits))


def wait_to_press(target: Locator) -> None:
    """Wait, if a press on the control would be the tail of a double tap."""
    target.wait_for()
    if target.page.evaluate(_RECENT_PRESSES, _PAUSE_MS):
        # This also waits until the control has come to rest.
        target.scroll_into_view_if_needed()
        wait_to_press_at(target.page, *middle_of(target))


def end_key_repeat(keyboard: Keyboard) -> None:
    """Make the next Enter or Space a new decision. Any other key does that, and this one has no use."""
    keyboard.down("Pause")
    keyboard.up("Pause")


def tap_with_timestamp(
    page: Page, point: tuple[float, float], when: float, *, touch: bool, count: int = 1
) -> None:
    """A press of 0.05 s that is stamped with that time, however late a busy machine sends it."""
    session, at = page.context.new_cdp_session(page), {"x": point[0], "y": point[1]}
    if touch:
        method = "Input.dispatchTouchEvent"
        halves: list[Json] = [
            {"type": "touchStart", "touchPoints": [at]},
            {"type": "touchEnd", "touchPoints": []},
        ]
    else:
        method, mouse = "Input.dispatchMouseEvent", {**at, "button": "left", "clickCount": count}
        halves = [{"type": "mousePressed", **mouse}, {"type": "mouseReleased", **mouse}]
    for nth, half in enumerate(halves):
        session.send(method, {**half, "timestamp": when + 0.05 * nth})
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    session.detach()


def double_tap(
    page: Page,
    point: tuple[float, float],
    *,
    touch: bool = False,
    between: Callable[[], object] = lambda: None,
) -> None:
    """Two presses that are stamped 0.2 s apart, however long `between` waits for the page to change."""
    start = time.time()
    tap_with_timestamp(page, point, start, touch=touch)
    between()
    tap_with_timestamp(page, (point[0] + 1, point[1] + 1), start + 0.25, touch=touch, count=2)
    page.wait_for_timeout(max(0, _PAUSE_MS + 1000 * (start + 0.3 - time.time())))


def double_key(page: Page, first: str = "Enter", between: Callable[[], object] = lambda: None) -> None:
    """A key and then Enter, stamped 0.35 s apart, however long `between` waits for the page to change."""
    session, start = page.context.new_cdp_session(page), time.time()
    for nth, key in enumerate((first, "Enter")):
        text, code = ("\r", 13) if key == "Enter" else (key, ord(key.upper()))
        stroke = {"key": key, "windowsVirtualKeyCode": code, "timestamp": start + 0.35 * nth}
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **stroke})
        session.send("Input.dispatchKeyEvent", {"type": "keyUp", **stroke})
        if nth == 0:
            between()
    session.detach()


def swipe(page: Page, *fingers: list[tuple[float, float]]) -> None:
    """Send real touch events, with one path of points for each finger."""
    session = page.context.new_cdp_session(page)
    for step, points in enumerate(zip(*fingers, strict=True)):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": touches},
        )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
