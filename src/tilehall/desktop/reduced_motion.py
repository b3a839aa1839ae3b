"""Reads the desktop's setting for reduced motion, which SDL does not report."""

import ctypes
import subprocess
import sys

_GET_CLIENT_AREA_ANIMATION = 0x1042


def prefers_reduced_motion() -> bool:
    if sys.platform == "win32":
        animates = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_GET_CLIENT_AREA_ANIMATION, 0, ctypes.byref(animates), 0)
        return not animates.value
    if sys.platform == "darwin":
        return _setting("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return _setting("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"


def _setting(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=10, check=False).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""
