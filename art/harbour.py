"""A hillside harbour town at sunset."""

from art.canvas import Canvas
from art.colour import fade, mix, palette, ramp, shade, tint
from art.geometry import arch, height_at, points, rope, smooth, steps, trace, under
from art.plants import blossom, bough, cypress, foliage, leaf
from art.scenery import billow, bird, cloud, glitter, mountains, orb, person, rays, wavelet

HORIZON, QUAY = 790, 1130
SUN = (1640, 660)
SKY = palette("#2f4a8c #6a5aa5 #c96c9b #f98f78 #ffcb78")
SEA = palette("#f5a87e #a2739c #2f7c9c #136280 #0e3c62")
WALLS = palette("#f2b24e #e9744f #f7dcae #dd5a5e #f29c86 #4fa5a3 #f6c877 #c9648a #fae6c8 #7d9fcb")
ROOFS = palette("#b8473c #cf5f3e #9c3e48")
SHUTTERS = palette("#1f6668 #2d5583 #38714f #7a3346")
PAINTS = palette("#d9463e #f2b24e #2a9d9a #fae6c8 #2d5fa3 #e9744f")
HILL = smooth(points("-60,250 200,190 480,270 720,400 930,560 1130,730 1290,930 1330,1100"))
GOLD, CREAM, INK, GREEN = "#ffd27a", "#fff0d6", "#2c2450", "#27615a"
CLOUDS = (
    (150, 130, 520), (760, 110, 420), (1420, 100, 440), (2250, 130, 520), (1040, 290, 620),
    (1860, 270, 520), (2380, 420, 380), (1330, 480, 460), (1790, 470, 400), (2290, 600, 420),
    (1160, 620, 360), (1500, 716, 280), (1810, 660, 320),
)  # fmt: skip


def draw() -> str:
    c = Canvas(2400, 1600, seed=11)
    sky(c)
    sea(c)
    with c.reflected(QUAY, 0.8):
        town(c)
        quay(c)
    with c.reflected(1040, 0.7):
        lighthouse(c)
        rocks(c)
    small_boats(c)
    fleet(c)
    foreground(c)
    return c.svg()


def sky(c: Canvas) -> None:
    c.rect(0, 0, 2400, HORIZON, c.down(*SKY))
    c.glow(0, 0, 1300, "#1f7396", 0.8)
    rays(c, *SUN, steps(-84, 84, 14), "#ffc890", 0.36)
    for bx, by in c.scatter(200, 30, 2420, 740, 86):
        tone = ramp(palette("#9088d0 #c884c0 #ffb090 #dc6888 #ee7c68"), by / 740 + c.jitter(0.12))
        billow(c, bx, by, c.between(190, 330) - by / 8, tone)
    orb(c, *SUN, 105, "#fffbe2", "#ffc860")
    c.reseed(1)
    for x, y, width in CLOUDS:
        warmth = min(y, 480) / 900 + 0.26 - abs(x - SUN[0]) / 4200
        top = ramp(palette("#3c4890 #6c4c9c #9c3c80 #cc3c6c"), warmth)
        cloud(c, x, y, width, top, ramp(palette("#d995b8 #ff9f8c #ffb070 #ffc060"), warmth))
    mountains(
        c,
        points("1640,790 1760,752 1830,760 1930,720 2040,742 2210,640 2300,680 2420,620"),
        HORIZON,
        "#84488c",
        "#e8907c",
    )
    mountains(
        c, points("900,640 1100,660 1200,700 1330,684 1480,750 1600,790"), HORIZON, "#8c4c90", "#ec9c80"
    )
    for place in points(
        "780,300 920,150 1250,130 1290,330 1540,300 1740,215 1030,250 1980,110 2300,290 1010,470"
    ):
        bird(c, *place, c.between(70, 125), CREAM, INK)
    for place in points("1440,545 1540,490 1600,420 1690,515 1590,605 1810,530 1950,575"):
        bird(c, *place, c.between(52, 72), "#7c3468", INK)


