"""A glasshouse in a summer garden, with butterflies and birds."""

from art.canvas import Canvas
from art.colour import mix, palette, ramp, shade, tint
from art.geometry import arch, height_at, points, polar, smooth, steps, trace
from art.plants import blossom, bough, cypress, foliage, frond, leaf
from art.scenery import billow, bird, cloud, rays

GREENS = palette("#17504c #256c52 #3f8c54 #6cab58 #a6c860")
WHITE, INK, SUNLIGHT, AIR = "#fffaea", "#2c2440", "#f0ec98", "#d8ecc8"
LEFT_EDGE = smooth(points("930,1030 880,1160 1010,1330 760,1600 700,2020"))
RIGHT_EDGE = smooth(points("1070,1030 1080,1150 1290,1330 1140,1620 1240,2020"))


def draw() -> str:
    c = Canvas(2000, 2000, seed=4)
    backdrop(c)
    shrubbery(c)
    with c.at(1000, 1040):
        glasshouse(c)
    c.reseed(9)
    path(c)
    borders(c)
    wisteria(c)
    birds_and_butterflies(c)
    return c.svg()


def backdrop(c: Canvas) -> None:
    c.rect(0, 0, 2000, 1040, c.down("#2c84bc", "#48a4d0", "#84c4d0", "#ffe0a0"))
    c.glow(250, 300, 640, "#fff4c0", 0.85)
    rays(c, 250, 250, steps(70, 170, 8), WHITE, 0.4)
    for place in c.scatter(0, 60, 2000, 720, 80):
        billow(c, *place, c.between(170, 280), ramp(palette("#ffc090 #fff0d8 #fffaea"), place[0] / 1400))
    for x, y, width in (
        (1050, 190, 420),
        (1500, 330, 520),
        (680, 400, 420),
        (1880, 480, 380),
        (1300, 520, 320),
        (230, 520, 400),
    ):
        cloud(c, x, y, width, WHITE, mix("#f4c8a8", "#9cb0dc", x / 1700))
    c.rect(0, 850, 2000, 1150, c.down(GREENS[0], GREENS[1], GREENS[0], "#122f3c"))


def shrubbery(c: Canvas) -> None:
    """Dark trees, against which the white ironwork shows."""
    for level, haze in ((690, 0.42), (800, 0.14), (920, 0)):
        with c.haze("#98d0d0", haze):
            for x in steps(0, 2000, 15):
                y = level + 90 - abs(x - 1000) * 0.14 + c.jitter(36)
                if c.chance(0.6):
                    cypress(c, x + 70, y + 100, c.between(240, 380), GREENS[0], SUNLIGHT)
                crown = c.pick_evenly([*GREENS[:3], "#1c6068", "#c84884"])
                foliage(c, x, y + 30, c.between(90, 125), crown, SUNLIGHT if crown in GREENS else "#f8e0d0")


