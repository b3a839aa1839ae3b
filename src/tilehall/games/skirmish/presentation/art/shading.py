"""Finds the shade and the highlight of a shape. They are shapes too, since pygame cannot clip a picture."""

import numpy as np

from tilehall.games.skirmish.presentation.art.outlines import Points, area, clockwise

# The light is above and to the right, as in the finished drawings.
TO_LIGHT = complex(0.76, -0.65)


def shade(outline: Points) -> list[Points]:
    return _rims(outline, TO_LIGHT, min(8, 1 + 0.62 * _girth(outline)), 0.42)


def highlight(outline: Points) -> list[Points]:
    return _rims(outline, -TO_LIGHT, 2.2, 0.25) if _girth(outline) > 2 else []


def _girth(outline: Points) -> float:
    return abs(area(outline)) / float(np.abs(outline - np.roll(outline, 1)).sum())


def _rims(outline: Points, inwards: complex, depth: float, most: float) -> list[Points]:
    """Strips along the edges that face away from `inwards`. None is over `most` of the way across."""
    # The shape is turned so that `inwards` is along x.
    corners = clockwise(outline) / inwards
    edges = np.roll(corners, -1) - corners
    facing, far = edges.imag < -1e-6, edges.imag > 1e-6
    runs = np.split(np.arange(len(edges)), np.flatnonzero(np.diff(facing)) + 1)
    if len(runs) > 1 and facing[0] and facing[-1]:
        runs[0] = np.append(runs.pop(), runs[0])
    strips = []
    for run in (run for run in runs if facing[run[0]]):
        rim = np.concatenate(
            [corners[n] + edges[n] * np.linspace(0.01, 0.99, 2 + int(abs(edges[n]) / 2)) for n in run]
        )
        along = (rim.imag[:, None] - corners[far].imag) / edges[far].imag
        across = corners[far].real + along * edges[far].real - rim.real[:, None]
        room = np.where((along >= 0) & (along <= 1) & (across > -0.01), across, np.inf).min(
            axis=1, initial=np.inf
        )
        inner = rim + np.minimum(depth, most * np.where(np.isinf(room), 0, room))
        strips.append(np.append(rim, inner[::-1]) * inwards)
    return strips
