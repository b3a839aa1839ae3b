"""A mountain town of pagodas and waterfalls on a festival night."""

import math
from itertools import pairwise

from art.canvas import Canvas
from art.colour import fade, mix, palette, ramp, shade, tint
from art.geometry import arch, points, rope, smooth, steps, trace
from art.plants import blossom, bough, foliage
from art.scenery import billow, bird, cloud, glitter, orb, person, wavelet

MOON, SHORE = (930, 330), 1690
GOLD, PAPER, RED, INK, MIST = "#ffc460", "#fff2c4", "#d8403c", "#1c1c4c", "#a8a0e0"
ROOFS = palette("#1c5470 #283c7c #24687c #4c3478")


def draw() -> str:
    c = Canvas(1400, 2100, seed=6)
    sky(c)
    heights(c)
    c.rect(0, SHORE, 1400, 2100 - SHORE, c.down("#5c8cc4", "#28589c", "#24286c"))
    with c.reflected(SHORE, 0.95):
        waterfront(c)
    lake(c)
    sky_lanterns(c)
    strings(c)
    blossom_bough(c)
    return c.svg()


def sky(c: Canvas) -> None:
    c.rect(0, 0, 1400, SHORE, c.down(*palette("#181e64 #343c98 #9868bc #f4acb4 #6c6cb8 #3c4c94")))
    c.glow(1400, 0, 800, "#1484a4", 0.85)
    for x, y in c.scatter(0, 0, 1400, 640, 34):
        c.dot(x, y, c.between(0.8, 2.6), PAPER, c.between(0.4, 1))
    orb(c, *MOON, 165, "#fffbe4", "#78a4ec")
    for x, y in c.scatter(0, 50, 1400, 860, 72):
        if math.dist((x, y - 30), MOON) > 190:
            billow(
                c,
                x,
                y,
                c.between(140, 230),
                ramp(palette("#7484dc #b8a8ec #f8c0d8"), y / 760 + c.jitter(0.2)),
            )
    c.dot(*MOON, 165, c.down("#fffdf0", "#ffe8b8"))
    for dx, dy, radius in ((-60, -50, 38), (50, 20, 48), (-30, 80, 24), (50, -90, 18), (-104, 24, 15)):
        c.dot(MOON[0] + dx, MOON[1] + dy, radius, "#c4c0dc", 0.28)
    for x, y, width in (
        (620, 110, 360),
        (1260, 150, 380),
        (130, 400, 380),
        (640, 400, 340),
        (1060, 405, 440),
        (800, 600, 380),
        (1080, 550, 240),
    ):
        cloud(c, x, y, width, mix("#a4b4ec", "#fce0e4", y / 560), mix("#343c98", "#7c54ac", y / 600))
    for x, y in points("725,300 825,320 925,280 1015,250"):
        bird(c, x, y, 88, "#3c3c84", INK)


def pine(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale, flip=c.chance(0.5)):
        c.line("M0 0Q-12-30 6-52T8-92M2-48L-26-58M0-30L34-40", INK, 5)
        for px, py in ((34, -38), (-26, -56), (20, -70), (4, -90)):
            pad = f"M{px - 30} {py}q2-12 14-12q6-12 18-8q12-3 15 8q12 1 13 12Z"
            c.fill(pad, c.down("#5cc0ac", "#14506c"))