def hanging_basket(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.line("M0-90V-40L-22 0M0-40L22 0", INK, 1.5)
        c.fill("M-25 0a25 24 0 0 0 50 0Z", "#b85c38")
        colour = ramp(palette("#ff70a0 #ff6848 #ffc838"), 0.5 + x / 700)
        for px, py in points("-14,-12 2,-17 16,-11 -26,0 -7,-2 10,0 27,2 -29,16 28,19 -27,31"):
            c.dot(px, py, 8.5, tint(colour, 0.1 - py / 60))


def glazing(c: Canvas, outline: str, bars: str) -> None:
    """Glass with palms behind it, in a white iron frame."""
    c.fill(outline, c.down("#58b8c4", "#2c8890", "#9cc078", "#ffd878"))
    with c.inside(outline):
        with c.haze("#0c4448", 0.3):
            for x, y in points("0,-440 -330,-190 320,-210 -480,-90 470,-80 -130,-200 130,-170"):
                c.line(f"M{x} {y}Q{x + 20} {y / 2} {x} 0", "#7a6448", 11)
                for bearing in (-80, -45, -12, 20, 52, 84):
                    frond(c, x, y, 150, bearing, bearing * 0.9, GREENS[1 + int(bearing) % 2])
        for x, y in points("-130,-520 -140,-330 170,-320 120,-470 -300,-270 430,-260 -470,-150 310,-140"):
            hanging_basket(c, x, y)
        for x in (-520, -330, -110, 160, 400):
            c.fill(f"M{x} 0l300-700h46l-300 700Z", WHITE, 0.2)
        c.line(bars, WHITE, 4.5)
    c.line(outline, "#4c8088", 14, 0.5)
    c.line(outline, WHITE, 9)


def glasshouse(c: Canvas) -> None:
    ribs = "".join(f"M{x:.0f}-200Q{x:.0f}-310 {x * 0.78:.0f}-330" for x in steps(-560, 560, 25))
    glazing(c, "M-560-200Q-560-320-430-330H430Q560-320 560-200Z", ribs + "M-560-270H560")
    arcade = "".join(arch(x, 0, 70, 185) + f"M{x:.0f} 0v-185" for x in steps(-525, 525, 16))
    glazing(c, "M-560 0V-200H560V0Z", arcade + "M-560-90H560")
    ribs = "".join(
        f"M{x:.0f}-380C{x:.0f}-540 {x * 0.6:.0f}-610 {x * 0.2:.0f}-640" for x in steps(-230, 230, 11)
    )
    hoops = "M-240-450Q0-480 240-450M-220-530Q0-560 220-530M-150-595Q0-615 150-595"
    glazing(c, "M-230-380C-230-540-140-610-46-640H46C140-610 230-540 230-380Z", ribs + hoops)
    arcade = "".join(arch(x, y, 58, 170) for x in (-195, -130, 130, 195) for y in (0, -195))
    fanlight = "".join(trace([(0, -220), polar(0, -220, 95, b)]) for b in range(-90, 91, 30))
    glazing(c, "M-230 0V-380H230V0Z", arcade + fanlight + arch(0, 0, 190, 315) + arch(0, -220, 90, 45))
    c.fill("M-46-640v-46h92v46Z", "#8cd0c8")
    c.fill("M-60-684Q-20-700 0-744Q20-700 60-684Z", c.across("#8cd0b4", "#2c7c78"))
    c.line("M-46-640v-44M-15-640v-44M15-640v-44M46-640v-44M-58-684H58M0-740v-34M-244-382H244", WHITE, 7)
    for x in steps(-420, 420, 29):
        y = -388 if abs(x) < 245 else -334
        c.line(arch(x, y + 2, 22, 17), WHITE, 3)
    c.rect(-70, -205, 140, 205, c.down(GREENS[0], GREENS[2], "#ffe9a0"))
    for bearing in steps(-40, 40, 5):
        frond(c, 0, -40, 130, bearing * 0.6, bearing, GREENS[3])
    c.fill("M-24-46h48l-8 42h-32Z", "#cc6a42")
    c.line("M-72 0V-208H72V0", WHITE, 11)


def path(c: Canvas) -> None:
    outline = trace([*LEFT_EDGE, *reversed(RIGHT_EDGE)])
    c.fill(outline, c.down("#f0d8a0", "#b88c74", "#6c5468"))
    with c.inside(outline):
        y = 1044.0
        while y < 2040:
            size = 9 + (y - 1000) / 24
            for x in range(int(640 - c.between(0, size * 4)), 1340, int(size * 3.7)):
                stone = mix(
                    ramp(palette("#fff0c4 #f4cc98 #cc9c90"), (y - 1040) / 960),
                    c.pick(["#d8805c", WHITE, "#9c98b8"]),
                    0.3,
                )
                with c.at(x, y + c.jitter(4), size / 10, c.jitter(4)):
                    for drop, paint in ((1.5, shade(stone, 0.45)), (0, c.down(tint(stone), stone))):
                        c.fill(f"M-17 {drop}q0-6 8-6h18q8 0 8 6q0 5-8 5h-18q-8 0-8-5Z", paint)
            y += size * 1.36


def stalk(c: Canvas, height: float) -> None:
    green = ramp(GREENS, c.between(0.25, 0.9))
    c.line(f"M0 0Q{c.jitter(16):.0f} {-height / 2} 0 {-height}", green, 4)
    for i, y in enumerate(steps(-6, -height * 0.58, 4)):
        leaf(c, 0, y, c.between(56, 76) - i * 7, (-1) ** i * c.between(32, 62), tint(green, i * 0.05), 0.75)


def foxglove(c: Canvas) -> None:
    colour = c.pick(palette("#e2589c #f490b4 #fbdcc8"))
    stalk(c, 270)
    for i in range(20):
        with c.at(0, -276 + i**1.25 * 3.7, 0.34 + i * 0.04, (-48, 46, -4)[i % 3]):
            c.fill("M0 0Q-10 6-11 30H11Q10 6 0 0Z", c.down(shade(colour, 0.2), tint(colour, 0.2)))
            c.oval(0, 30, 12, 7, tint(colour, 0.55))
            c.oval(0, 30, 7.5, 4, shade(colour, 0.45))


def lupin(c: Canvas) -> None:
    colour = c.pick(palette("#3c48dc #7c3cdc #3888f4"))
    stalk(c, 240)
    for row in range(13):
        for across in (-1, 1, -0.4, 0.4):
            tone = ramp(
                [shade(colour, 0.25), colour, mix(colour, "#ffffff", 0.6)],
                row / 20 + (1 - abs(across)) * 0.35,
            )
            x, y = across * (21 - row * 1.3) + c.jitter(2), -112 - row * 13 - abs(across) * 6 + c.jitter(2)
            c.oval(x, y, 7.5 - row * 0.3, 6 - row * 0.15, c.down(mix(tone, "#ffffff", 0.3), tone))


def poppy(c: Canvas) -> None:
    colour = c.pick(palette("#e83c30 #f46434 #ff8c5c"))
    stalk(c, 150)
    with c.at(0, -150, turn=c.jitter(20)):
        c.fill("M0 8C-56-6-44-58-10-48C10-64 60-44 32-6Z", c.down(colour, shade(colour, 0.5)))
        for bearing in range(-90, 91, 22):
            c.dot(*polar(0, -18, 15, bearing), 2, "#ffd870")
        c.dot(0, -19, 10, INK)
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.fill(
                    "M-8 10C-34 12-50-12-44-32Q-16-24 14-10Q16 8-8 10Z", c.down(tint(colour, 0.25), colour)
                )


def coneflower(c: Canvas, colour: str = "#f478a4", heart: str = "#b8542c") -> None:
    stalk(c, 165)
    with c.at(0, -165, turn=c.jitter(18)):
        for bearing in (96, 264, 120, 240, 144, 216, 168, 192):
            with c.at(0, 0, turn=bearing):
                c.oval(0, -25, 7.5, 23, c.down(tint(colour, 0.35), colour, shade(colour, 0.25)))
        c.fill("M-15 3C-16-24 16-24 15 3Q0 10-15 3Z", c.down(tint(heart), shade(heart, 0.25)))


def daisy(c: Canvas) -> None:
    with c.at(0, 0, 0.8):
        coneflower(c, WHITE, "#f8b824")


def tulip(c: Canvas) -> None:
    colour = c.pick(palette("#ffc838 #ff9c40 #ffe084"))
    stalk(c, 120)
    c.fill("M-14-130L0-174L14-130Z", shade(colour, 0.2))
    c.fill("M2-116C-28-116-26-150-20-170Q10-150 2-116Z", c.down(colour, "#e8602c"))
    c.fill("M-4-116C28-114 26-150 20-170Q-14-150-4-116Z", c.down(tint(colour), colour, "#f07c30"))


def allium(c: Canvas) -> None:
    stalk(c, 205)
    c.dot(0, -215, 33, c.down("#a868cc", "#54348c"))
    for i in range(70):
        x, y = polar(0, -215, 4.4 * i**0.5, i * 137.5)
        c.dot(x, y, 3.2, mix("#f4d0f8", "#8450c0", (y + 250) / 76))


def sunflower(c: Canvas) -> None:
    with c.at(0, 0, 1.5):
        stalk(c, 200)
    with c.at(0, -300, turn=c.jitter(20), squash=0.88):
        for offset, colour in ((10, "#f09c20"), (0, "#ffd038")):
            for bearing in range(offset, 360, 20):
                with c.haze("#ffb020", 0.45):
                    leaf(c, *polar(0, 0, 20, bearing), 46, bearing, colour, 0.85)
        c.dot(0, 0, 27, c.down("#8c5028", "#3c2430"))
        for i in range(50):
            c.dot(*polar(0, 0, 3.4 * i**0.5, i * 137.5), 1.4, "#e0a040", 0.8)


# Flowers grow in drifts around these spots, so that each part of the picture has its own colour.
DRIFTS = (
    (100, 1080, foxglove), (420, 1100, tulip), (740, 1100, lupin), (1250, 1100, poppy), (1550, 1100, daisy),
    (1880, 1200, sunflower), (150, 1480, lupin), (470, 1370, coneflower), (780, 1370, daisy),
    (1400, 1400, allium), (1640, 1560, coneflower), (480, 1720, poppy), (60, 1950, foxglove),
    (1330, 1760, tulip), (1930, 1800, lupin), (560, 2050, daisy), (1640, 2060, poppy), (260, 2120, tulip),
    (1330, 2100, allium),
)  # fmt: skip


def undergrowth(c: Canvas, x: float, y: float, scale: float) -> None:
    green = ramp(GREENS, c.between(0.1, 0.6) + (1500 - y) / 2000)
    for bearing in (-38, 34, -4):
        leaf(c, x, y - 30 * scale, c.between(45, 75) * scale, bearing + c.jitter(12), green, 0.55)
    if c.chance(0.25):
        blossom(c, x, y - 96 * scale, 9 * scale, c.pick([WHITE, "#8cb8f8"]), "#f8b824")


def borders(c: Canvas) -> None:
    edges = [[(y, x) for x, y in edge] for edge in (LEFT_EDGE, RIGHT_EDGE)]
    for x, y in c.scatter(-20, 1062, 2020, 2230, 36):
        scale = 0.42 + (y - 1040) / 900
        left, right = (height_at(edge, y - 50 * scale) for edge in edges)
        if left - 20 < x < right + 20:
            continue
        if not c.chance(0.46 / scale**1.25):
            undergrowth(c, x, y, scale)
            continue
        near_x, near_y = x + c.jitter(110), y + c.jitter(90)
        flower = min(DRIFTS, key=lambda drift: (drift[0] - near_x) ** 2 + (drift[1] - near_y) ** 2)[2]
        with c.haze(AIR, (1400 - y) / 2200), c.at(x, y, scale * c.between(0.8, 1.15), c.jitter(9)):
            flower(c)


def wisteria_cluster(c: Canvas, x: float, y: float, length: float) -> None:
    colour = ramp(palette("#e080bc #a878dc #6c68d4"), x / 2000 + c.jitter(0.2))
    for t in steps(1, 0, int(length / 3.4)):
        tone = ramp([tint(colour, 0.75), colour, shade(colour, 0.3)], t + c.jitter(0.25))
        c.oval(x + c.jitter(30 * (1 - t) + 2), y + t * length, 12 - t * 7, 9.5 - t * 4, tone)


def wisteria(c: Canvas) -> None:
    for limb in ("-30,330 140,150 420,70 700,70 960,0", "2030,300 1860,140 1600,60 1360,60 1100,-10"):
        line = smooth(points(limb))
        for x, y in line:
            foliage(c, x, y - 110, 100, GREENS[1], GREENS[4])
        bough(c, line, 44, "#54384c")
        for x, y in line[::2]:
            wisteria_cluster(
                c, x + c.jitter(24), y + c.between(-50, 20), c.between(90, 190) + abs(x - 1000) * 0.16
            )
        for x, y in line:
            frond(
                c,
                x,
                y - c.between(20, 80),
                c.between(100, 150),
                c.between(100, 260),
                c.jitter(40),
                c.pick(GREENS[2:]),
            )
    for x, y in points("30,-20 120,-40 210,-50 60,110 1970,-20 1880,-30 1790,-50 1950,100"):
        wisteria_cluster(c, x, y, c.between(140, 190))


def butterfly(c: Canvas, colour: str) -> None:
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            for wing, size in (
                ("M0 0C30-4 50 16 34 36C20 50 4 30 0 0Z", 0.8),
                ("M0 0C8-36 44-56 60-44C62-16 40 6 0 0Z", 0.8),
            ):
                c.fill(wing, INK)
                with c.at(1, 0, size):
                    c.fill(wing, c.across(tint(colour, 0.6), colour))
            c.line("M2-2L40-36M2-2L42-18M2 2L28 14M2 2L20 30M1-10Q4-26 12-34", INK, 1.2)
            for x, y in points("54,-41 54,-32 50,-23 45,-15 36,24 31,33"):
                c.dot(x, y, 1.9, WHITE)
    c.oval(0, 5, 3.6, 19, INK)


def songbird(c: Canvas, back: str, breast: str) -> None:
    c.line("M-4-16L-2 0h7M8-16L10 0h7", INK, 2)
    c.fill("M-26-36L-74-30L-70-18L-20-22Z", shade(back))
    c.fill("M-36-30Q-10-48 4-66Q22-86 38-64Q46-28 16-14Q-14-6-36-30Z", c.down(back, back, WHITE))
    c.fill("M38-62Q46-28 16-14Q0-12-8-16Q16-34 16-56Q26-66 38-62Z", c.down(breast, tint(breast)))
    c.fill("M10-50Q8-20-44-24Q-16-52 10-50Z", shade(back, 0.25))
    c.line("M0-42Q-8-32-26-29M-6-44Q-14-37-24-35", WHITE, 1.5, 0.8)
    c.fill("M37-68l13 5l-11 4Z", INK)
    c.dot(28, -66, 2.8, INK)


def birdbath(c: Canvas) -> None:
    stone = c.across("#fff4dc", "#d4c8c4", "#847ca0")
    c.oval(26, 4, 96, 16, INK, 0.3)
    c.fill("M-56 4V-12Q-14-20-14-50Q-38-90-14-136H14Q38-90 14-50Q14-20 56-12V4Q0 16-56 4Z", stone)
    c.fill("M-120-170Q-90-120 0-122Q90-120 120-170Z", stone)
    c.oval(0, -170, 122, 25, WHITE)
    c.oval(0, -170, 106, 18, c.down("#2c84a8", "#a4e4e0"))
    for x, flip, colours in ((-84, False, ("#8c6448", "#f46c34")), (88, True, ("#3c80d0", "#ffd038"))):
        with c.at(x, -156, 1.05, flip=flip):
            songbird(c, *colours)


def birds_and_butterflies(c: Canvas) -> None:
    with c.at(970, 1830, 1.4):
        birdbath(c)
    with c.at(1120, 1370, 1.1, flip=True):
        songbird(c, "#e0483c", "#ff8c5c")
    for x, y in points("880,270 1200,250 1390,560 660,580 1060,110"):
        bird(c, x, y, c.between(90, 130), "#2c4c8c", INK)
    wings = palette("#ff8c24 #3ca4f4 #ffd838 #ff6c8c")
    high = "420,500 1690,620 170,800 700,330 1830,800 1480,350"
    low = "1500,1230 300,1330 1010,1150 1740,1540 640,1560 1000,1930"
    for i, (x, y) in enumerate(points(f"{high} {low}")):
        with c.at(x, y, c.between(0.8, 1.35), c.jitter(30)):
            butterfly(c, wings[i % 4])
