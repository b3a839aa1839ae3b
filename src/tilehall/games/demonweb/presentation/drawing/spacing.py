"""Moves banners apart. They stay upright when their tile rotates, so each rotation is fitted separately."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

_GAP = 7
_ROUNDS = 60
_SHRINK = 0.94
_GOLDEN_ANGLE = 2.399963


class Box(NamedTuple):
    """An upright rectangle, given by its centre and half its width and height."""

    centre: complex
    half: complex

    def holds(self, point: complex, margin: float = 0) -> bool:
        apart = point - self.centre
        return abs(apart.real) < self.half.real + margin and abs(apart.imag) < self.half.imag + margin


class Wall(NamedTuple):
    """A straight boundary at `distance` from the origin."""

    normal: complex
    """A unit vector that points out of the enclosed area."""
    distance: float

    def excess(self, box: Box) -> float:
        """How far the box sticks out past it."""
        along = (box.centre * self.normal.conjugate()).real
        return (
            along
            + abs(box.half.real * self.normal.real)
            + abs(box.half.imag * self.normal.imag)
            - self.distance
        )


def spread(
    boxes: Sequence[Box], fixed: Sequence[Box], walls: Sequence[Wall], area: float
) -> tuple[list[Box], float]:
    """The boxes, nudged apart and inside the walls, and the scale that they had to shrink to for that."""
    needed = sum(4 * (box.half.real + _GAP) * (box.half.imag + _GAP) for box in boxes)
    scale = min(1, sqrt(0.7 * area / needed))
    # Small enough boxes always fit, so this ends.
    while (spaced := _nudged(boxes, fixed, walls, scale)) is None:
        scale *= _SHRINK
    return spaced, scale


def _nudged(
    boxes: Sequence[Box], fixed: Sequence[Box], walls: Sequence[Wall], scale: float
) -> list[Box] | None:
    count = len(boxes)
    at = np.array([(box.centre.real, box.centre.imag) for box in (*boxes, *fixed)])
    half = np.array([(box.half.real, box.half.imag) for box in (*boxes, *fixed)])
    half[:count] *= scale
    # A tiny offset gives boxes with the same centre a direction to move apart in.
    turns = _GOLDEN_ANGLE * np.arange(count)
    at[:count] += 0.01 * np.column_stack([np.cos(turns), np.sin(turns)])
    normals = np.array([(wall.normal.real, wall.normal.imag) for wall in walls])
    room = np.array([wall.distance for wall in walls]) - half[:count] @ np.abs(normals).T
    reach = half[:count, None] + half[None] + _GAP * scale
    reach[range(count), range(count)] = 0
    share = np.where(np.arange(len(at)) < count, 0.5, 1)[None, :, None]

    for _ in range(_ROUNDS):
        apart = at[:count, None] - at[None]
        depth = reach - np.abs(apart)
        touching = (depth > 0).all(axis=2)
        excess = np.maximum(0, at[:count] @ normals.T - room)
        if not touching.any() and not excess.any():
            return [Box(complex(*at[i]), complex(*half[i])) for i in range(count)]
        shortest = depth == depth.min(axis=2, keepdims=True)
        push = (touching[..., None] * shortest * np.sign(apart) * (depth + scale) * share).sum(axis=1)
        at[:count] += 0.8 * push - (excess + 0.5 * (excess > 0)) @ normals
    return None
