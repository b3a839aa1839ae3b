"""Hot-air balloons over patchwork fields and a river at dawn."""

import math
from collections.abc import Callable
from itertools import pairwise

from art.canvas import Canvas
from art.colour import fade, mix, palette, ramp, shade, tint
from art.geometry import Point, arch, height_at, points, smooth, steps, trace, under
from art.plants import blossom, cypress, foliage, leaf, tree
from art.scenery import billow, bird, cloud, mountains, orb, person, rays, wavelet

SUN = (620, 590)
MIST, CREAM, INK, LIGHT = "#f8cdb0", "#fff1d8", "#33294f", "#ecd870"
CROPS = palette("#86ad4c #e9bc4c #4f9158 #bcc658 #d98c48 #2f7a5e #f2d67c #9378bc #68a45c")
WOODS = palette("#2c6a55 #3f8250 #24595a #5c8f45 #c8702f")
SCHEMES = [
    palette("#d93f3f #f47c38 #fbc04a #fff1d8 #2a9d9a #22578a"),
    palette("#1f7f8c #fff1d8 #f2b03e #fff1d8"),
    palette("#c73866 #f2788a #ffd6b0 #7a3f8f"),
    palette("#24508f #58a6cf #fff1d8 #ee6a48"),
    palette("#f5b338 #ee7a35 #c23b3e #fff1d8"),
    palette("#d93f3f #fff1d8"),
    palette("#5c4499 #f5b338 #fff1d8 #3aa69a"),
]
# Each picks a colour for the panel at (gore, band).
PATTERNS: list[Callable[[int, int], int]] = [
    lambda gore, band: (band + abs(gore % 4 - 2) - 1) // 2,
    lambda gore, band: gore,
    lambda gore, band: (gore + band) // 2,
    lambda gore, band: band // 2,
    lambda gore, band: gore % 2 + (2 if 7 <= band < 10 else 0),
]
# x, y, radius, scheme and pattern, from the farthest to the nearest.
FLIGHT = (
    (470, 610, 22, 5, 3), (800, 410, 26, 4, 3), (720, 510, 30, 3, 0), (110, 395, 30, 6, 3),
    (2100, 500, 30, 4, 1), (1330, 600, 32, 4, 1), (930, 530, 34, 5, 1), (2330, 640, 36, 5, 3),
    (410, 470, 38, 2, 3), (1400, 90, 40, 2, 1), (720, 90, 42, 1, 3), (2060, 70, 44, 4, 3),
    (90, 560, 48, 3, 1), (1080, 950, 48, 3, 2), (660, 320, 52, 6, 1), (1290, 380, 58, 3, 3),
    (2110, 720, 62, 6, 2), (1150, 720, 70, 5, 1), (330, 860, 104, 2, 4), (2190, 1060, 112, 4, 0),
    (2250, 270, 118, 2, 2), (1010, 230, 138, 4, 4), (700, 1040, 140, 1, 1), (300, 210, 150, 3, 0),
    (1700, 430, 315, 0, 0),
)  # fmt: skip
CLOUDS = (
    (90, 90, 420), (560, 130, 460), (1180, 70, 420), (1720, 60, 480), (2300, 100, 440), (80, 400, 380),
    (720, 270, 380), (1340, 260, 480), (2060, 250, 400), (480, 450, 320), (1040, 480, 460),
    (2200, 520, 560), (1480, 540, 400), (200, 610, 360), (760, 600, 260), (540, 636, 230),
)  # fmt: skip
# Each bank, from the source to the foot of the picture.
LEFT_BANK = smooth(points("800,792 620,830 1060,880 1400,950 880,1090 1130,1230 1300,1340 900,1480 760,1620"))
RIGHT_BANK = smooth(
    points("830,792 720,826 1160,862 1620,950 1110,1096 1420,1200 1740,1340 1440,1510 1460,1620")
)
RIVER = trace([*LEFT_BANK, *reversed(RIGHT_BANK)]) + "Z"


def draw() -> str:
    c = Canvas(2400, 1600, seed=5)
    sky(c)
    c.reseed(2)
    fields(c)
    river(c)
    countryside(c)
    viaduct(c)
    foreground(c)
    for x, y, radius, scheme, pattern in FLIGHT:
        with c.haze(MIST, 0.36 - radius / 220), c.at(x, y, radius / 100, c.jitter(2)):
            balloon(c, SCHEMES[scheme], PATTERNS[pattern])
    return c.svg()


