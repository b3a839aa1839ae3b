"""Bringing samples of more than eight bits, whole or floating-point, down to eight."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

MAX_UNPACKED_BYTES = 1024**3

_DIFFERENCES, _FLOAT_DIFFERENCES = 2, 3
_USUAL_WHITES = (2**8 - 1, 2**16 - 1, 2**31 - 1, 2**32 - 1)
_SAMPLES_AT_ONCE = 1_000_000


def high_bits(grey: Image.Image, depth: int) -> Image.Image:
    return Image.fromarray((np.asarray(grey) >> (depth - 8)).astype(np.uint8))


def unpack(runs: NDArray[np.uint8], dtype: np.dtype[Any], channels: int, predictor: int) -> NDArray[Any]:
    """The samples in rows of bytes, with TIFF's predictor undone. It starts afresh in each row."""
    count = len(runs)
    if predictor == _DIFFERENCES:
        whole = np.dtype(f"u{dtype.itemsize}")
        steps = runs.view(whole.newbyteorder(dtype.byteorder)).reshape(count, -1, channels)
        return steps.cumsum(axis=1, dtype=whole).view(dtype.newbyteorder("="))
    if predictor == _FLOAT_DIFFERENCES:
        # A row holds all its samples' highest bytes, then the next highest, and so on.
        planes = runs.reshape(count, -1, channels).cumsum(axis=1, dtype=np.uint8)
        gathered = planes.reshape(count, dtype.itemsize, -1).transpose(0, 2, 1)
        return np.ascontiguousarray(gathered).view(dtype.newbyteorder(">"))
    return runs.view(dtype)


def to_bytes(samples: NDArray[Any]) -> NDArray[np.uint8]:
    result = np.empty(samples.shape, np.uint8)
    rows = max(1, _SAMPLES_AT_ONCE // samples[0].size)
    with np.errstate(all="ignore"):
        black, white = _range(samples)
        for top in range(0, len(samples), rows):
            levels = (samples[top : top + rows].astype(np.float64) - black) * (255 / (white - black))
            result[top : top + rows] = np.rint(np.nan_to_num(levels.clip(0, 255)))
    return result


def _range(samples: NDArray[Any]) -> tuple[float, float]:
    """The values for black and white, which only unsigned 16-bit files agree on."""
    if samples.dtype.kind == "u" and samples.dtype.itemsize == 2:
        return 0, 65535
    if samples.dtype.kind == "f":
        samples = samples[np.isfinite(samples)]
        # Pictures on a scale of 0 to 1 stray outside it in their highlights and their most vivid colours.
        lit = np.count_nonzero(samples)
        if np.count_nonzero(abs(samples) > 1) <= lit / 2 and np.count_nonzero(samples < -0.1) <= lit / 10:
            return 0, 1
    low, high = float(samples.min()), float(samples.max())
    if low < 0 and low < high:
        return low, high
    if samples.dtype.kind == "i" and samples.dtype.itemsize == 2:
        return 0, max(high, 255) if high <= 32767 / 16 else 32767
    # A scale is believed only if the picture would not be all but black on it.
    usual = (white for white in _USUAL_WHITES if white / 16 < high <= white)
    return 0, next(usual, max(high, 255))
