"""Colours as `#rrggbb` strings, with an optional alpha pair."""


def palette(colours: str) -> list[str]:
    return colours.split()


def mix(start: str, end: str, amount: float) -> str:
    """Move `start` towards `end`, keeping its alpha."""
    amount = min(1.0, max(0.0, amount))
    pairs = ((int(start[i : i + 2], 16), int(end[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs) + start[7:]


def ramp(colours: list[str], position: float) -> str:
    """The colour at `position`, from 0 to 1, along evenly spaced stops."""
    scaled = min(0.9999, max(0.0, position)) * (len(colours) - 1)
    return mix(colours[int(scaled)], colours[int(scaled) + 1], scaled % 1)


def fade(colour: str, alpha: float = 0) -> str:
    return f"{colour[:7]}{round(alpha * 255):02x}"


# Shadows are mixed with blue and lights with cream, because black and white turn colours muddy.
def shade(colour: str, amount: float = 0.3) -> str:
    return mix(colour, "#221a52", amount)


def tint(colour: str, amount: float = 0.3) -> str:
    return mix(colour, "#fff4d0", amount)