def sea(c: Canvas) -> None:
    c.reseed(2)
    c.rect(0, HORIZON, 2400, 1600 - HORIZON, c.down(*SEA))
    c.glow(2400, 1350, 700, "#6a4a9e", 0.7)
    c.glow(SUN[0], 1000, 520, "#ffb866", 0.6, 1.3)
    for x, y in c.scatter(0, HORIZON + 14, 2400, 1620, 40):
        near = (y - HORIZON) / 810
        crest = mix(ramp(palette("#ffd9a0 #f0a9a8 #5fc0c4 #3f9cb8"), near), GOLD, 1 - abs(x - SUN[0]) / 420)
        if c.chance(1 - near * 0.6):
            wavelet(c, x, y, 18 + near * 50, crest, shade(ramp(SEA, near + 0.16), 0.25))
    glitter(c, SUN[0], HORIZON + 3, 1480, 130, "#ffedb0")


def window(c: Canvas, x: float, y: float, shutter: str) -> None:
    lit = c.chance(0.42)
    c.fill(arch(x, y, 15, 29), c.down("#ffb347", "#fff2b0") if lit else c.down(INK, "#57528a"))
    c.line(f"M{x - 10:.0f} {y + 1:.0f}h20", CREAM, 2.5)
    if c.chance(0.6):
        for side in (-14, 8):
            c.rect(x + side, y - 25, 6, 24, shutter)
    if c.chance(0.22):
        c.line(f"M{x - 14:.0f} {y - 9:.0f}h28v12h-28v-12m7 0v12m7 0v-12m7 0v12", INK, 1.5)
    elif c.chance(0.25):
        for dx in steps(-9, 9, 5):
            c.dot(x + dx, y + c.between(0, 6), 3.8, c.pick(["#e23f6c", GREEN]))


def roof(c: Canvas, half: float, top: float, wall: str) -> None:
    tiles = c.pick(ROOFS)
    c.rect(c.jitter(half * 0.6), top - 38, 10, 30, shade(wall, 0.2))
    if c.chance(0.35):
        c.fill(trace([(-half - 24, top), (-24, top - 34), (0, top - 34), (-half, top)]), shade(tiles))
        c.fill(trace([(-half, top + 1), (0, top - 32), (half, top + 1)]), tint(wall, 0.2))
        c.line(trace([(-half - 3, top), (0, top - 33), (half + 3, top)]), tiles, 7)
        c.dot(0, top - 11, 5, INK)
        return
    slope = trace([(-half - 27, top), (-half, top - 25), (half - 18, top - 25), (half + 7, top)])
    c.fill(slope, c.across(shade(tiles), tiles, mix(tiles, GOLD, 0.4)))
    for x in steps(-half, half - 8, int(half / 5)):
        c.line(f"M{x:.0f} {top - 2:.0f}l{-x / 9:.0f}-20", shade(tiles), 1.4, 0.5)
    c.rect(-half, top, half * 2, 7, INK, 0.25)


def house(c: Canvas, bays: int, floors: int) -> None:
    wall, shutter = c.pick_evenly(WALLS), c.pick(SHUTTERS)
    half, top = bays * 18 + 6, -floors * 46 - 12
    c.rect(-half - 22, top, 23, 60 - top, c.down(shade(wall, 0.36), shade(wall, 0.62)))
    c.rect(-half, top, half * 2, 60 - top, c.down(tint(wall, 0.2), wall, shade(wall, 0.42)))
    c.rect(half - 3, top, 3, -top, GOLD, 0.7)
    roof(c, half, top, wall)
    for floor in range(floors):
        c.rect(-half - 14, top + 22 + floor * 46, 6, 22, INK, 0.6)
        for x in steps(24 - half, half - 24, bays):
            window(c, x, top + 46 + floor * 46, shutter)


def awning(c: Canvas, colour: str) -> None:
    c.rect(-45, -44, 90, 44, c.down("#f08a3c", "#ffe9a0"))
    c.line("M-45-40V0M-15-40V0M15-40V0M45-40V0", INK, 3)
    for i in range(8):
        c.fill(f"M{i * 12 - 48}-58h12l{i - 3} 20a6.5 7 0 0 1-13 0Z", CREAM if i % 2 else colour)