def sky(c: Canvas) -> None:
    c.rect(0, 0, 2400, 800, c.down(*palette("#3f86b4 #7db8cc #cfd8cc #ffd8a4 #ffb88c")))
    c.glow(2400, 100, 1500, "#54509e", 0.85)
    rays(c, *SUN, steps(-75, 88, 14), "#fff3c4", 0.36)
    for bx, by in c.scatter(0, 30, 2420, 690, 86):
        tone = ramp(palette("#d4e8ec #fff0dc #fff0dc #f09c90 #e8848c"), by / 690 + c.jitter(0.15))
        billow(c, bx, by, c.between(180, 300) - by / 8, mix(tone, "#c894c8", (bx - 1100) / 1500))
    orb(c, *SUN, 80, "#fffdf0", "#ffe29a")
    for x, y, width in CLOUDS:
        away = math.dist((x, y), SUN) / 1800
        top = ramp(palette("#fff6dc #ffe6d4 #f6c8cc #dcb0d0"), away)
        cloud(c, x, y, width, top, ramp(palette("#ec806c #dc8898 #a98cbc #7a70b0"), away))
    for place in points("70,130 520,70 560,390 540,490 625,510 1050,500 1130,545 1180,400 1260,170 1700,50"):
        bird(c, *place, c.between(50, 76), "#474478", INK)
    far = "-20,660 150,610 330,690 470,650 640,680 880,630 1020,680 1210,570 1400,680 1620,600 1850,660"
    mountains(c, points(f"{far} 2060,550 2240,640 2420,560"), 790, "#7860ac", MIST)
    near = "-20,700 200,750 380,722 700,770 1000,720 1240,760 1500,690 1720,750 1950,680 2160,740"
    mountains(c, points(f"{near} 2300,690 2420,720"), 830, "#4468a0", "#f0d0b8")
    for tx in steps(0, 2400, 150):
        with c.haze(MIST, 0.2):
            cypress(c, tx + c.jitter(8), 812, 36 + 22 * math.sin(tx / 70) + c.jitter(12), "#3c6884", MIST)


def ground(across: float, depth: float) -> Point:
    """Project the rolling plain; `depth` runs from 0 at the horizon to 1 at the picture's foot."""
    x = 1200 + (across + 0.9 * math.sin(depth * 5)) * (70 + 300 * depth)
    swell = math.sin(x / 250 + depth * 7) + 0.5 * math.sin(x / 140 - depth * 4)
    return x, 785 + 850 * depth**1.6 + swell * (7 + 40 * depth)


def field(c: Canvas, left: float, right: float, far: float, near: float) -> None:
    def edge(a: Point, b: Point) -> list[Point]:
        return [ground(u, v) for u, v in zip(steps(a[0], b[0], 9), steps(a[1], b[1], 9), strict=True)]

    corners = [(left, far), (right, far), (right, near), (left, near), (left, far)]
    outline = trace(point for a, b in pairwise(corners) for point in edge(a, b))
    crop = c.pick_evenly(CROPS)
    c.fill(outline, c.down(tint(crop, 0.25), shade(crop, 0.14)))
    lengthwise = [edge((u, far), (u, near)) for u in steps(left, right, 12)]
    crosswise = [edge((left, v), (right, v)) for v in steps(far, near, 8)]
    furrows = "".join(map(trace, c.pick([lengthwise, lengthwise, crosswise])))
    c.line(furrows, shade(crop, 0.4), 1 + near * 6, c.pick([0.15, 0.4, 0.5]))
    c.line(outline, WOODS[0], 1 + near * 6)
    for x, y in edge(corners[0], corners[1]) if c.chance(0.6) else []:
        foliage(c, x, y - 4, (7 + far * 14) * c.between(0.8, 1.3), WOODS[0], LIGHT)


def mist_at(y: float) -> float:
    """How much mist lies between the eye and the ground at `y`."""
    return 0.42 * math.pow(max(0, (1500 - y) / 720), 2.4)


def fields(c: Canvas) -> None:
    c.rect(0, 800, 2400, 800, c.down(MIST, CROPS[2]))
    for far, near in pairwise(steps(0, 1.1, 11)):
        left = -19.0
        while left < 19:
            right = left + c.between(0.7, 1.5) * (1.7 - far)
            if ground(right, near)[0] > -300 and ground(left, near)[0] < 2700:
                with c.haze(MIST, mist_at(785 + 850 * far**1.6)):
                    field(c, left, right, far, near)
            left = right
    c.glow(SUN[0], 820, 900, "#ffd080", 0.45, 0.4)
    c.glow(2400, 1300, 900, "#2a4a8a", 0.45, 0.6)


