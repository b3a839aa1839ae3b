"""A coral reef under shafts of light."""

import math

from art.canvas import Canvas
from art.colour import fade, mix, palette, ramp, shade, tint
from art.geometry import Point, height_at, points, polar, smooth, steps, trace, under
from art.plants import curl, leaf
from art.scenery import rays, wavelet

WATER = palette("#62dcd4 #22aac4 #1580b4 #14599c #173c7c")
CORALS = palette("#ffc95c #ff9a56 #f4655c #ffa8a0 #ee5f9a #a866cc #7c7ce4 #4fd0b0")
FOAM, INK = "#eafff4", "#16204c"
# Body, markings, fins and depth of body.
SPECIES = (
    ("#ff7a2e", "#fff6e8", "#e8551e", 0.85),
    ("#ffd43c", "#ffe890", "#f5a623", 1.3),
    ("#2f56d8", "#141c58", "#ffd43c", 1.05),
    ("#fff6dc", "#1c2450", "#ffc93c", 1.35),
    ("#f2589a", "#ffc0a8", "#9a48c0", 0.75),
    ("#37c8a8", "#7c4cc4", "#ff8aa8", 0.9),
)
FAR = smooth(
    points("-40,420 220,470 420,760 760,800 1000,1020 1350,1040 1600,860 1900,800 2120,520 2440,440")
)
MIDDLE = smooth(
    points("-40,700 200,720 430,980 760,1080 1020,1270 1400,1270 1700,1090 2000,1010 2220,780 2440,740")
)
NEAR = smooth(
    points("-40,1010 240,1060 500,1290 820,1400 1040,1620 1420,1620 1640,1400 1980,1290 2240,1100 2440,1080")
)
FRONT = smooth(points("-40,1380 260,1420 560,1590 820,1700 1700,1700 1900,1570 2200,1440 2440,1400"))


def draw() -> str:
    c = Canvas(2400, 1600, seed=8)
    water(c)
    c.reseed(2)
    with c.haze("#1470c0", 0.62):
        bank(c, FAR, 0.7)
    shoal(c, "-40,330 300,130 700,200 820,520 1000,860 1500,960 1900,700 2440,520", "#d8f6f0", 230)
    with c.haze("#1464c4", 0.3):
        bank(c, MIDDLE, 0.95)
    sand(c)
    rays(c, 1000, -420, steps(128, 222, 11), "#f0ffd8", 0.36)
    c.reseed(7)
    bank(c, NEAR, 1.25)
    bank(c, FRONT, 1.35)
    swimmers(c)
    reef_fish(c)
    starfish_and_bubbles(c)
    return c.svg()


def water(c: Canvas) -> None:
    c.rect(0, 0, 2400, 1600, c.down(*WATER))
    c.glow(2400, 200, 1200, "#3a3f9e", 0.85)
    c.glow(0, 300, 800, "#087a80", 0.85)
    c.glow(1000, 0, 800, "#f4ffd0", 0.85)
    for x, y in c.scatter(0, -20, 2400, 220, 74):
        ripple(c, x, y)
    c.reseed(1)
    for x, y in c.scatter(0, 200, 2400, 950, 60):
        # Dark against the bright water, pale against the deep.
        tone = "#0c5494" if x < 1950 else "#84d0f4"
        with c.haze(tone, 0.86), c.at(x, y, c.between(0.8, 1.5), 18 * math.sin(x / 330 + y / 400)):
            sprat(c, FOAM)


def ripple(c: Canvas, x: float, y: float) -> None:
    """The surface seen from below: a bright trough with its shadow beneath."""
    light = ramp(palette("#60e0b0 #d8f8c0 #fffce0 #a8f4e8 #68c8f0 #a098f0"), x / 2400 + c.jitter(0.08))
    with c.at(x, y, c.between(0.8, 1.3) - y / 450, (1000 - x) / 170 + c.jitter(4)):
        c.fill("M-130 0Q-70 6-40 16T50 14T130-4Q70 52 0 50T-130 0Z", c.down("#0c6498cc", "#0c74a000"))
        c.fill("M-130 0Q-70-2-40-10T40-12T130-4Q90 4 60 16T-40 20T-130 0Z", c.down(fade(light, 0.15), light))


