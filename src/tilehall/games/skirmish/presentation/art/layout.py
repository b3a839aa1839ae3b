"""Puts a figure's parts together in its frame, and works out its silhouette from theirs."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tilehall.games.skirmish.content.art import Size
from tilehall.games.skirmish.presentation.art.kit import Placement, parts
from tilehall.games.skirmish.presentation.art.outlines import Points
from tilehall.games.skirmish.presentation.art.recipes import Figure

TRACES = Path(__file__).with_name("silhouettes.json")
FRAME, SQUARES = 160, 20
GRAIN = 3
"""The side of a square in a part's trace, in the part's pixels."""
_GROUND, _MARGIN = 146, 3.5
_SCALES: dict[Size, float] = {"tiny": 0.74, "small": 0.87, "medium": 1, "large": 1.12, "huge": 1.26}


class Layout(NamedTuple):
    body: Placement
    slots: dict[str, tuple[str, Placement]]
    """The part in each slot, and its placement on the body."""
    silhouette: str


@cache
def traces() -> dict[str, str]:
    """What `scripts.silhouettes` traced: finished drawings' silhouettes, and the squares that parts cover."""
    traced: dict[str, str] = json.loads(TRACES.read_bytes())
    return traced


@cache
def _covered(part: str) -> Points:
    """The middles of the part's squares. Its trace is the left and top square, then a hex number a row."""
    left, top, *rows = traces()[part].split()
    bits = np.unpackbits(np.frombuffer(bytes.fromhex("".join(rows)), np.uint8)).reshape(len(rows), -1)
    y, x = np.nonzero(bits)
    return np.asarray((x + int(left) + 0.5 + 1j * (y + int(top) + 0.5)) * GRAIN)


def moved(points: Points, placement: Placement) -> Points:
    return placement.at + placement.turn * (-points.conj() if placement.mirrored else points)


def lay_out(figure: Figure) -> Layout:
    """A figure is as large as its size says, unless it would then leave the frame."""
    chosen = {
        "head": f"head/{figure.head}",
        "weapon": f"item/{figure.weapon}",
        "offhand": f"item/{figure.offhand}",
        "back": f"back/{figure.back}",
    }
    slots = {}
    for slot, placement in parts()[f"body/{figure.body}"].slots():
        if part := parts().get(chosen[slot]):
            turn = abs(placement.turn) if "level" in part.notes else placement.turn
            slots[slot] = (
                chosen[slot],
                Placement(placement.at, turn, placement.mirrored and "front" not in part.notes),
            )
    points = np.concatenate(
        [_covered(f"body/{figure.body}"), *(moved(_covered(part), at) for part, at in slots.values())]
    )
    left, right, top = float(points.real.min()), float(points.real.max()), float(points.imag.min())
    scale = min(_SCALES[figure.size], (FRAME - 2 * _MARGIN) / (right - left), (_GROUND - _MARGIN) / -top)
    middle = min(max(FRAME / 2, _MARGIN - left * scale), FRAME - _MARGIN - right * scale)
    body = Placement(complex(middle, _GROUND), scale)
    squares = (moved(points, body).view(np.float64) * SQUARES / FRAME).astype(int).clip(0, SQUARES - 1)
    solid = np.zeros((SQUARES, SQUARES), bool)
    solid[squares[1::2], squares[::2]] = True
    return Layout(body, slots, np.packbits(solid).tobytes().hex())
