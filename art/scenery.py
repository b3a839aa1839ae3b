"""Sky, land and water that several pictures share."""

from itertools import pairwise

from art.canvas import Canvas
from art.colour import fade, mix, shade, tint
from art.geometry import Point, steps, trace, under


def rays(c: Canvas, x: float, y: float, bearings: list[float], colour: str, opacity: float) -> None:
    """Draws beams of uneven width, which cross each tile at a different angle."""
    for bearing in bearings:
        half = c.between(40, 130)
        with c.at(x, y, turn=bearing + c.jitter(2)):
            beam = trace([(0, 0), (-half, -2100), (half, -2100)])
            c.fill(beam, c.down(fade(colour), fade(colour, 0.6), colour), opacity * c.between(0.6, 1))


def orb(c: Canvas, x: float, y: float, radius: float, core: str, halo: str) -> None:
    """Draws a sun or a moon with its halo."""
    c.glow(x, y, radius * 6, halo, 0.85)
    for ring in (2.3, 1.75, 1.32):
        c.dot(x, y, radius * ring, core, 0.13)
    c.dot(x, y, radius, c.down(core, mix(core, halo, 0.45)))


def puffs(c: Canvas, reach: float, rise: float) -> str:
    """The SVG path of a cloud's outline, with its base on y = 0."""
    summit, path = c.jitter(0.5), ""
    for t in steps(-1, 1, 13):
        swell = (1 + t) / (1 + summit) if t < summit else (1 - t) / (1 - summit)
        r = 9 + swell**0.7 * c.between(10, 28)
        x, y = t * reach + c.jitter(6), 3 - swell * rise * c.between(0.6, 1)
        path += f"M{x - r * 1.3:.0f} 0V{y:.0f}a{r * 1.3:.0f} {r:.0f} 0 0 1 {r * 2.6:.0f} 0V0Z"
    return path


def billow(c: Canvas, x: float, y: float, width: float, colour: str) -> None:
    """Draws a thin cloud that fades downwards. Many of them keep a sky from being one flat colour."""
    with c.at(x, y, width / 300, squash=0.85):
        c.fill(puffs(c, 140, 56), c.down(colour, fade(colour, 0.7), fade(colour)))


def cloud(c: Canvas, x: float, y: float, width: float, top: str, base: str) -> None:
    """Draws a cloud with a flat base, so that any tile of it shows which way is up."""
    with c.at(x, y, width / 400), c.inside("M-300 0V-300H300V0Z"):
        for bank, (reach, rise) in enumerate(((150, 76), (175, 44), (200, 12))):
            heap, crown = puffs(c, reach, rise), mix(top, base, bank * 0.26)
            with c.at(0, -3):
                c.fill(heap, tint(crown, 0.28))
            c.fill(heap, c.down(crown, mix(top, base, 0.6 + bank * 0.2)))
    for drop in (0, 0.03):
        c.oval(x + c.jitter(width / 8), y + width * drop, width * (0.56 - drop * 7), width / 110, base)


def bird(c: Canvas, x: float, y: float, size: float, colour: str, tips: str) -> None:
    """A bird in flight, `size` from wing tip to wing tip."""
    with c.at(x, y, size / 100, c.jitter(16), c.chance(0.3), c.between(0.75, 1.15)):
        c.fill(
            "M2 2Q8-26 24-28Q38-30 50-24Q30-22 24-16Q16-6 12 4Z", c.across(shade(colour, 0.2), colour, tips)
        )
        c.fill("M8 4Q-4-26-20-29Q-38-30-54-18Q-32-21-22-15Q-12-8-8 6Z", c.across(tips, colour, colour))
        c.fill("M-26 8L-12 3Q4-3 16-2Q22-5 25 0L32 2L24 4Q10 14-10 9L-22 14Z", colour)


def jagged(c: Canvas, line: list[Point], roughness: float, passes: int = 3) -> list[Point]:
    """Adds random points to a line, to make it rough."""
    for _ in range(passes):
        broken = [line[0]]
        for (ax, ay), (bx, by) in pairwise(line):
            broken += [((ax + bx) / 2, (ay + by) / 2 + c.jitter(roughness)), (bx, by)]
        line, roughness = broken, roughness * 0.55
    return line


def mountains(c: Canvas, peaks: list[Point], floor: float, colour: str, mist: str) -> None:
    """A range lit from the left, whose foot dissolves in mist."""
    outline = under(jagged(c, peaks, 14), floor)
    c.fill(outline, c.down(colour, mix(colour, mist, 0.85)))
    with c.inside(outline):
        for (x, y), (next_x, next_y) in pairwise(peaks):
            if next_y > y:
                spur = [(x + c.jitter(26) + (level - y) * 0.2, level) for level in steps(y + 30, floor, 6)]
                face = trace([(x, y - 30), *spur, (next_x + 50, floor), (next_x, next_y - 40)])
                c.fill(face, c.down(shade(colour, 0.3), fade(colour)), 0.7)


def wavelet(c: Canvas, x: float, y: float, size: float, crest: str, trough: str) -> None:
    """A run of scallops whose points always face up."""
    count = c.random.randint(2, 4)
    crests = "".join(f"q{c.between(24, 34):.0f} 15 50 {c.jitter(3):.0f}" for _ in range(count))
    with c.at(x - count * size / 2, y, size / 50, squash=c.between(0.8, 1.1)):
        c.fill(
            f"M-30 12q20-2 30-12{crests}q10 10 34 12q{-count * 25 - 32} 50 {-count * 50 - 64} 0Z",
            c.down(fade(trough, 0.9), fade(trough)),
        )
        for i in (0, 1):
            c.line(f"M-22 10q14-2 22-10{crests}q8 8 22 10", crest, 5 - 3 * i, 0.3 + 0.4 * i)


def glitter(c: Canvas, x: float, top: float, bottom: float, width: float, colour: str) -> None:
    """Draws the broken reflection of a light on water."""
    for y in steps(top, bottom, int((bottom - top) / 3.5)):
        near = (y - top) / (bottom - top)
        offset = c.random.gauss(0, width * (0.3 + near * 0.5))
        c.oval(
            x + offset,
            y,
            width * c.between(0.1, 0.5),
            1.2 + near * 3,
            colour,
            c.between(0.4, 1) * (1 - near * 0.7),
        )


def person(c: Canvas, x: float, y: float, height: float, coat: str) -> None:
    with c.at(x, y, height / 40, flip=c.chance(0.5)):
        c.line("M-2-13L-3 0M2-13L4 0", shade(coat, 0.8), 3)
        c.fill("M-7-11L-4-30Q0-33 4-30L7-11Z", c.across(shade(coat), coat))
        c.dot(0, -35, 4, "#e8ab84")
        c.fill("M-8-36Q0-45 8-36Z", shade(coat, 0.6))
