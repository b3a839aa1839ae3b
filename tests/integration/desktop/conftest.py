import pytest

from tests.support.data_folder import own_data_folder  # noqa: F401
from tests.support.programs import OPENGL, XDOTOOL, XVFB
from tests.support.virtual_screen import xvfb


@pytest.fixture
def screen(own_data_folder):  # noqa: F811
    for need in (XVFB, XDOTOOL, OPENGL):
        if not need.find():
            pytest.skip(need.advice)
    with xvfb() as started:
        yield started
