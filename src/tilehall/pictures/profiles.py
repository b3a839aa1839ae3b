"""ICC profiles for files that give their colour space as numbers instead of embedding one."""

import struct

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
# The x and y of white, red, green and blue, in the order of PNG's cHRM chunk.
Primaries = tuple[float, ...]

_D65 = (0.3127, 0.3290)
_SRGB = (*_D65, 0.640, 0.330, 0.300, 0.600, 0.150, 0.060)
_P3 = (0.680, 0.320, 0.265, 0.690, 0.150, 0.060)
_NTSC = (*_D65, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070)
# By their codes in ITU-T H.273.
_PRIMARIES: dict[int, Primaries] = {
    5: (*_D65, 0.640, 0.330, 0.290, 0.600, 0.150, 0.060),
    6: _NTSC,
    7: _NTSC,
    9: (*_D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046),
    11: (0.314, 0.351, *_P3),
    12: (*_D65, *_P3),
}
_GAMMAS = {4: 2.2, 5: 2.8, 8: 1.0, 17: 2.6}
_PQ, _HLG = 16, 18

_D50 = np.array([0.9642, 1.0, 0.8249])
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])
_LEVELS = np.linspace(0.0, 1.0, 1021)


def from_codes(primaries: int, transfer: int, *, grey: bool) -> bytes | None:
    """The profile for an nclx box or cICP chunk; None where that means sRGB."""
    if primaries not in _PRIMARIES and transfer not in (*_GAMMAS, _PQ, _HLG):
        return None
    return _profile(_PRIMARIES.get(primaries, _SRGB), _curve(transfer), grey)


def from_gamma(gamma: float, primaries: Primaries | None, *, grey: bool) -> bytes | None:
    """The profile for PNG's gAMA and cHRM chunks; None where they make no sense."""
    if not 0.1 < gamma < 10:
        return None
    # Writers put 1/2.2 on what is really sRGB.
    curve = _srgb_curve() if abs(gamma - 1 / 2.2) < 0.01 else _LEVELS ** (1 / gamma)
    try:
        with np.errstate(all="raise"):
            return _profile(primaries or _SRGB, curve, grey)
    except (ArithmeticError, ValueError, struct.error):
        return None


def _curve(transfer: int) -> Floats:
    """Linear light for each of _LEVELS."""
    if transfer in _GAMMAS:
        return _LEVELS ** _GAMMAS[transfer]
    if transfer == _PQ:
        root = _LEVELS ** (1 / 78.84375)
        ratio = np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)
        return _tone_mapped(10_000 * ratio ** (1 / 0.1593017578125))
    if transfer == _HLG:
        upper = (np.exp((_LEVELS - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return _tone_mapped(1000 * np.where(_LEVELS <= 0.5, _LEVELS**2 / 3, upper) ** 1.2)
    # Viewers show the video curves as sRGB too.
    return _srgb_curve()


def _srgb_curve() -> Floats:
    return np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def _tone_mapped(nits: Floats) -> Floats:
    """Keeps shadows and midtones, against HDR's reference white of 203 nits, and rolls off the highlights."""
    light = nits / 203
    return np.where(light <= 0.5, light, 1 - 0.25 / np.maximum(light, 0.5))


def _profile(primaries: Primaries, curve: Floats, grey: bool) -> bytes:
    table = b"curv" + struct.pack(">4xI", len(curve)) + np.rint(curve * 65535).astype(">u2").tobytes()
    tags = {b"wtpt": _xyz(_D50)}
    if grey:
        tags[b"kTRC"] = table
    else:
        for channel, colorant in zip((b"r", b"g", b"b"), _colorants(primaries).T, strict=True):
            tags[channel + b"XYZ"] = _xyz(colorant)
            tags[channel + b"TRC"] = table
    start = 132 + 12 * len(tags)
    index = body = b""
    for name, value in tags.items():
        index += struct.pack(">4sII", name, start + len(body), len(value))
        body += value + bytes(-len(value) % 4)
    space = b"GRAY" if grey else b"RGB "
    header = struct.pack(">I4xI4s4s4s12x4s28x", start + len(body), 2 << 24, b"mntr", space, b"XYZ ", b"acsp")
    return (header + _xyz(_D50)[8:]).ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body


def _colorants(primaries: Primaries) -> Floats:
    """The matrix from linear RGB to XYZ, adapted to the D50 white that ICC requires."""
    x, y = np.array(primaries[0::2]), np.array(primaries[1::2])
    points = np.array([x / y, np.ones(4), (1 - x - y) / y])
    white, corners = points[:, 0], points[:, 1:]
    adaptation = np.linalg.inv(_BRADFORD) @ np.diag((_BRADFORD @ _D50) / (_BRADFORD @ white)) @ _BRADFORD
    matrix: Floats = adaptation @ (corners * np.linalg.solve(corners, white))
    return matrix


def _xyz(values: Floats) -> bytes:
    return b"XYZ " + struct.pack(">4x3i", *(round(value * 65536) for value in values))
