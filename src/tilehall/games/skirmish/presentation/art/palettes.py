"""The colours that parts are painted in. A part names a role, and the palette says what colour that is."""

from typing import NamedTuple

from tilehall.games.skirmish.content.art import Palette

_ROLES = ("ink", "main", "dark", "trim", "glow", "metal", "pale", "hide", "skin")
_PALETTES: dict[Palette, str] = {
    "moon": "111133 414cba 272c68 84d6f7 84d6f7 c9d6ea f3edda 8496bd f6cfb2",
    "ember": "220011 cc2a3a 3d2d40 ffcb45 f7802a 7d6b80 ffe2a8 6c566a e8905e",
    "mist": "150c2b 22c49a 503aa4 c59bff 6ff5cf bfdcd8 f1ecf7 7fdcc4 f3d3bd",
    "brass": "1f1410 1ba4ac 4a5458 e06c30 66f2ee f0b840 f5e8c4 9c6a34 eab48c",
    "grave": "140a1c 923c96 4e3650 a4d434 b6f542 8d9488 e9e1be 9a8894 b2c48c",
    "frost": "0d1f2e f2f6f6 35606e 74e0e6 a8f6ff 8ea9b4 ffffff a88d74 f5c3a4",
    "neutral": "21130c b8803c 5a3d2b e6bf5c ffd780 b9bcb8 efe0bd 96653f efbb90",
    "moss": "1a170b 718a3a 54402c e0b653 d6e880 b9bcb8 efe0bd 8a6c45 d9a074",
    "clay": "24110c b3573a 52362e e8c27a ffc27a b9bcb8 efe0bd b07a4e b97f58",
    "sun": "2a1600 f2b42c 96501c e8502e fff08a f4e2a4 fffaf0 d89a4a c98a5c",
    "rose": "2a0a1e e8609c 782a5c ffd0a0 ffb0dc ecd2dc fff0f2 c08098 f6cfb2",
    "sea": "061a2a 1c86c8 16466a ff8a6a 6af0e0 a4d0cc eaf6e8 3e9a98 9adcd0",
    "night": "08060e 3c3850 24202e e8384a ff5a64 8a8aa0 d8d4e0 504a60 d0c4d4",
}
# These are the same in every palette.
_FIXED = {
    "white": "ffffff", "snow": "f2f7fb", "bone": "ece3c4", "wood": "a06c3c", "leather": "6e4630",
    "steel": "c9d6ea", "iron": "666c80", "stone": "98948e", "black": "342e44", "gold": "ffcb45",
    "straw": "e8c468", "ginger": "dc7430", "fire": "f7802a", "red": "cc2a3a", "pink": "ee9aa4",
    "leaf": "62a43e", "ice": "9fe8f2", "water": "4295d6",
}  # fmt: skip


class Paint(NamedTuple):
    base: str
    shade: str
    light: str


def paint(palette: Palette, colour: str) -> Paint:
    """The three tones of a colour. A name that ends in `-` is a darker one, and in `+` a lighter one."""
    name = colour.rstrip("+-")
    digits = _FIXED.get(name) or _PALETTES[palette].split()[_ROLES.index(name)]
    base = [float(channel) for channel in bytes.fromhex(digits)]
    for sign in colour[len(name) :]:
        base = _lighter(base) if sign == "+" else _darker(base)
    return Paint(_written(base), _written(_darker(base)), _written(_lighter(base)))


def _darker(colour: list[float]) -> list[float]:
    # A warm colour's shade leans to red and a cool one's to blue, since plain grey looks muddy.
    red, green, blue = colour
    if green > red > blue:
        factors = 0.62, 0.74, 0.72
    elif red > blue + 24:
        factors = (0.8, 0.66, 0.66) if red > green * 1.1 else (0.77, 0.73, 0.72)
    else:
        factors = 0.65, 0.7, 0.8
    return [channel * factor for channel, factor in zip(colour, factors, strict=True)]


def _lighter(colour: list[float]) -> list[float]:
    return [min(255, channel * 1.12 + 44) for channel in colour]


def _written(colour: list[float]) -> str:
    return "#" + bytes(round(channel) for channel in colour).hex()
