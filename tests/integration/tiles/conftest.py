import pytest

from tests.support.programs import OPENGL
from tests.support.tiles_command import tiles_command  # noqa: F401
from tilehall.tiles import Renderer, offscreen


@pytest.fixture(scope="session")
def opengl():
    if not OPENGL.find():
        pytest.skip(OPENGL.advice)


@pytest.fixture(scope="module")
def renderer(opengl):
    with offscreen() as made:
        yield made


@pytest.fixture
def picture(renderer):
    """Draws quads, and returns the pixels as signed numbers so that they can be subtracted."""

    def draw(quads, view, ground=None, atlas=None):
        if atlas is None:
            return renderer.picture(quads, view, ground).astype(int)
        other = Renderer(renderer.context, atlas)
        pixels = other.picture(quads, view, ground)
        other.release()
        return pixels.astype(int)

    return draw
