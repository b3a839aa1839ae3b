"""Small ICC profiles, made from the published numbers of each colour space."""

import itertools
import struct


def _fixed(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def _profile(kind, space, connection, tags):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + _fixed(0.9642, 1, 0.8249)} | tags
    start = 132 + 12 * len(tags)
    index = body = b""
    for name, value in tags.items():
        index += name + struct.pack(">II", start + len(body), len(value))
        body += value + bytes(-len(value) % 4)
    header = struct.pack(">I4xI", start + len(body), 0x02400000) + kind + space + connection
    return (header + bytes(12) + b"acsp").ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body


def _gamma(value):
    return b"para" + bytes(8) + _fixed(value)


def _rgb(curve, *colorants):
    tags = {}
    for channel, xyz in zip((b"r", b"g", b"b"), colorants, strict=True):
        tags[channel + b"XYZ"] = b"XYZ \0\0\0\0" + _fixed(*xyz)
        tags[channel + b"TRC"] = curve
    return _profile(b"mntr", b"RGB ", b"XYZ ", tags)


def _grey_cmyk():
    """A CMYK profile whose inks only darken, so that a conversion without it gives other colours."""
    corners = itertools.product((0, 1), repeat=4)
    grid = b"".join(bytes([0 if k else 128 if c or m or y else 255, 128, 128]) for c, m, y, k in corners)
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + grid + ramp * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})


DISPLAY_P3 = _rgb(
    b"para\0\0\0\0\0\3\0\0" + _fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045),
    (0.5151, 0.2412, -0.0011),
    (0.2920, 0.6922, 0.0419),
    (0.1571, 0.0666, 0.7841),
)
ADOBE_RGB = _rgb(
    _gamma(563 / 256), (0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446)
)
LINEAR_GREY = _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _gamma(1)})
GREY_CMYK = _grey_cmyk()
