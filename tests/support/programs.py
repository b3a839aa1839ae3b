"""The programs that tests need beyond Python."""

import os
import shutil
from ctypes.util import find_library
from pathlib import Path
from typing import NamedTuple


def _which(program: str) -> str | None:
    if "*" in program:
        return max(map(str, Path("/").glob(program.lstrip("/"))), default=None)
    return shutil.which(program)


class Need(NamedTuple):
    title: str
    programs: tuple[str, ...]
    """Any one of these will do. A `*` stands for a version."""
    debian: tuple[str, ...]
    libraries: tuple[str, ...] = ()
    """In place of a program, all of these."""

    def find(self) -> str | None:
        if self.libraries:
            return self.title if all(map(find_library, self.libraries)) else None
        return next(filter(None, map(_which, self.programs)), None)

    @property
    def advice(self) -> str:
        return f"{self.title} is missing; on Debian, run: sudo apt-get install {' '.join(self.debian)}"


CHROMIUM = Need(
    "Chromium",
    # The headless shell is the same engine without a window's own pages, and opens a profile much sooner.
    (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome"),
    ("chromium", "chromium-headless-shell"),
)
FIREFOX = Need("Firefox", ("firefox-esr", "firefox"), ("firefox-esr",))
OPENGL = Need(
    "OpenGL",
    (),
    ("libegl1", "libegl-mesa0", "libgl1", "libglx-mesa0", "libgl1-mesa-dri"),
    ("EGL_mesa", "GLX_mesa", "EGL", "GL"),
)
XVFB = Need("Xvfb", ("Xvfb",), ("xvfb",))
XDOTOOL = Need("xdotool", ("xdotool",), ("xdotool",))
POSTGRES = Need("PostgreSQL", ("initdb", "/usr/lib/postgresql/*/bin/initdb"), ("postgresql",))
NGINX = Need("nginx", ("nginx", "/usr/sbin/nginx"), ("nginx",))
OPENSSL = Need("OpenSSL", ("openssl",), ("openssl",))
NEEDS = (CHROMIUM, FIREFOX, OPENGL, XVFB, XDOTOOL, POSTGRES, NGINX, OPENSSL)