def church(c: Canvas) -> None:
    stone = c.across("#b98a98", "#f7dcae", "#ffe9b8")
    copper = c.across("#1f5f70", "#3f9f98", "#b5dca8")
    c.fill("M-150-150C-156-226-96-236-80-262C-64-236-4-226-10-150Z", copper)
    c.line("M-80-260Q-126-210-120-150M-80-260V-150M-80-260Q-34-210-40-150M-80-260v-26", GOLD, 2.5, 0.8)
    c.fill("M-154-152h148v62h-148ZM-190-92h220V80h-220ZM30-270h76V80H30Z", stone)
    c.rect(26, -270, 20, 350, INK, 0.25)
    c.fill("M22-270L68-356L114-270Z", copper)
    c.line("M24-270h88M26-196h84M-194-92H28M-156-152H-4", ROOFS[0], 7)
    for x in (-128, -96, -64, -32):
        c.fill(arch(x, -102, 15, 36) + arch(x * 1.5 + 40, -30, 22, 46), "#5a3a66")
    c.fill(arch(72, -206, 30, 52), INK)
    c.fill("M62-216q3-22 10-22t10 22Z", GOLD)
    c.dot(72, -156, 21, ROOFS[2])
    c.dot(72, -156, 17, CREAM)
    c.line("M72-168v12l-7 8", INK, 2.5)


def town(c: Canvas) -> None:
    c.reseed(3)
    c.fill(under(HILL, QUAY), c.down("#4a6a72", "#27384f"))
    for x in steps(0, 1100, 26):
        y = height_at(HILL, x)
        foliage(c, x, y + 20, c.between(36, 56), "#3b6a6c", "#c4b86c")
        if c.chance(0.5):
            cypress(c, x + 20, y + 10, c.between(110, 180), GREEN, GOLD)
    with c.at(590, 345, 0.92):
        church(c)
    for level in (340, 440, 545, 660, 785, 920, 1062):
        with c.haze("#a574a8", (1062 - level) / 2500):
            street(c, level)


def street(c: Canvas, level: float) -> None:
    scale, x, front = 0.55 + level / 1750, c.between(-30, 20), level > 1000
    gardens = []
    while height_at(HILL, x) < level - 25 and x < (380 if level < 400 else 1330):
        bays, y = c.pick([2, 2, 3, 3]), level + (0 if front else c.jitter(26))
        with c.at(x, y, scale):
            house(c, bays, c.pick([2, 3, 3] if level > 500 and x < 1150 else [2]))
            if front and c.chance(0.7):
                awning(c, c.pick_evenly([PAINTS[0], *SHUTTERS]))
        x += (bays * 18 + c.between(66, 90)) * scale
        gardens.append((x - 60 * scale, y))
    for x, y in gardens:
        if front or c.chance(0.35):
            continue
        if c.chance(0.35):
            cypress(c, x, y + 10, c.between(140, 200) * scale, GREEN, GOLD)
        else:
            colours = c.pick([(GREEN, "#b9c25e"), (GREEN, "#8fbf6e"), ("#b02f74", "#ff93ac")])
            foliage(c, x, y - 30, c.between(36, 54) * scale, *colours)


def quay(c: Canvas) -> None:
    c.rect(0, 1062, 1450, QUAY - 1062, c.down("#d99c80", "#6b4a6e"))
    for x, y in c.scatter(0, 1070, 1430, 1122, 17):
        c.rect(x, y, c.between(12, 22), 6, c.pick([INK, GOLD]), 0.16)
    for x in steps(60, 1380, 12):
        c.line(arch(x, QUAY, 62, 48), "#e8b896", 6, 0.7)
        c.fill(arch(x, QUAY, 62, 48), c.down(INK, "#2f5578"))
    c.line("M0 1063H1450", "#ffdfae", 7)
    for x in steps(130, 1430, 7):
        c.line(f"M{x:.0f} 1060v-78", INK, 4)
        c.glow(x, 976, 55, GOLD, 0.9)
        c.fill(f"M{x - 5:.0f} 985l-4-17l9-7l9 7l-4 17Z", "#fff8d8")
    for _ in range(26):
        person(c, c.between(20, 1430), 1060, c.between(36, 46), c.pick(PAINTS))


