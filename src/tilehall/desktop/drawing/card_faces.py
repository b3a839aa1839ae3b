"""A card's pictures: a small one for the hand, a large one for reading, and what its terms mean."""

from functools import lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.fonts import width_of
from tilehall.desktop.drawing.pictures import LEFT, Art, Part, Picture, Text, fitted, paragraph, picture
from tilehall.desktop.drawing.shapes import badge, glow, plate, term_icon
from tilehall.desktop.layout import CARD, LARGE_CARD
from tilehall.games.skirmish.presentation.readings import Explanation, Reading

# A large card grows downwards to hold its text, and then takes the next of these widths and sizes of type.
_SETTINGS = (LARGE_CARD[0], 14), (LARGE_CARD[0], 12.5), (320, 13), (520, 12.5), (900, 12)
_TALLEST = 440
_LEADING = 1.2


@lru_cache(maxsize=128)
def small_face(card: Reading, seat: int, edge: str, key: int) -> Picture:
    """`edge` is the colour of the border, and `key` is the digit that selects the card."""
    width, height = CARD
    # A card with no text has room for larger art.
    size = 60 if card.text else 80
    longest = max(width_of(word, 12.5, 600) for word in card.name.split())
    parts: list[Part] = [
        plate(width, height, edge=edge, radius=10, opacity=0.97, line=1.2 if edge == theme.LINE else 2),
        glow(42, size / 2 + 6, 38, size / 2, theme.SEATS[seat], 0.35),
        Art(card.picture, 43 - size / 2, 2, size),
        *badge("mana", card.cost or 0, 16, 17, 25, card.cost_change),
        *paragraph(Text(card.name, 107, 14, 12.5 if longest <= 68 else 11, weight=600), 68, 1.05, most=2),
        *paragraph(Text(card.text, 8, 68, 11, theme.QUIET, 450, LEFT), width - 24, 1.05, most=3),
        Text(str(key), width - 10, height - 11, 10, theme.FADED, 600),
    ]
    if card.stats:
        parts += [*badge("attack", card.stats[0], 94, 48, 24), *badge("health", card.stats[1], 122, 48, 24)]
    else:
        parts.append(fitted(Text(card.kind, 108, 47, 11, theme.MANA), 68))
    return picture(width, height, *parts)


@lru_cache(maxsize=128)
def large_face(card: Reading, seat: int, edge: str = "", least_height: float = 0) -> Picture:
    """It is as large as its whole text needs."""
    for width, size in _SETTINGS:
        lines = _writing(card, seat, width, size)
        if lines[-1].y + 20 <= _TALLEST:
            break
    return _face(card, seat, edge, width, max(least_height, min(_TALLEST, lines[-1].y + 20)), lines)


@lru_cache(maxsize=32)
def even_face(card: Reading, seat: int, edge: str) -> Picture:
    """A large card of the usual size, for laying beside others. Its text is cut if it does not fit."""
    whole = large_face(card, seat, edge, LARGE_CARD[1])
    if (whole.width, whole.height) == LARGE_CARD:
        return whole
    return _face(card, seat, edge, *LARGE_CARD, _writing(card, seat, *_SETTINGS[1]))


def _writing(card: Reading, seat: int, width: float, size: float) -> list[Text]:
    middle, room = width / 2, width - 20
    name_size = 19 if width_of(card.name, 19, 600) <= room else 15
    lines = paragraph(Text(card.name, middle, 148, name_size, weight=600), room, 1.1)
    lines.append(fitted(Text(card.kind, middle, lines[-1].y + 20, 12, theme.SEATS[seat]), room, 10))
    for text, colour in (
        (card.text, theme.FADED if card.is_dispelled else theme.TEXT),
        (card.note, theme.GREEN),
    ):
        lines += paragraph(Text(text, middle, lines[-1].y + 22, size, colour, 400), room, _LEADING)
    return lines


def _face(card: Reading, seat: int, edge: str, width: float, height: float, lines: list[Text]) -> Picture:
    middle, shown = width / 2, [line for line in lines if line.y + 14 <= height]
    if len(shown) < len(lines):
        shown[-1] = shown[-1]._replace(text=f"{shown[-1].text[:-2]}…")
    parts: list[Part] = [
        plate(width, height, edge=edge or theme.SEATS[seat], radius=14, opacity=0.98, line=2),
        glow(middle, 74, 88, 66, theme.SEATS[seat], 0.4),
        Art(card.picture, middle - 64, 6, 128),
        *shown,
    ]
    if card.cost is not None:
        parts += badge("mana", card.cost, 26, 27, 36, card.cost_change)
    if card.stats:
        parts += badge("attack", card.stats[0], middle - 68, 114, 36)
        parts += badge("health", card.stats[1], middle + 68, 114, 36)
    return picture(width, height, *parts)


@lru_cache(maxsize=128)
def explanation_face(term: Explanation) -> Picture:
    width, colour = LARGE_CARD[0], theme.MARK_COLOURS.get(term.icon, theme.GOLD)
    lines = paragraph(Text(term.meaning, 10, 33, 12.5, theme.QUIET, 450, LEFT), width - 18, 1.15, most=8)
    height = (lines[-1].y if lines else 18) + 14
    return picture(
        width,
        height,
        plate(width, height, radius=10, opacity=0.98),
        term_icon(term.icon, 18, 16, 15),
        fitted(Text(term.name, 32, 16, 14, colour, 600, LEFT), width - 42),
        *lines,
    )