def sand(c: Canvas) -> None:
    channel = "M1180 1230Q1000 1300 1020 1380Q800 1480 760 1600H1700Q1560 1460 1450 1380Q1460 1290 1300 1230Z"
    c.fill(channel, c.down("#2a86b0", "#7cccc0", "#f8e4ac"))
    with c.inside(channel):
        for x, y in c.scatter(800, 1240, 1700, 1600, 44):
            wavelet(c, x, y, (y - 1100) / 11, "#fffbd8", "#3c8ca8")
    with c.haze("#1464b4", 0.3):
        for x, y in points("1120,1270 1240,1240 1370,1275 1030,1350 1440,1350 980,1440 1500,1430"):
            with c.at(x, y, (y - 900) / 640):
                c.pick([dome, anemone, plates])(c, c.pick_evenly(CORALS))


def staghorn(c: Canvas, colour: str) -> None:
    def branch(start: Point, bearing: float, level: int) -> None:
        end = polar(*start, c.between(30, 50) - level * 3, bearing)
        c.line(
            trace([start, end]),
            ramp([shade(colour, 0.4), colour, tint(colour, 0.45)], level / 4),
            17 - level * 2.6,
        )
        for side in (-1, 1) if level < 4 else ():
            if level < 2 or c.chance(0.8):
                branch(end, bearing * 0.72 + side * c.between(18, 38), level + 1)

    branch((0, 10), c.jitter(10), 0)


def sea_fan(c: Canvas, colour: str) -> None:
    rim = [polar(0, -10, c.between(160, 185) - abs(b) * 0.6, b) for b in steps(-66, 66, 17)]
    c.fill(trace(smooth([(0, 0), *rim, (0, 0)], 2)), c.down(fade(colour, 0.85), fade(shade(colour), 0.5)))
    for x, y in rim:
        c.line(f"M0 8Q{x * 0.2:.0f} {y * 0.6:.0f} {x:.0f} {y:.0f}", tint(colour, 0.25), 2.6)
        c.dot(x, y, 4, tint(colour, 0.5))
    for reach in steps(0.45, 0.92, 6):
        c.line(trace((x * reach, y * reach + c.jitter(4)) for x, y in rim), tint(colour, 0.3), 1.2, 0.7)


def sponges(c: Canvas, colour: str) -> None:
    for bearing in (-4, 12, -19, 27, 3):
        with c.at(bearing, 8, c.between(0.55, 1.1), bearing):
            c.fill("M-9 0Q-24-80-19-140H19Q24-80 9 0Z", c.down(tint(colour, 0.2), colour, shade(colour, 0.6)))
            c.fill("M3 0Q12-80 8-140H19Q24-80 9 0Z", INK, 0.2)
            c.oval(0, -140, 20, 9, tint(colour, 0.5))
            c.oval(0, -140, 14, 5.5, shade(colour, 0.65))
            for y in steps(-120, -40, 7):
                c.dot(c.jitter(11), y, 2.4, tint(colour, 0.5), 0.7)


def dome(c: Canvas, colour: str) -> None:
    c.fill("M-70 0C-78-96 78-96 70 0Q0 22-70 0Z", c.down(tint(colour, 0.3), colour, shade(colour, 0.55)))
    for radius in steps(14, 62, 5):
        groove = [
            polar(0, 2, radius + 4 * (-1) ** i, b) for i, b in enumerate(steps(-88, 88, int(radius / 2.4)))
        ]
        c.line(trace(smooth(groove, 2)), shade(colour, 0.4), 3, 0.7)


