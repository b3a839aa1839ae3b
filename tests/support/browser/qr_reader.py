"""Reads a QR code off the screen. It corrects no errors, so every bit of the data must be right."""

import io

import numpy as np
from PIL import Image

# By version, at the lowest level of correction: how many bytes are data, and in how many blocks.
_DATA = {1: (19, 1), 2: (34, 1), 3: (55, 1), 4: (80, 1), 5: (108, 1), 6: (136, 2)}
_MASKS = [
    lambda y, x: (y + x) % 2,
    lambda y, x: y % 2,
    lambda y, x: x % 3,
    lambda y, x: (y + x) % 3,
    lambda y, x: (y // 2 + x // 3) % 2,
    lambda y, x: y * x % 2 + y * x % 3,
    lambda y, x: (y * x % 2 + y * x % 3) % 2,
    lambda y, x: ((y + x) % 2 + y * x % 3) % 2,
]


def scan(element):
    """The text of the QR code that the element shows."""
    modules = _modules(element.screenshot())
    size = len(modules)
    level_and_mask = int("".join(map(str, modules[8, :5])), 2) ^ 0b10101
    assert level_and_mask >> 3 == 0b01
    bits = [modules[y, x] ^ (not _MASKS[level_and_mask & 7](y, x)) for y, x in _data_places(size)]
    length, blocks = _DATA[(size - 17) // 4]
    data = np.unpackbits(np.packbits(bits)[:length].reshape(-1, blocks).T.flatten())
    assert list(data[:4]) == [0, 1, 0, 0], "not in byte mode"
    count, *text = np.packbits(data[4:])
    return bytes(text[:count]).decode()


def _modules(png):
    rim = 6  # Rounded corners show the dark page.
    dark = np.asarray(Image.open(io.BytesIO(png)).convert("L"))[rim:-rim, rim:-rim] < 128
    rows, columns = np.nonzero(dark)
    dark = dark[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    # The timing row alternates from module to module between the two finders.
    finder = np.argmin(dark[0])
    size = 12 + np.count_nonzero(np.diff(dark[int(finder * 6.5 / 7)])) + 1
    ys, xs = (((np.arange(size) + 0.5) * length / size).astype(int) for length in dark.shape)
    return dark[np.ix_(ys, xs)].astype(np.uint8)


def _data_places(size):
    fixed = np.zeros((size, size), dtype=bool)
    fixed[:9, :9] = fixed[:9, -8:] = fixed[-8:, :9] = fixed[6] = True
    fixed[-9:-4, -9:-4] = size > 21
    for pair, right in enumerate([*range(size - 1, 6, -2), 5, 3, 1]):
        for y in range(size) if pair % 2 else reversed(range(size)):
            yield from ((y, x) for x in (right, right - 1) if not fixed[y, x])
