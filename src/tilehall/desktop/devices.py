"""Opens the display, OpenGL and the sound device. If one is missing, the error says what to do."""

import ctypes
import io
import os
from collections.abc import Callable
from functools import cache

import moderngl
import pygame

from tilehall.core.errors import TilehallError
from tilehall.desktop.sounds import Sound
from tilehall.games.skirmish.presentation.sounds import wav
from tilehall.pictures.quiet import no_stderr
from tilehall.tiles import NoOpenGL
from tilehall.tiles.gl import DRIVER_ADVICE
from tilehall.tiles.perspective import STAGE

_BROWSER_ADVICE = "or run `tilehall serve` and play in a browser"
# With no display, SDL silently falls back to these drivers, whose windows nobody can see.
_INVISIBLE_DRIVERS = "offscreen", "dummy", "evdev"
_HINTS = {"SDL_WINDOWS_DPI_AWARENESS": "permonitorv2", "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1"}


class NoDisplay(TilehallError):
    """There is no screen to put a window on."""


def open_window() -> tuple[pygame.Window, moderngl.Context]:
    """Opens a window with an OpenGL 3.3 context, or raises `NoDisplay` or `NoOpenGL`."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # Drivers print long errors of their own, which would bury the one-line message.
    with no_stderr():
        try:
            pygame.display.init()
            has_display = pygame.display.get_driver() not in _INVISIBLE_DRIVERS
        except pygame.error:
            has_display = False
        if not has_display:
            raise NoDisplay(
                f"there is no display to open a window on; run this from a desktop, {_BROWSER_ADVICE}"
            )
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG, 1)
        try:
            window = pygame.Window(
                "Skirmish", _first_size(), opengl=True, resizable=True, allow_high_dpi=True
            )
            context = moderngl.create_context(require=330)
        except Exception as error:  # moderngl raises nothing narrower
            raise NoOpenGL(f"OpenGL 3.3 is not available ({error}); {DRIVER_ADVICE}") from None
    window.minimum_size = STAGE[0] // 4, STAGE[1] // 4
    return window, context


def _first_size() -> tuple[int, int]:
    """The stage's size, scaled down for a small screen and up for a very dense one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / STAGE[0], height / STAGE[1])
    scale = room if room < 1 else max(1, room * 2 / 3)
    return round(STAGE[0] * scale), round(STAGE[1] * scale)


@cache
def _sdl() -> ctypes.CDLL | None:
    """Returns pygame's copy of the SDL library, which is reached through a module that links to it."""
    try:
        library = ctypes.CDLL(pygame.display.__file__)
        library.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        # This fails on Windows, where a window's size is in pixels anyway.
        return None
    return library


def size_in_pixels(window: pygame.Window) -> tuple[int, int]:
    """The window's size in real pixels. On a dense screen it exceeds `window.size`, and pygame omits it."""
    width, height = map(ctypes.c_int, window.size)
    if sdl := _sdl():
        current = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
        sdl.SDL_GL_GetDrawableSize(current, ctypes.byref(width), ctypes.byref(height))
    return max(1, width.value), max(1, height.value)


def open_sound_device() -> Callable[[str], Sound] | None:
    """Returns a function that loads a sound by name, or None if there is no sound device."""
    try:
        with no_stderr():
            pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return None
    pygame.mixer.set_num_channels(24)
    return cache(lambda name: pygame.mixer.Sound(io.BytesIO(wav(name))))
