"""The system's Firefox, which Playwright drives through WebDriver BiDi with a fresh profile."""

import base64
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Error, sync_playwright

from tests.support.programs import FIREFOX
from tests.support.virtual_screen import xvfb

_OFFLINE: dict[str, str | float | bool] = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.unified": False,
    # With no lookups and no proxy, a service that this list misses cannot reach its host either.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}
# A release build ignores `services.settings.server` without this.
_ENVIRONMENT = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
_SCREENSHOT_STYLE_HASH = base64.b64encode(hashlib.sha256(b"body {}").digest()).decode()


@contextmanager
def launch() -> Iterator[Browser]:
    """Firefox runs on a virtual screen, because when it is headless it tells pages that there is no mouse."""
    with TemporaryDirectory() as home, xvfb() as screen, sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=FIREFOX.find(),
            headless=False,
            # Firefox writes to the home folder even when its profile is elsewhere.
            env={**screen.environment, **_ENVIRONMENT, "HOME": home},
            # Firefox refuses WebGL on Mesa's software renderer unless it is forced.
            firefox_user_prefs={**_OFFLINE, "webgl.force-enabled": True},
        )
        yield browser
        browser.close()


def is_from_screenshot(error: Error) -> bool:
    """Before a screenshot in Firefox, Playwright adds an empty style, which the page's policy refuses."""
    return _SCREENSHOT_STYLE_HASH in error.message