def river(c: Canvas) -> None:
    c.line(trace(LEFT_BANK[12:]) + trace(RIGHT_BANK[12:]), c.down(fade(LIGHT), "#3f7256", "#24595a"), 20)
    c.fill(RIVER, c.down(*palette("#fff2c8 #fbcfae #9cc6d0 #4fa0c0 #2a6ca4")))
    with c.inside(RIVER):
        for x, y in c.scatter(760, 900, 1700, 1610, 34):
            wavelet(c, x, y, (y - 740) / 26, CREAM, mix("#d8a8b0", "#24568f", (y - 900) / 500))
    for place in points("1260,1500 1470,1410 1100,1110 1050,1575 1380,965"):
        with c.at(*place, (place[1] - 700) / 700):
            c.fill("M0-14V-96Q-34-60-44-14ZM5-14V-84Q30-50 36-14Z", c.across(CREAM, "#e8806c"))
            c.fill("M-46-9H46L32 6H-36Z", "#b93b3e")


def viaduct(c: Canvas) -> None:
    with c.at(1350, 1262):
        arches = "".join(arch(x, 40, 66, 92) for x in steps(-405, 405, 10))
        # Wound against the arches, so that they are holes.
        c.fill(f"M-470 40H470V-72H-470Z{arches}", c.down("#f0b488", "#8c5468"))
        c.line(arches.replace("Z", ""), "#6c405c", 3, 0.6)
        c.line("M-470-72H470", CREAM, 7)
        train(c)
        # Woods hide where the line runs on.
        for x, y in points("-520,-10 -470,20 -560,40 -490,66 480,0 540,20 590,50 490,64"):
            tree(c, x, y, c.between(115, 140), c.pick_evenly(WOODS), LIGHT)


def train(c: Canvas) -> None:
    for i in range(9):
        c.dot(-168 + i * 24, -132 - i**0.7 * 12, 7 + i * 2, CREAM, 0.9 - i * 0.08)
    c.fill("M-184-82v-22h8v-16h10v16h28v-14h26v36Z", "#22456a")
    for x in (-106, -32, 42, 116):
        c.rect(x, -112, 68, 30, "#b93b3e")
        c.line(f"M{x}-113h68", INK, 5)
        for pane in range(4):
            c.rect(x + 6 + pane * 15, -105, 10, 11, "#ffe9a8")
    for axle in steps(-174, 174, 15):
        c.dot(axle, -80, 5, INK)


def cottage(c: Canvas, x: float, y: float, scale: float, steeple: bool = False) -> None:
    tiles = c.pick(palette("#c24e3a #d9703e #8f4050 #4a5a86"))
    with c.at(x, y, scale):
        c.fill("M-36 0H56L96 12H0Z", INK, 0.25)
        if steeple:
            c.rect(22, -100, 30, 100, c.across(CREAM, "#c9a8b0"))
            c.fill("M18-100L37-160L56-100Z", tiles)
            c.fill(arch(37, -72, 11, 20), INK)
        c.fill("M-36 0V-34L-17-58L2-34V0Z", CREAM)
        c.rect(2, -34, 54, 34, "#d4b0ac")
        c.fill("M-18-60H42L61-32H1ZM22-58v-13h8v13Z", c.across(tiles, shade(tiles)))
        c.line("M-39-31L-18-59", tiles, 4)
        c.fill(
            arch(-17, 0, 12, 22) + arch(-17, -32, 7, 10) + arch(16, -10, 9, 15) + arch(40, -10, 9, 15), INK
        )


def is_in_river(x: float, y: float) -> bool:
    left, right = (height_at([(b, a) for a, b in bank], y) for bank in (LEFT_BANK, RIGHT_BANK))
    return left - 40 < x < right + 40 or (1030 < x < 1680 and 1150 < y < 1330)


def countryside(c: Canvas) -> None:
    villages = points("1880,1130 480,1240 1950,890 130,930 600,880 1980,1440")
    for x, y in c.scatter(0, 815, 2400, 1600, 38):
        scale = (y - 590) / 780
        village = min(math.dist((x, y * 2), (vx, vy * 2)) for vx, vy in villages)
        if is_in_river(x, y):
            continue
        with c.haze(MIST, mist_at(y) * 0.6):
            if c.chance(0.6 if village < 130 * scale + 40 else 0.03):
                cottage(c, x, y, scale, steeple=village < 50)
            elif c.chance(0.1 + 0.5 * mist_at(y) + 0.4 * (math.sin(x / 130) * math.sin(y / 60) > 0.5)):
                c.oval(x + 36 * scale, y + 4, 50 * scale, 8 * scale, INK, 0.25)
                c.pick([tree, tree, cypress])(c, x, y, c.between(65, 105) * scale, c.pick(WOODS), LIGHT)


