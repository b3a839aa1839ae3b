"""Finds a picture's ICC profile, or builds one where the file names its colour space by number.

Cameras, phones and HDR screenshots use the numbers of ITU-T H.273, which Pillow does not apply.
"""

import re
import struct

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

_D50 = (0.9642, 1.0, 0.8249)
_SRGB = ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141))
_REC_2020 = ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7968))
_DISPLAY_P3 = ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))
# The XYZ of red, green and blue under a D50 white, by the code of the primaries.
_WIDE_GAMUTS = {9: _REC_2020, 12: _DISPLAY_P3}
_LINEAR, _PQ, _HLG = 8, 16, 18
_LEVELS = np.linspace(0.0, 1.0, 1021)
# Pillow does not report the codes of these formats, so they are looked for near the start of the file.
_HEADER_BYTES = 1024 * 1024
_CODES = {"AVIF": rb"(?s)colrnclx\0(.)\0(.)", "PNG": rb"(?s)\0\0\0\x04cICP(.)(.)"}


def profile_of(file: Image.Image, data: bytes) -> bytes | None:
    """The profile of a file that Pillow has opened from `data`, or None if it is plain sRGB."""
    embedded: bytes | None = file.info.get("icc_profile")
    codes = None
    if nclx := file.info.get("nclx_profile"):
        codes = nclx["color_primaries"], nclx["transfer_characteristics"]
    elif file.format in _CODES and (found := re.search(_CODES[file.format], data[:_HEADER_BYTES])):
        codes = found[1][0], found[2][0]
    grey = Image.getmodebase(file.mode) == "L"
    # A PNG's codes outrank its profile. In HEIC and AVIF the profile comes first.
    if codes and (file.format == "PNG" or not embedded):
        primaries, transfer = codes
        if primaries not in _WIDE_GAMUTS and transfer not in (_LINEAR, _PQ, _HLG):
            return None
        return _build(_WIDE_GAMUTS.get(primaries, _SRGB), _curve(transfer), grey)
    gamma = file.info.get("gamma", 0)
    # Programs write a gamma of 1/2.2 into a PNG that is really sRGB.
    if not embedded and "srgb" not in file.info and 0.1 < gamma < 10 and abs(gamma - 1 / 2.2) > 0.01:
        return _build(_SRGB, _LEVELS ** (1 / gamma), grey)
    return embedded


def _curve(transfer: int) -> Floats:
    """The linear light for each of _LEVELS."""
    if transfer == _LINEAR:
        return _LEVELS
    if transfer == _PQ:
        root = _LEVELS ** (1 / 78.84375)
        nits = 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** 6.2773946
    elif transfer == _HLG:
        upper = (np.exp((_LEVELS - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = 1000 * np.where(_LEVELS <= 0.5, _LEVELS**2 / 3, upper) ** 1.2
    else:
        # Viewers show the video curves as sRGB too.
        return np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
    # HDR's reference white is 203 nits. Shadows and midtones are kept, and highlights are compressed.
    light = nits / 203
    return np.where(light <= 0.5, light, 1 - 0.25 / np.maximum(light, 0.5))


def _build(gamut: tuple[tuple[float, ...], ...], curve: Floats, grey: bool) -> bytes:
    """ImageCms can create no profile from numbers, so this writes the few tags that one needs."""
    table = b"curv" + struct.pack(">4xI", len(curve)) + np.rint(curve * 65535).astype(">u2").tobytes()
    tags = {b"wtpt": _xyz(_D50), b"kTRC": table}
    for channel, colour in zip((b"r", b"g", b"b"), gamut, strict=True):
        tags |= {channel + b"XYZ": _xyz(colour), channel + b"TRC": table}
    start, index, body = 132 + 12 * len(tags), b"", b""
    for name, value in tags.items():
        index += struct.pack(">4sII", name, start + len(body), len(value))
        body += value + bytes(-len(value) % 4)
    space = b"GRAY" if grey else b"RGB "
    header = struct.pack(">I4xI4s4s4s12x4s28x", start + len(body), 2 << 24, b"mntr", space, b"XYZ ", b"acsp")
    return (header + _xyz(_D50)[8:]).ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body


def _xyz(values: tuple[float, ...]) -> bytes:
    return b"XYZ " + struct.pack(">4x3i", *(round(value * 65536) for value in values))
