import pytest

from tests.integration.desktop.screen import xvfb
from tests.support.programs import OPENGL, XDOTOOL, XVFB
from tilehall.desktop.saves import default_folder


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test, and no window that one starts, may reach the games of whoever runs it."""
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    assert default_folder().is_relative_to(tmp_path)


@pytest.fixture
def screen(own_data_folder):
    for need in (XVFB, XDOTOOL, OPENGL):
        if not need.find():
            pytest.skip(need.advice)
    with xvfb() as started:
        yield started