def sheep(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y, c.between(0.9, 1.2), flip=c.chance(0.5)):
        c.line("M-12 0v-12M-6 1v-12M8 0v-12M13 1v-12", INK, 3)
        for bearing in steps(0, 5.6, 9):
            c.dot(13 * math.cos(bearing), 6 * math.sin(bearing) - 20, 9, mix("#d8c4c0", CREAM, bearing / 4))
        c.oval(24, -24, 8, 6, INK)


def windmill(c: Canvas) -> None:
    c.fill("M-48 0L-28-160H28L48 0Z", c.across(CREAM, CREAM, "#a88ca8"))
    c.fill("M-36-158Q-28-204 0-208Q28-204 36-158Z", c.across("#d9603e", "#8f3448"))
    c.fill(arch(0, 0, 24, 42) + arch(0, -70, 14, 24), INK)
    for bearing in (25, 115, 205, 295):
        with c.at(0, -168, turn=bearing):
            c.rect(2, -140, 30, 112, CREAM, 0.9)
            c.line("M0 0V-144M32-140v112" + "".join(f"M0 {y}h32" for y in range(-140, -20, 16)), "#6a3c46", 3)


def foreground(c: Canvas) -> None:
    brow = smooth(points("-20,1370 200,1350 480,1450 760,1560 860,1620"))
    c.fill(under(brow, 1620), c.down("#a4bc50", "#3f8250", "#1f5550"))
    for x, y in c.scatter(0, 1380, 800, 1600, 24):
        if y > height_at(brow, x) + 16:
            c.line(f"M{x:.0f} {y:.0f}l-6-11m6 11v-15m0 15l7-10", c.pick([LIGHT, WOODS[0]]), 2, 0.6)
    with c.at(200, 1420, 1.1):
        windmill(c)
    for x, y in points("60,1450 330,1465 430,1500 520,1515 150,1490"):
        sheep(c, x, y)
    for x, y in c.scatter(0, 1520, 2400, 1640, 21):
        if (x < 760 and y > 1530 + x / 14) or (x > 1560 and y > 1620 - (x - 1560) / 8):
            for bearing in (-30, 4, 34):
                leaf(c, x, y + 30, c.between(40, 70), bearing, c.pick(WOODS[:4]), 0.45)
            blossom(c, x, y - 24, c.between(7, 15), c.pick(["#e5483c", "#e5483c", CREAM, "#f5b338"]), INK)


def seam(gore: float, band: float) -> Point:
    """A point on the envelope: a sphere above, drawn in to the throat below."""
    latitude = band / 10 * 2.1
    radius, y = 100 * math.sin(latitude), -96 * math.cos(latitude)
    if band > 10:
        taper = (band - 10) / 4
        radius, y = 86.3 - 56 * taper - 10 * taper**2, 48.5 + 78 * taper
    longitude = (gore / 14 - 0.5) * math.pi
    return radius * math.sin(longitude), y - radius * 0.13 * math.cos(longitude)


def panel(left: float, right: float, top: float, bottom: float) -> str:
    down = [seam(left, band) for band in steps(top, bottom, 2 + int(3 * (bottom - top)))]
    up = [seam(right, band) for band in steps(bottom, top, len(down))]
    return trace(down + up) + "Z"


def balloon(c: Canvas, colours: list[str], pattern: Callable[[int, int], int]) -> None:
    c.line("M-19 124L-12 156M19 124L12 156M-7 124L-5 156M7 124L5 156", INK, 0.9)
    for x in (-7, 6):
        person(c, x, 166, 20, c.pick(colours))
    c.fill("M-15 156H15L12 177H-12Z", c.across("#dca05a", "#7a4640"))
    c.line("M-14 162H14M-13 167H13M-13 172H13M-7 157v19M0 157v19M7 157v19", "#5a3440", 0.6, 0.6)
    c.line("M-15 156H15", "#5a3440", 3)
    for gore in range(14):
        for band in range(14):
            cloth, patch = colours[pattern(gore, band) % len(colours)], panel(gore, gore + 1, band, band + 1)
            lit = tint(cloth, (5 - gore) * 0.05) if gore < 5 else shade(cloth, ((gore - 5) / 8) ** 1.6 * 0.5)
            c.fill(patch, lit)
            c.line(patch, lit, 0.5)
        c.fill(panel(gore, gore + 1, 0, 14), c.across("#ffffff30", "#ffffff00", "#221a5238"))
    c.glow(-40, -46, 52, CREAM, 0.45)
    c.oval(0, 126, 20.5, 4, shade(colours[0], 0.5))
    c.glow(0, 120, 46, "#ffd070", 0.85)
    c.fill("M0 146Q-7 138 0 122Q7 138 0 146Z", "#fff6c8")
