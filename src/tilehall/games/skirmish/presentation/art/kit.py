"""Reads the parts in `parts/`. The README there describes their format."""

from cmath import rect
from collections.abc import Iterator
from functools import cache
from math import radians
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("parts")


class Placement(NamedTuple):
    """Where a part's origin goes, and how the part is scaled, turned and mirrored about it."""

    at: complex = 0
    turn: complex = 1
    mirrored: bool = False

    def move(self, point: complex) -> complex:
        return self.at + self.turn * (-point.conjugate() if self.mirrored else point)

    def then(self, outer: "Placement") -> "Placement":
        turn = outer.turn * (self.turn.conjugate() if outer.mirrored else self.turn)
        return Placement(outer.move(self.at), turn, self.mirrored != outer.mirrored)


class Part(NamedTuple):
    origin: complex
    notes: list[str]
    """The words after its name: how it sounds, and how it is held."""
    lines: list[str]

    def placement(self, words: list[str]) -> Placement:
        """Reads an x and a y, then an optional scale and angle. A negative scale mirrors."""
        x, y, scale, degrees = [float(word) for word in words] + [1.0, 0.0][len(words) - 2 :]
        return Placement(complex(x, y) - self.origin, rect(abs(scale), radians(degrees)), scale < 0)

    def slots(self) -> Iterator[tuple[str, Placement]]:
        """The places where a body takes other parts."""
        for line in self.lines:
            if line.startswith("slot "):
                _, slot, *words = line.split()
                yield slot, self.placement(words)


@cache
def parts() -> dict[str, Part]:
    """Every part, by its kind and name, such as `body/knight`. The kind is its folder's or file's name."""
    found: dict[str, Part] = {}
    for file in sorted(FOLDER.rglob("*.txt")):
        kind = file.relative_to(FOLDER).parts[0].removesuffix(".txt")
        origin = {"body": 80 + 146j, "emblem": 80 + 80j, "accent": 80 + 80j}.get(kind, 0j)
        for block in f"\n{file.read_text('utf-8')}".split("\n= ")[1:]:
            title, *lines = block.splitlines()
            name, *notes = title.split()
            found[f"{kind}/{name}"] = Part(origin, notes, [line for line in lines if line and line[0] != "#"])
    return found