def plates(c: Canvas, colour: str) -> None:
    for level in range(4):
        with c.at(c.jitter(24), -level * 27, 1 - level * 0.17, c.jitter(7)):
            c.fill("M-84-26Q-20-14-12 14H12Q20-14 84-26Z", shade(colour, 0.5))
            c.oval(0, -28, 86, 15, c.down(shade(colour, 0.12), tint(colour, 0.35)))
            for x in steps(-70, 70, 10):
                c.dot(x, -28 + c.jitter(6), 2.4, FOAM, 0.7)


def anemone(c: Canvas, colour: str) -> None:
    c.oval(0, -6, 38, 22, shade(colour, 0.5))
    for layer in range(3):
        for bearing in steps(-75, 75, 13 - layer):
            arm = [
                p
                for p, _ in curl(
                    bearing * 0.4, -12, 100 - layer * 22, bearing, 20 - bearing * 0.4 + c.jitter(24), 7
                )
            ]
            c.line(trace(arm), ramp([shade(colour), colour, tint(colour)], layer / 2), 7)
            c.dot(*arm[-1], 4.6, tint(colour, 0.7))


def kelp(c: Canvas, _: str) -> None:
    green = mix("#1f9a78", "#9ccc52", c.random.random())
    stem = curl(0, 0, c.between(220, 320), c.jitter(14), c.jitter(44), 12)
    c.line(trace(point for point, _ in stem), shade(green), 4)
    for i, (point, heading) in enumerate(stem):
        leaf(c, *point, 66 - i * 2, heading + 36 * (-1) ** i, tint(green, i * 0.025), 0.65)


def starfish(c: Canvas, x: float, y: float, colour: str) -> None:
    with c.at(x, y, c.between(0.8, 1.2), squash=0.7):
        star = [polar(0, 0, 12 if i % 2 else 34, i * 36 + 12) for i in range(11)]
        c.fill(trace(star), colour)
        c.line(trace(star), colour, 7)
        for px, py in star[::2]:
            c.dot(px * 0.6, py * 0.6, 2.4, FOAM)


def bank(c: Canvas, ridge: list[Point], scale: float) -> None:
    """A slope of rock, planted from the ridge downwards."""
    c.fill(under(ridge, 1720), c.down("#3c3c88", "#1a1e56"))
    growths = [staghorn, staghorn, sponges, sponges, dome, plates, anemone, anemone, kelp]
    for drop, choices in (
        (20, [staghorn, staghorn, sea_fan, kelp]),
        (100, growths),
        (190, growths),
        (270, growths[2:8]),
    ):
        x = c.between(-40, 20)
        while x < 2440:
            y = height_at(ridge, x) + drop * scale + c.jitter(26)
            if y < 1720 and (abs(x - 1220) > 170 + drop * 0.8 or ridge is FAR):
                with c.at(x, y, scale * c.between(0.75, 1.15)):
                    c.oval(0, 26, 84, 42, c.down("#6058a8", "#1a1e56"))
                    c.pick(choices)(c, ramp(CORALS, 0.15 + x / 3600 + c.jitter(0.32)))
            x += c.between(85, 135) * scale


def fish(c: Canvas, x: float, y: float, length: float, species: int, flip: bool) -> None:
    colour, marks, fins, depth = SPECIES[species]
    body = "M50 2C36-30-10-36-40-5V5C-10 32 34 28 50 2Z"
    with c.at(x, y, length / 100, c.jitter(12), flip):
        with c.at(0, 0, squash=depth):
            c.fill("M-36 0L-64-20Q-55 0-64 19ZM22-20Q-4-48-36-26L-28-10ZM2 20Q-14 38-30 22L-26 10Z", fins)
            c.line("M8-24L0-33M-3-24L-12-33M-14-21L-24-29M-42-2L-58-12M-42 2L-58 11", shade(fins), 0.9, 0.6)
            c.fill(body, colour)
            with c.inside(body):
                if species in (2, 4, 5):
                    c.line("M26-12Q-6-22-40-2M18 2Q-6-6-30 4", marks, 6)
                else:
                    c.line("M20-30Q28 0 18 30M-6-30Q4 0-8 30M-32-30Q-26 0-32 30", marks, 8)
                c.rect(-40, -28, 90, 54, c.down("#ffffff44", "#ffffff00", "#16204c55"))
        c.fill("M14 4Q0 2-6 14Q8 18 14 4Z", fins)
        c.dot(34, -4, 4.6, FOAM)
        c.dot(35, -4, 3, INK)


