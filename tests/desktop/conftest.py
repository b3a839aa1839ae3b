import pytest

from scripts.system_packages import OPENGL, XDOTOOL, XVFB
from tests.desktop.screen import xvfb


@pytest.fixture
def screen():
    for need in (XVFB, XDOTOOL, OPENGL):
        if not need.find():
            pytest.skip(need.advice)
    with xvfb() as started:
        yield started
