"""Trees and leaves that several pictures share."""

from art.canvas import Canvas
from art.colour import mix, shade, tint
from art.geometry import Point, polar, steps, trace


def leaf(c: Canvas, x: float, y: float, length: float, bearing: float, colour: str, girth: float = 1) -> None:
    with c.at(x, y, length / 100, bearing - 90, squash=girth):
        c.fill("M0 0C20-34 66-28 100 0C66 24 24 30 0 0Z", colour)
        c.fill("M0 0Q50-6 100 0C66 24 24 30 0 0Z", shade(colour, 0.22))


def curl(
    x: float, y: float, length: float, bearing: float, bend: float, count: int
) -> list[tuple[Point, float]]:
    """Points and bearings along a stem that turns through `bend` degrees."""
    stem = []
    for heading in steps(bearing, bearing + bend, count):
        stem.append(((x, y), heading))
        x, y = polar(x, y, length / count, heading)
    return stem


def frond(c: Canvas, x: float, y: float, length: float, bearing: float, bend: float, colour: str) -> None:
    stem = curl(x, y, length, bearing, bend, 16)
    c.line(trace(point for point, _ in stem), shade(colour, 0.2), length / 80)
    for i, (point, heading) in enumerate(stem[2:]):
        for side in (-52, 52):
            leaf(c, *point, length * (0.25 - i * 0.012), heading + side, tint(colour, i * 0.02), 0.5)


def foliage(c: Canvas, x: float, y: float, radius: float, colour: str, light: str) -> None:
    """A mass of leaves in scalloped clumps, lit from above."""
    c.oval(x, y, radius * 0.76, radius * 0.66, shade(colour))
    clumps = [
        polar(0, 0, c.random.random() ** 0.5 * 0.86, c.between(0, 360)) for _ in range(int(6 + radius * 1.7))
    ]
    for dx, dy in sorted(clumps, key=lambda clump: -clump[1]):
        lit = 0.25 - dy * 0.55 + c.jitter(0.12)
        tone = mix(colour, light, lit) if lit > 0 else shade(colour, -lit)
        r = radius**0.55 * c.between(0.8, 1.35)
        c.oval(x + dx * radius, y + dy * radius * 0.9, r, r * 0.8, tone)


def tree(c: Canvas, x: float, y: float, height: float, colour: str, light: str) -> None:
    with c.at(x, y, height / 100):
        c.line("M0 0V-50M0-18L12-40", "#4b3446", 6)
    foliage(c, x, y - height * 0.62, height * 0.42, colour, light)


def cypress(c: Canvas, x: float, y: float, height: float, colour: str, light: str) -> None:
    with c.at(x, y, height / 100, c.jitter(2)):
        c.line("M0 0V-10", "#4b3446", 3)
        c.fill(
            "M0-5C-19-8-12-60 0-100C12-60 19-8 0-5Z", c.across(shade(colour), colour, mix(colour, light, 0.6))
        )
        for level in steps(-14, -72, 9):
            c.line(f"M{c.jitter(7 + level / 16):.0f} {level:.0f}q2-3 1-7", light, 1.2, 0.35)


def blossom(c: Canvas, x: float, y: float, radius: float, colour: str, heart: str) -> None:
    start = c.between(0, 72)
    for petal in range(5):
        c.dot(
            *polar(x, y, radius * 0.56, start + petal * 72), radius * 0.46, tint(colour, c.between(0, 0.25))
        )
    c.dot(x, y, radius * 0.22, heart)


def bough(c: Canvas, line: list[Point], thickness: float, bark: str) -> None:
    """A limb that tapers along `line`."""
    for i, width in enumerate(steps(thickness, thickness / 6, len(line) - 1)):
        c.line(trace(line[i : i + 2]), bark, width)