def sprat(c: Canvas, colour: str) -> None:
    c.fill("M8-5L-4-13L-7-3Z", mix(colour, WATER[3], 0.75))
    body = "M26 0Q8-14-16-2L-27-9L-23 0L-27 8L-16 2Q8 13 26 0Z"
    c.fill(body, c.down(mix(colour, WATER[3], 0.75), colour, colour))
    c.dot(18, -1, 1.5, INK)


def shoal(c: Canvas, course: str, colour: str, count: int) -> None:
    """Draws small fish along one curve, which shows how distant tiles connect."""
    line = smooth(points(course), 5)
    for _ in range(count):
        i = c.random.randrange(len(line) - 1)
        (x, y), (next_x, next_y) = line[i : i + 2]
        heading = math.degrees(math.atan2(next_y - y, next_x - x))
        with c.at(x + c.jitter(60), y + c.jitter(66), c.between(0.55, 1.15), heading * 0.7):
            sprat(c, colour)


def manta(c: Canvas) -> None:
    c.line("M60 16Q150 30 220 76", INK, 3)
    c.fill("M-70 8Q-20 110 70 128Q30 80 56 20Z", c.down("#8cb0dc", "#f4fcfc"))
    wing = "M-96-14Q-60-30-40-44Q10-120 120-132Q50-70 62-4L84 20Q-10 52-92 20Q-74 4-96-14Z"
    c.fill(wing, c.down("#6470d0", "#283484", "#16204c"))
    c.fill("M-88-18Q-116-24-126-8Q-106-12-86-2ZM-84 22Q-112 32-124 18Q-104 18-84 8Z", "#24367c")
    c.fill("M-52-16Q-20-60 20-70Q-8-40-12-10Z", FOAM, 0.6)
    for x, y in c.scatter(0, -50, 44, 16, 13):
        c.dot(x, y, c.between(1.4, 3), FOAM, 0.7)
    c.dot(-70, 14, 3, FOAM)


def flipper(c: Canvas, x: float, y: float, scale: float, turn: float, skin: str) -> None:
    outline = "M14-12C40 40 0 110-96 142C-50 90-40 50-26-6Z"
    with c.at(x, y, scale, turn):
        c.fill(outline, c.down(skin, shade(skin, 0.2)))
        with c.inside(outline):
            for px, py in c.scatter(-90, 0, 24, 140, 15):
                c.oval(px, py, 6.4, 5.4, "#3c6448", 0.75)


def turtle(c: Canvas) -> None:
    skin, shell = "#b4d088", "M-134 14C-100-92 70-108 116 0Q0 44-134 14Z"
    flipper(c, 84, 26, 0.8, -42, shade(skin))
    flipper(c, -104, 18, 0.56, 42, skin)
    c.fill("M90-22Q124-26 146-44Q196-60 212-20Q208 4 170 8Q130 18 96 40Z", c.down(skin, "#f4eab4"))
    for x, y in c.scatter(120, -38, 172, -16, 11):
        c.oval(x, y + (172 - x) * 0.2, 4.8, 3.8, "#3c6448", 0.75)
    c.dot(184, -28, 7, INK)
    c.dot(186, -30, 2.2, FOAM)
    c.line("M209-14Q194-6 178-11", "#3c6448", 2)
    c.fill("M-124 18Q0 86 112 22V0Z", c.down("#f8e8b0", "#b0a878"))
    c.fill(shell, "#f2cc78")
    with c.inside(shell):
        for row, y in enumerate((-66, -20, 26)):
            for x in range(-135 + row % 2 * 27, 130, 54):
                for size, paint in ((28, c.down("#cc7a34", "#6e3830")), (16, c.down("#eeac52", "#9c522e"))):
                    c.fill(trace(polar(x, y + x * x / 900, size, b) for b in range(0, 360, 60)), paint)
        c.glow(20, -70, 110, "#fffbd0", 0.55, 0.5)
    c.line("M-134 14Q0 44 116 0", "#f2cc78", 11)
    c.line("M-134 16Q0 47 116 2", "#8c4c30", 3)
    flipper(c, 66, 30, 1, 6, skin)