def crag(c: Canvas, x: float, top: float, half: float, height: float, rock: str) -> None:
    """A limestone tower, moonlit on its right."""
    profile = ((0.5, 0), (0.78, 0.03), (0.8, 0.2), (0.98, 0.3), (0.96, 0.55), (1.2, 0.7), (1.3, 1))
    left, right = (
        [(x + side * half * (w + c.jitter(0.07)), top + d * height) for w, d in profile] for side in (-1, 1)
    )
    outline = trace(smooth([*reversed(left), *right], 2)) + "Z"
    c.fill(outline, c.across(shade(rock, 0.45), rock, mix(rock, "#c0e4f4", 0.4)))
    with c.inside(outline):
        for px, py in c.scatter(x - half * 1.2, top, x + half * 1.2, top + height, 44):
            wide, long = c.between(14, 34), c.between(60, 150)
            face = c.pick([INK, INK, "#c0d4f8"])
            c.fill(arch(px, py + long, wide, long), c.down(fade(face, 0.34), fade(face)))
        for px, py in c.scatter(x - half, top + 90, x + half, top + height * 0.7, 105):
            foliage(c, px, py, 22, "#1c647c", "#74d0b4")
            pine(c, px, py, c.between(0.5, 0.75))
        c.rect(
            x - half * 1.4, top + height * 0.4, half * 2.8, height * 0.6, c.down(fade(MIST), fade(MIST, 0.55))
        )
    for px in steps(x - half * 0.66, x + half * 0.66, int(half / 16)):
        foliage(c, px, top + 10 + c.jitter(6), c.between(18, 30), "#1c647c", "#74d0b4")
    for px, py in (left[2], right[2], left[4], right[4]):
        pine(c, px + (x - px) * 0.1, py + 20, c.between(0.55, 0.9))


