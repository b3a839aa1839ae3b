import pytest

from tests.integration.desktop.screen import xvfb
from tests.support.data_folder import own_data_folder  # noqa: F401
from tests.support.programs import OPENGL, XDOTOOL, XVFB


@pytest.fixture
def screen(own_data_folder):  # noqa: F811
    for need in (XVFB, XDOTOOL, OPENGL):
        if not need.find():
            pytest.skip(need.advice)
    with xvfb() as started:
        yield started