def rock(c: Canvas, x: float, y: float, size: float) -> None:
    stone = mix("#54406e", "#96607c", c.random.random())
    with c.at(x, y, size / 100, squash=c.between(0.7, 1.1)):
        c.fill("M-70 0L-54-48L-14-72L38-56L72 0Z", c.down(stone, shade(stone, 0.5)))
        c.fill("M-70 0L-54-48L-14-72L12-60L-24-38Z", c.down("#f7a97e", stone))


def lighthouse(c: Canvas) -> None:
    with c.at(2110, 940):
        for x in steps(-60, 300, 7):
            foliage(c, x + 60, -20, c.between(40, 62), GREEN, "#c4b86c")
        cypress(c, 262, -30, 220, GREEN, GOLD)
        with c.at(130, -10, 0.95, flip=True):
            house(c, 3, 2)
        for reach, lift in ((-560, -110), (420, -60)):
            with c.at(0, -500, flip=reach < 0):
                beam = trace([(0, 0), (abs(reach), lift - 60), (abs(reach), lift + 80)])
                c.fill(beam, c.across("#fff6c8", fade(GOLD)), 0.7)
        tower = "M-72 20L-42-450H42L72 20Z"
        c.fill(tower, CREAM)
        with c.inside(tower):
            for band in (-390, -240, -90):
                c.fill(f"M-80 {band}q80 6 160-34v74q-80 40-160 34Z", "#d9403e")
            c.rect(-72, -450, 144, 470, c.across("#ffd27a99", "#ffd27a00", "#3a2a7044", "#3a2a70bb"))
        c.fill(arch(-6, -14, 30, 56) + "".join(arch(-6, y, 16, 32) for y in (-120, -270, -396)), INK)
        c.fill("M-42-432L-64-456H64L42-432ZM-46-534Q-30-568 0-576Q30-568 46-534Z", "#7a2c4c")
        c.rect(-34, -534, 68, 78, c.down(GOLD, "#fffbe2", GOLD))
        rails = "".join(f"M{x:.0f}-456v-26" for x in steps(-62, 62, 9))
        c.line(f"{rails}M-62-482H62M-34-534v78M34-534v78M-12-534v78M12-534v78M0-576v-24", INK, 3)
        c.glow(0, -504, 150, "#fff6c8", 0.95)


def rocks(c: Canvas) -> None:
    for x, y in c.scatter(1870, 955, 2430, 1044, 36):
        if x > 1870 + (1044 - y) * 1.5:
            rock(c, x, y, c.between(55, 95))


def hull(c: Canvas, colour: str) -> None:
    for y in steps(4, 44, 7):
        c.oval(c.jitter(12), y, 92 - y * 1.2, 2.6, shade(colour, 0.35), 0.75 - y / 90)
    c.fill("M-96-30Q0-42 106-42Q0-10-96-30Z", shade(colour, 0.55))
    c.fill(
        "M-98-31Q0-14 108-43Q96-8 70 3H-78Q-94-8-98-31Z",
        c.down(tint(colour, 0.2), colour, shade(colour, 0.5)),
    )
    c.line("M-98-31Q0-14 108-43", CREAM, 4)
    c.line("M-92-19Q0-4 100-29M-86-8Q0 3 88-13", shade(colour, 0.5), 1.2, 0.6)
    c.line("M-104 3q14 5 28 0q18 6 36 0q20 6 40 0q20 6 40 0q26 5 56-2", "#d8f0e8", 2, 0.8)


def sailboat(c: Canvas, colour: str, canvas: str) -> None:
    for y in steps(40, 130, 10):
        c.oval(c.jitter(14), y, 70 - y * 0.4, 2.4, canvas, 0.55 - y / 300)
    main = "M4-270Q-66-170-92-52Q-40-58 4-48Z"
    c.fill(main, c.across(tint(canvas, 0.4), canvas, shade(canvas, 0.25)))
    with c.inside(main):
        c.line("M-100-104L10-92M-100-130L10-116", colour, 13)
        c.line("M-99-80L4-70M-99-170L4-152M-99-204L4-186M-99-238L4-220", shade(canvas), 1, 0.5)
    c.fill(
        "M14-246Q82-150 106-48Q60-62 20-50Q36-150 14-246Z", c.across(shade(canvas, 0.15), tint(canvas, 0.6))
    )
    c.line("M32-118Q56-124 80-118M29-98Q58-104 88-97", colour, 4)
    c.line("M7-24V-290M7-46L-96-50", "#56324a", 3.5)
    c.line("M7-262L108-43M7-272L-97-31", INK, 0.7, 0.7)
    c.fill("M7-290q-18-2-36 8q20 0 36 7Z", PAINTS[0])
    person(c, -56, -14, 38, c.pick(PAINTS))
    hull(c, colour)