def lantern(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    c.glow(x, y + radius, radius * 3.2, "#ff9c50", 0.6)
    with c.at(x, y, radius / 20):
        c.line("M0-4V52", GOLD, 1.2)
        c.fill("M-2 44h4l2 18h-8Z", RED)
        c.oval(0, 20, 21, 18, c.down(shade(colour, 0.12), colour, mix(colour, GOLD, 0.5)))
        c.glow(0, 23, 20, PAPER, 0.95)
        c.line("M0 2Q-30 20 0 38Q30 20 0 2Q-12 20 0 38Q12 20 0 2", shade(colour), 0.6, 0.55)
        c.fill("M-8 0h16v4h-16ZM-8 36h16v4h-16Z", "#6c2c3c")


def eaves(c: Canvas, half: float, y: float, tiles: str) -> None:
    ridge, tip = half * 0.6, half + 26
    outline = f"M{-tip} {y - 14}Q{-ridge - 8} {y - 10} {-ridge} {y - 36}"
    outline += f"H{ridge}Q{ridge + 8} {y - 10} {tip} {y - 14}"
    lip = f"Q{tip - 8} {y + 2} {half - 10} {y + 2}H{10 - half}Q{8 - tip} {y + 2} {-tip} {y - 14}"
    c.fill(outline + lip, c.down(mix(tiles, "#a8dcf0", 0.5), tiles, shade(tiles)))
    for t in steps(-1, 1, int(half / 4)):
        c.line(f"M{t * ridge:.0f} {y - 34}Q{t * ridge:.0f} {y - 12} {t * half:.0f} {y}", INK, 1, 0.35)
    c.line(f"M{tip} {y - 14}{lip}", GOLD, 2.2)
    for side in (-1, 1):
        lantern(c, side * (tip - 7), y - 2, 6, RED)


def hall(c: Canvas, x: float, y: float, scale: float, half: float, storeys: int) -> None:
    """A house, or with enough storeys a pagoda."""
    tiles, timber = c.pick(ROOFS), c.pick([RED, "#a83444", "#7c3448"])
    c.glow(x, y - storeys * 30 * scale, (half + storeys * 36) * scale * 1.3, "#ff9c60", 0.5)
    with c.at(x, y, scale):
        c.rect(-half - 8, 0, half * 2 + 16, 14, c.down("#b494b4", "#4c4484"))
        for storey in range(storeys):
            reach, floor = round(half * (1 - storey * 0.115)), -storey * 66
            c.rect(-reach, floor - 46, reach * 2, 46, timber)
            bays = max(2, int(reach / 12))
            for px in steps(13 - reach, reach - 13, bays):
                c.rect(px - 8, floor - 38, 16, 30, c.down("#f88c3c", c.pick([PAPER, GOLD])))
                c.line(f"M{px:.0f} {floor - 38}v30m-8-20h16", timber, 1.2)
            c.line(f"M{-reach - 5} {floor - 10}H{reach + 5}", shade(timber), 2.5)
            eaves(c, reach, floor - 44, tiles)
        if storeys > 2:
            c.line(f"M0 {-storeys * 66 - 14}v-52m-5 16h10m-12 10h14m-16 10h18", GOLD, 3.5)


def waterfall(c: Canvas, x: float, top: float, bottom: float, half: float) -> None:
    """Water that falls in steps, each wider than the last and white at its foot."""
    levels = steps(top, bottom, 4)
    for step, (lip, foot) in reversed(list(enumerate(pairwise(levels)))):
        wide, drop = half * (0.8 + step * 0.25), foot - lip
        with c.at(x + c.jitter(half / 5), lip):
            sheet = (
                f"M{-wide - 8} {drop}Q{-wide - 8} 0 {8 - wide} 0H{wide - 8}Q{wide + 8} 0 {wide + 8} {drop}Z"
            )
            c.fill(sheet, c.down("#2c7cc4", "#74d0e8", "#ecfcff"))
            for across in steps(6 - wide, wide - 6, int(wide / 3)):
                streak = f"M{across:.0f} {c.between(6, drop / 2):.0f}l{across / 20:.0f} {drop * 0.45:.0f}"
                c.line(streak, c.pick(["#ffffff", "#ffffff", "#3c88c8"]), c.between(1.5, 4), 0.55)
            c.glow(0, drop, wide * 2.4, "#d8f8ff", 0.6, 0.5)
            for across in steps(-wide - 8, wide + 8, int(wide / 2.5)):
                c.dot(across, drop + c.jitter(9), c.between(7, 15), c.down("#ffffff", "#a4d4f0"))


def bridge(c: Canvas, left: float, right: float, y: float, rise: float) -> None:
    deck = rope((left, y), (right, y), -rise, int((right - left) / 24))
    soffit = rope((right - 14, y + 50), (left + 14, y + 50), -rise - 24)
    c.fill(trace([*deck, (right, y + 50), *soffit, (left, y + 50)]), c.down("#f06c48", "#8c2848"))
    for px, py in deck[2:-2:2]:
        person(c, px + c.jitter(8), py, 40, c.pick([PAPER, GOLD, "#f490b4", "#5cc0ac"]))
    posts = "".join(f"M{px:.0f} {py:.0f}v-26" for px, py in deck)
    c.line(posts + trace((px, py - 20) for px, py in deck), RED, 4)
    c.line(trace(deck), GOLD, 3)
    for px, py in deck[1::3]:
        lantern(c, px, py + 16, 8, "#ff8c3c")


def cherry(c: Canvas, x: float, y: float, radius: float) -> None:
    c.line(f"M{x} {y}q-8-20 0 {-radius}", INK, 6)
    foliage(c, x, y - radius * 1.1, radius, "#d45c9c", "#ffe0e4")


def heights(c: Canvas) -> None:
    for x, top, half, haze in (
        (560, 590, 70, 0.72),
        (1000, 660, 80, 0.72),
        (30, 520, 80, 0.6),
        (1350, 570, 90, 0.6),
        (770, 730, 85, 0.5),
    ):
        with c.haze("#8468c0", haze - 0.2):
            crag(c, x, top, half, 640, "#4c54a4")
            hall(c, x, top, 0.42, 44, 3)
    crag(c, 290, 680, 200, 720, "#5450a4")
    waterfall(c, 385, 700, 1090, 34)
    hall(c, 260, 675, 0.98, 72, 5)
    cherry(c, 410, 690, 44)
    cherry(c, 280, 810, 36)
    for ledge in steps(190, 290, 5):
        foliage(c, ledge, 950, 26, "#1c647c", "#74d0b4")
    hall(c, 240, 930, 0.62, 62, 2)
    crag(c, 1170, 860, 210, 640, "#3c64a4")
    hall(c, 1130, 855, 0.85, 84, 2)
    cherry(c, 1290, 870, 52)
    for x, y, width in ((80, 960, 340), (700, 930, 380), (1330, 1090, 300), (900, 1080, 320)):
        cloud(c, x, y, width, "#f8d8e8", "#9888d0")
    crag(c, 710, 1160, 250, 560, "#34548c")
    waterfall(c, 720, 1165, 1670, 82)
    bridge(c, 390, 1030, 1130, 90)
    crag(c, 190, 1130, 290, 580, "#483c8c")
    crag(c, 1230, 1150, 290, 560, "#245484")
    for x, y, scale, half, storeys in (
        (90, 1130, 0.75, 60, 2), (300, 1130, 0.8, 74, 1), (1090, 1150, 0.75, 60, 1), (1290, 1300, 0.9, 62, 4),
        (400, 1310, 0.8, 56, 2), (190, 1330, 0.85, 80, 1), (1040, 1350, 0.85, 70, 2), (20, 1400, 0.9, 60, 2),
        (300, 1490, 0.9, 70, 2), (1190, 1490, 0.9, 84, 1), (1390, 1500, 0.9, 56, 2),
    ):  # fmt: skip
        for dx in steps(-half, half, 4):
            foliage(c, x + dx, y + 24, 34, "#18546c", "#5cb8a4")
        hall(c, x, y, scale, half, storeys)
        cherry(c, x + c.pick([-1, 1]) * (half + 30), y + 40, c.between(32, 46))


def waterfront(c: Canvas) -> None:
    for left in (0, 940):
        c.rect(left, 1640, 460, SHORE - 1640, c.down("#9474a4", "#343070"))
        for x in steps(left + 40, left + 420, 6):
            c.fill(arch(x, SHORE, 40, 34), INK)
    for x, half, storeys in ((100, 76, 2), (350, 68, 1), (1030, 58, 2), (1270, 86, 1)):
        hall(c, x, 1630, 1.05, half, storeys)
    for x, y in points("540,1690 880,1690"):
        pine(c, x, y, 0.7)
    sampan(c, 740, SHORE - 2, 0.62, flip=True)
    bridge(c, 450, 950, 1640, 110)


def sampan(c: Canvas, x: float, y: float, scale: float, flip: bool) -> None:
    glitter(c, x + (-84 if flip else 84) * scale, y, y + 90, 34, GOLD)
    with c.at(x, y, scale, flip=flip):
        person(c, -66, -12, 62, RED)
        c.line("M-58-56L-104 22M62-14Q70-84 88-78", "#e0a470", 2.4)
        c.fill("M-40-12Q-40-62-8-62H24Q50-60 50-12Z", c.down("#e8ac68", "#84444c"))
        c.fill(arch(24, -12, 38, 42), c.down("#f88c3c", PAPER))
        c.fill("M-108-30Q0 2 110-34Q84 8 50 8H-56Q-88 6-108-30Z", c.down("#a44848", INK))
        c.line("M-108-30Q0 2 110-34", GOLD, 2)
        lantern(c, 88, -76, 11, RED)


def lotus(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale):
        c.oval(6, 6, 58, 14, c.down("#4cb4a0", "#14586c"))
        c.glow(0, -16, 80, "#ffb080", 0.6)
        for bearing in (-76, 76, -48, 48, -22, 22, 0):
            with c.at(0, 2, turn=bearing):
                c.fill("M0 0Q-24-24 0-50Q24-24 0 0Z", c.down("#f4609c", "#ffc8cc", PAPER))


def floating_lantern(c: Canvas, x: float, y: float) -> None:
    c.glow(x, y - 14, 70, "#ff9c50", 0.6)
    with c.at(x, y, (y - 1560) / 400, c.jitter(4)):
        for depth in steps(9, 44, 6):
            c.oval(c.jitter(6), depth, 22 - depth / 4, 2, GOLD, 1 - depth / 54)
        c.rect(-15, -36, 30, 36, c.down("#f88c3c", GOLD, PAPER))
        c.line("M-15-38V0M5-38V0M15-38V0M-15-36H15", "#a83444", 1.8)
        c.line("M-20 1H20", "#6c2c3c", 5)


def lake(c: Canvas) -> None:
    c.reseed(1)
    c.glow(0, 2100, 600, "#8c3c94", 0.6)
    c.glow(1400, 2100, 600, "#0c8494", 0.6)
    for x, y in c.scatter(0, SHORE + 10, 1400, 2110, 46):
        wavelet(c, x, y, 18 + (y - SHORE) / 14, "#88bce8", "#24307c")
    glitter(c, 720, SHORE, 2080, 80, "#e8f4ff")
    for place in points("640,1740 835,1735 400,1790 830,1860 270,1880 1140,1975 480,2010 200,2030 960,2070"):
        floating_lantern(c, *place)
    sampan(c, 1030, 1830, 1.0, flip=True)
    sampan(c, 500, 1930, 1.55, flip=False)
    far = "90,1790 270,1770 760,1780 1290,1800 170,1920"
    near = "1250,1940 880,1970 60,2060 330,2070 690,2075 1080,2060 1350,2080"
    for x, y in points(f"{far} {near}"):
        lotus(c, x, y, (y - 1560) / 380)


def sky_lantern(c: Canvas, x: float, y: float, height: float) -> None:
    c.glow(x, y, height * 1.6, "#ffa458", 0.6)
    with c.at(x, y, height / 50, c.jitter(10)):
        paper = ramp(palette("#e85c48 #f8943c"), c.random.random())
        c.fill("M-12 24L-20-12Q-20-26 0-27Q20-26 20-12L12 24Z", c.down(paper, GOLD, PAPER))
        c.line("M-5 22L-8-24M5 22L8-24", paper, 0.8, 0.6)
        c.oval(0, 24, 12, 3.6, "#d86c38")
        c.oval(0, 23, 5, 2.6, "#ffffff")


def sky_lanterns(c: Canvas) -> None:
    c.reseed(2)
    for x, y in c.scatter(20, 30, 1390, 980, 84):
        if (
            math.dist((x, y), MOON) > 185
            and not (x > 1000 and y > 680)
            and (x > 440 or (x < 130 and y > 340))
        ):
            sky_lantern(c, x, y, c.between(14, 40) + (1000 - y) / 40)


def strings(c: Canvas) -> None:
    for start, end, sag in (((450, 1225), (985, 1255), 70), ((385, 1400), (1095, 1425), 30)):
        cord = rope(start, end, sag, 13)
        c.line(trace(cord), INK, 2)
        for x, y in cord[1:-1]:
            lantern(c, x, y, 15, c.pick([RED, RED, "#f88c3c", "#ec5c94"]))


def blossom_bough(c: Canvas) -> None:
    limbs = [
        smooth(points(limb), 2)
        for limb in ("-20,150 140,90 300,110 470,40", "-20,20 100,40 260,0", "40,130 70,230 30,310")
    ]
    for x, y, radius in ((150, 190, 46), (385, 215, 38)):
        c.line(f"M{x} {y}V{100 - x / 12:.0f}", GOLD, 2)
        lantern(c, x, y, radius, RED)
    for limb in limbs:
        bough(c, limb, 22, "#341c44")
        for px, py in limb * 3:
            blossom(
                c,
                px + c.jitter(42),
                py + c.jitter(36),
                c.between(9, 18),
                tint("#f478ac", c.between(0, 0.7)),
                RED,
            )
