"""Builds SVG as a tree, so that a name from a pack can only ever be text."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

# XML has no way to write these, even escaped.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def number(value: float) -> str:
    """A number as SVG text, to two decimal places."""
    return f"{round(value, 2) + 0:g}"


def xy(*points: complex) -> str:
    return " ".join(f"{number(point.real)},{number(point.imag)}" for point in points)


def polygon(points: Iterable[complex]) -> str:
    return f"M{xy(*points)}Z"


def placed(at: complex, scale: float = 1) -> str:
    """The `transform` that moves a group to `at` and scales it."""
    return f"translate({xy(at)})" + ("" if scale == 1 else f" scale({number(scale)})")


def add(
    parent: Element, tag: str, content: str | None = None, /, **attributes: str | float | None
) -> Element:
    """Adds a child element. In a keyword, `_` stands for `-`, and a trailing `_` is dropped."""
    child = SubElement(parent, tag)
    for name, value in attributes.items():
        if value is not None:
            written = _UNWRITABLE.sub("\ufffd", value) if isinstance(value, str) else number(value)
            child.set(name.rstrip("_").replace("_", "-"), written)
    child.text = content and _UNWRITABLE.sub("\ufffd", content)
    return child


def disc(parent: Element, at: complex, radius: float, **attributes: str | float | None) -> Element:
    return add(parent, "circle", cx=at.real, cy=at.imag, r=radius, **attributes)
