"""The programs that tests need beyond Python and Node. Run as root on Debian, this installs them."""

import os
import shutil
import subprocess
import sys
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
    "Chromium", (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"), ("chromium",)
)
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
NEEDS = (CHROMIUM, OPENGL, XVFB, XDOTOOL, POSTGRES, NGINX, OPENSSL)


def main() -> None:
    missing = [need for need in NEEDS if not need.find()]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        packages = [package for need in missing for package in need.debian]
        print(f"Installing {', '.join(packages)}", file=sys.stderr)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        # One unreachable source fails the update, and the install may well work without it.
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
        subprocess.run(install, check=False, env=quiet, stdout=subprocess.DEVNULL)
    for need in missing:
        if not need.find():
            print(f"{need.advice}\nThe tests that need it will be skipped.", file=sys.stderr)


if __name__ == "__main__":
    main()
