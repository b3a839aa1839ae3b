"""The tinted-sprite shader. Its source names no version, so that OpenGL and WebGL can both use it."""

from functools import cache
from pathlib import Path


@cache
def source(stage: str) -> str:
    """Returns the source of the stage `vert` or `frag`."""
    return (Path(__file__).with_name("shaders") / f"tinted_sprite.{stage}").read_text("utf-8")
