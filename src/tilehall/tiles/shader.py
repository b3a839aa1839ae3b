"""The tinted-sprite shader. Its source names no version, so that OpenGL and WebGL can both use it."""

from functools import cache
from pathlib import Path


@cache
def source(stage: str) -> str:
    """Returns the source of the stage `vert` or `frag`."""
    return (Path(__file__).with_name("shaders") / f"tinted_sprite.{stage}").read_text("utf-8")


def for_opengl() -> tuple[str, str]:
    """Returns the vertex and the fragment shader, for OpenGL 3.3."""
    return f"#version 330 core\n{source('vert')}", f"#version 330 core\n{source('frag')}"