def trawler(c: Canvas, colour: str) -> None:
    c.line("M30-26V-160M30-60L80-110", "#56324a", 3.5)
    for start, end in (((30, -158), (106, -44)), ((-96, -34), (30, -158))):
        cord = rope(start, end, 10, 11)
        c.line(trace(cord), CREAM, 0.8)
        for x, y in cord[1:-1]:
            c.fill(f"M{x - 4:.0f} {y:.0f}h9l-4 12Z", c.pick(PAINTS))
    c.rect(-62, -76, 66, 56, c.down(CREAM, "#c8a4b0"))
    c.fill("M-68-74l4-9H6l5 9ZM-46-83v-18h12v18Z", colour)
    for x in (-48, -29, -10):
        c.fill(arch(x, -48, 12, 20), c.down("#e07f34", GOLD))
    person(c, 56, -20, 40, PAINTS[1])
    hull(c, colour)
    for x in (-50, -10, 30):
        c.line(f"M{x}-22a6 6 0 1 0 .1 0", CREAM, 3.5)


def dinghy(c: Canvas, colour: str, fishing: bool) -> None:
    if fishing:
        person(c, 0, -10, 58, c.pick(PAINTS))
        c.line("M4-42Q50-100 112-96V0", CREAM, 1.4)
    hull(c, colour)


def small_boats(c: Canvas) -> None:
    for x, y in points("1690,815 1290,800 1870,846 1400,880 1520,945 1770,1030"):
        with c.haze("#8c3c7c", 0.3), c.at(x, y, (y - 640) / 680):
            sailboat(c, c.pick_evenly(PAINTS), c.pick_evenly([CREAM, "#d9463e"]))
    moorings = "130,1190 640,1180 1080,1185 1500,1150 1560,1320 620,1545 1420,1520 2270,1550"
    for i, (x, y) in enumerate(points(moorings)):
        with c.at(x, y, (y - 800) / 640, c.jitter(3), c.chance(0.5)):
            dinghy(c, PAINTS[i % len(PAINTS)], fishing=i % 2 == 0)


def fleet(c: Canvas) -> None:
    for x, y, scale, colour in ((380, 1350, 1.3, PAINTS[1]), (920, 1440, 1.75, PAINTS[0])):
        with c.at(x, y, scale):
            trawler(c, colour)
    for x, y, scale, colour, canvas in (
        (2250, 1350, 0.95, PAINTS[3], "#ee6a4c"),
        (1280, 1320, 0.85, PAINTS[4], "#f8bd58"),
        (1890, 1490, 1.8, PAINTS[2], CREAM),
    ):
        with c.at(x, y, scale, -2, flip=True):
            sailboat(c, colour, canvas)
    for place in points("1130,1550 1690,1170 650,1320 2070,1160"):
        bird(c, *place, 130, CREAM, INK)


def foreground(c: Canvas) -> None:
    """Bougainvillea frames the left, so that its corners are not plain sky and sea."""
    limb = smooth(points("-20,20 120,70 260,40 380,70"))
    bough(c, limb, 16, INK)
    sprays = [(x + c.jitter(30), y + c.between(-50, 110 - x / 5)) for x, y in limb * 2]
    sprays += [(x, y) for x, y in c.scatter(-20, 1380, 480, 1610, 28) if y > 1380 + x * 0.45]
    for x, y in sprays:
        leaf(c, x, y, c.between(48, 76), c.between(90, 270), mix("#14484e", "#4f9460", c.random.random()))
    for x, y in sprays:
        blossom(c, x, y, c.between(11, 22), mix("#b82a78", "#ff7c9c", c.random.random()), GOLD)
