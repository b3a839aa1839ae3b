import pytest
from playwright.sync_api import Keyboard, Locator, expect

from tests.support.browser.chromium import launch
from tests.support.browser.presses import aim_at, end_key_repeat
from tests.support.browser.unscramble import DESKTOP, Player
from tests.support.programs import CHROMIUM

expect.set_options(timeout=20_000)

# Drawing in software costs by the pixel.
SMALL = {"viewport": {"width": 1000, "height": 680}}


@pytest.fixture(autouse=True)
def deliberate_presses(monkeypatch):
    """A test that names a control or a key means it, so the page must not take it for a double tap.

    Clumsy presses are made with `double_tap` and `double_key`, or with the mouse and the touchscreen.
    """

    def prepare(kind, name, before):
        press = getattr(kind, name)

        def deliberately(self, *keys, **options):
            before(self, *keys)
            press(self, *keys, **options)

        monkeypatch.setattr(kind, name, deliberately)

    def before_key(keyboard, key):
        if key.endswith(("Enter", "Space", " ")):
            end_key_repeat(keyboard)

    for name in ("click", "tap", "dblclick"):
        prepare(Locator, name, aim_at)
    prepare(Locator, "press", lambda target, key: before_key(target.page.keyboard, key))
    prepare(Keyboard, "press", before_key)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM.find():
        pytest.skip(CHROMIUM.advice)
    with launch() as browser:
        yield browser


@pytest.fixture
def visitor(browser, server):
    """Makes a player with a browser profile of their own. A script error or policy breach fails the test."""
    contexts, faults = [], []

    def arrive(at=server, **options):
        contexts.append(browser.new_context(**{**SMALL, **options}))
        contexts[-1].on("weberror", lambda fault: faults.append(fault.error))
        contexts[-1].on("console", lambda line: is_fault(line) and faults.append(line.text))
        return Player(contexts[-1].new_page(), at.url)

    yield arrive
    for context in contexts:
        context.close()
    assert not faults


def is_fault(line):
    expected = ("Failed to load resource", "WebSocket connection")
    return line.type == "error" and not line.text.startswith(expected)


@pytest.fixture
def player(visitor):
    return visitor()


@pytest.fixture
def guest(visitor):
    """Makes a player of a game with several seats: a Duellist or a House."""

    def arrive(kind, screen=DESKTOP, motion="reduce"):
        player = visitor(**screen, reduced_motion=motion)
        return kind(player.page, player.url, touch="has_touch" in screen)

    return arrive