def jellyfish(c: Canvas, colour: str) -> None:
    c.glow(0, -10, 110, colour, 0.5)
    for i, x in enumerate(steps(-38, 38, 9)):
        trail = [
            (x * (1 - j * 0.06) + 9 * math.sin(j * 1.6 + i), j * c.between(19, 21))
            for j in range(c.random.randint(6, 10))
        ]
        c.line(trace(smooth(trail, 2)), tint(colour, 0.4), 6 if abs(x) < 12 else 1.8, 0.8)
    c.fill("M-50 0C-56-76 56-76 50 0" + "q-10 14-20 0" * 5, c.down(tint(colour, 0.7), fade(colour, 0.85)))
    c.line("M-34-22Q-28-44-8-48", FOAM, 4, 0.8)


def swimmers(c: Canvas) -> None:
    for place, size in (((2230, 220), 0.8), ((1920, 360), 1.45)):
        with c.at(*place, size, 8):
            manta(c)
    shoal(c, "1900,90 2150,60 2400,50", "#ffe27a", 18)
    shoal(c, "900,1130 1200,1170 1500,1060", "#ffb070", 34)
    for x, y, scale in ((150, 330, 1.15), (390, 480, 0.85), (530, 340, 0.7), (2320, 370, 0.9)):
        with c.at(x, y, scale, c.jitter(12)):
            jellyfish(c, c.pick(["#ff9ac0", "#ffb4a0"]))
    for hatchling in points("760,120 980,95 1180,130 1390,90 1590,130"):
        with c.at(*hatchling, c.between(0.3, 0.38), c.between(-28, -10)):
            turtle(c)
    for x, y, scale, turn in ((1220, 560, 2.15, -14), (620, 600, 0.85, -18)):
        with c.at(x, y, scale, turn):
            turtle(c)


def reef_fish(c: Canvas) -> None:
    for species, length, places in (
        (1, 125, "1790,100 1730,560 1880,620 1800,720 2010,700 1620,700"),
        (2, 135, "520,880 700,950 330,700 880,1000 430,1270"),
        (3, 150, "1330,1000 1520,920 1130,940 1240,1320"),
        (0, 135, "1990,1270 1800,1190 1400,1450 1530,1300"),
        (
            4,
            100,
            "2330,670 2110,820 2270,780 2010,900 400,320 680,400 820,320 930,420 960,270 1170,280 1190,780",
        ),
        (5, 130, "560,1450 1000,1230 1720,1040 140,900 1500,290 330,120 780,790"),
    ):
        for x, y in points(places):
            fish(c, x, y, length * c.between(0.8, 1.1), species, flip=x > 1300)


def starfish_and_bubbles(c: Canvas) -> None:
    for x, y in points("1100,1530 1330,1570 1230,1440"):
        starfish(c, x, y, c.pick(CORALS[1:3]))
    for x, y in points("1690,400 780,500 2090,640 60,640 1290,330"):
        for i in range(8):
            bubble(c, x + c.jitter(10 + i * 3), y - i * 36, c.between(3, 7) + i)


def bubble(c: Canvas, x: float, y: float, radius: float) -> None:
    c.dot(x, y, radius, c.down(fade(FOAM, 0.1), fade(FOAM, 0.55)))
    c.dot(x - radius * 0.3, y - radius * 0.4, radius * 0.26, FOAM)
