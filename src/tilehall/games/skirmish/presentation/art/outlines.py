"""Turns the geometry in a part's line into points. A point is a complex number, x + yj, with y downwards."""

import re
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.complex128]

_STEPS = np.linspace(0, 1, 11)[1:]
_TUFT, _PUFF = 8, 13


def read_outlines(geometry: str) -> list[Points]:
    """Reads a form such as `oval 80 80 20`, or SVG path data with the commands M, L, Q and C."""
    form, _, numbers = geometry.partition(" ")
    if form in _FORMS:
        return [_FORMS[form](*_numbers(numbers))]
    return [_path(subpath) for subpath in geometry.split("M")[1:]]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]


def _path(data: str) -> Points:
    points: list[complex] = []
    t, u = _STEPS, 1 - _STEPS
    for command, text in re.findall(r"([LQC])([^LQC]*)", f"L{data}"):
        given = np.array(_numbers(text)).view(np.complex128)
        if command == "L":
            points.extend(given)
        elif command == "Q":
            for bend, end in given.reshape(-1, 2):
                points.extend(u * u * points[-1] + 2 * u * t * bend + t * t * end)
        else:
            for first, second, end in given.reshape(-1, 3):
                points.extend(u**3 * points[-1] + 3 * u * t * (u * first + t * second) + t**3 * end)
    return np.array(points)


def _oval(x: float, y: float, across: float, down: float = 0, degrees: float = 0) -> Points:
    turns = np.linspace(0, 2 * np.pi, 20 if max(across, down) < 8 else 44, endpoint=False)
    ring = across * np.cos(turns) + 1j * (down or across) * np.sin(turns)
    return np.asarray(complex(x, y) + ring * np.exp(1j * np.radians(degrees)))


def _box(x: float, y: float, width: float, height: float, radius: float = 0.5) -> Points:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    centres = complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)
    arc = radius * np.exp(0.5j * np.pi * np.linspace(0, 1, 6))
    return np.concatenate([centre + arc * 1j**n for n, centre in enumerate(centres)])


def _star(x: float, y: float, rays: float, outer: float, inner: float, degrees: float = 0) -> Points:
    steps = np.arange(2 * rays)
    turns = steps * np.pi / rays + np.radians(degrees - 90)
    return np.asarray(complex(x, y) + np.where(steps % 2, inner, outer) * np.exp(1j * turns))


def _gear(x: float, y: float, teeth: float, outer: float, inner: float) -> Points:
    steps = np.arange(4 * teeth)
    turns = (steps - 0.5) * np.pi / 2 / teeth
    return np.asarray(complex(x, y) + np.where(steps % 4 < 2, outer, inner) * np.exp(1j * turns))


def _tube(*numbers: float) -> Points:
    """A smooth limb with round ends, through points that are each an x, a y and a radius."""
    given = np.array(numbers).reshape(-1, 3)
    padded = np.vstack([2 * given[0] - given[1], given, 2 * given[-1] - given[-2]])
    t = _STEPS[:, None]
    spans = (
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    )
    x, y, radii = np.vstack([given[0], *spans]).T
    spine = x + 1j * y
    side = 1j * np.exp(1j * np.angle(np.gradient(spine))) * np.abs(radii)
    cap = np.exp(-1j * np.pi * np.linspace(0, 1, 9)[1:-1])
    edge = np.concatenate(
        [spine + side, spine[-1] + side[-1] * cap, (spine - side)[::-1], spine[0] - side[0] * cap]
    )
    # On the inside of a sharp bend the edge would cross itself.
    return np.asarray(edge[(np.abs(edge[:, None] - spine) >= 0.94 * radii).all(axis=1)])


_FORMS: dict[str, Callable[..., Points]] = {
    "oval": _oval,
    "box": _box,
    "star": _star,
    "gear": _gear,
    "tube": _tube,
}


def area(outline: Points) -> float:
    """It is positive if the outline runs clockwise on the screen."""
    return float((outline.conj() * np.roll(outline, -1)).imag.sum() / 2)


def clockwise(outline: Points) -> Points:
    return outline if area(outline) > 0 else outline[::-1]


def _spaced(outline: Points, gap: float) -> tuple[Points, Points]:
    """Evenly spaced points around an outline, and the step from each to the next."""
    ring = clockwise(np.append(outline, outline[0]))
    along = np.append(0, np.abs(np.diff(ring)).cumsum())
    points = np.interp(np.linspace(0, along[-1], max(5, round(along[-1] / gap)), endpoint=False), along, ring)
    return points, np.roll(points, -1) - points


def shaggy(outline: Points) -> Points:
    """The outline with tufts of fur, which hang down."""
    points, steps = _spaced(outline, _TUFT)
    tips = points + steps * (0.5 - 0.36j) + 0.45j * np.abs(steps.imag)
    return np.column_stack([points, tips]).ravel()


def puffy(outline: Points) -> Points:
    """The outline with the scallops of a cloud or a tree's crown."""
    points, steps = _spaced(outline, _PUFF)
    return np.asarray(
        points[:, None] + steps[:, None] * (_STEPS - 0.3j * np.sin(np.pi * _STEPS) ** 0.7)
    ).ravel()


def simplified(points: Points, tolerance: float = 0.09) -> Points:
    """Drops the points that lie within `tolerance` of the line through their neighbours."""
    for first in (1, 2) * 4:
        at = np.arange(first, len(points) - 1, 2)
        chords = points[at + 1] - points[at - 1]
        off = np.abs(((points[at] - points[at - 1]) * chords.conj()).imag)
        points = np.delete(points, at[off < tolerance * np.abs(chords)])
    return points
