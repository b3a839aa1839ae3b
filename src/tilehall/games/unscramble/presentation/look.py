"""The timings, sizes and colours that the client draws a puzzle with."""

from typing_extensions import TypedDict


class Look(TypedDict):
    """Lengths are CSS pixels and colours are 0xRRGGBB."""

    animationMs: int
    shuffleMs: int
    celebrationMs: int
    screenMarginPx: int
    pivotHitRadiusPx: int
    borderThicknessPx: float
    highlightThicknessPx: float
    borderColour: int
    hoverHighlightColour: int
    pivotMarkerColour: int
    wrongColour: int
    marginOpacity: float


LOOK: Look = {
    "animationMs": 240,
    "shuffleMs": 750,
    "celebrationMs": 2200,
    "screenMarginPx": 10,
    "pivotHitRadiusPx": 28,
    "borderThicknessPx": 1.5,
    "highlightThicknessPx": 3,
    "borderColour": 0x12141C,
    "hoverHighlightColour": 0xFFD166,
    "pivotMarkerColour": 0xFFFFFF,
    "wrongColour": 0xFFFFFF,
    "marginOpacity": 0.5,
}
