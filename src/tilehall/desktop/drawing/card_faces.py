"""A card's two pictures: a small one for the hand, and a large one for reading."""

from functools import lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.pictures import LEFT, Art, Part, Picture, Text, paragraph, picture
from tilehall.desktop.drawing.shapes import badge, glow, icon, plate
from tilehall.desktop.layout import CARD, LARGE_CARDS
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.rules.board import Unit


@lru_cache(maxsize=128)
def small_face(card: Card, seat: int, edge: str, key: int) -> Picture:
    """`edge` is the colour of the border, and `key` is the digit that selects the card."""
    width, height = CARD
    # A card with no text has room for larger art.
    size = 62 if card.text else 84
    parts: list[Part] = [
        plate(width, height, edge=edge, radius=10, opacity=0.97, line=1.2 if edge == theme.LINE else 2),
        glow(42, size / 2 + 6, 38, size / 2, theme.SEATS[seat], 0.35),
        Art(card.id, 41 - size / 2, 2, size),
        *badge("mana", card.cost, 16, 17, 25),
        *paragraph(Text(card.name, 107, 16, 12.5, weight=600), 66, 1.05),
        *paragraph(Text(card.text, 8, 68, 11, theme.QUIET, 450, LEFT), width - 24, 1.05),
        Text(str(key), width - 10, height - 11, 10, theme.FADED, 600),
    ]
    if card.spell:
        parts.append(Text(messages.card_kind(card), 108, 48, 11, theme.MANA))
    else:
        parts += [*badge("attack", card.attack, 94, 50, 24), *badge("health", card.health, 122, 50, 24)]
    return picture(width, height, *parts)


@lru_cache(maxsize=128)
def large_face(card: Card, seat: int, unit: Unit | None = None) -> Picture:
    """If `unit` is given, the card shows that unit's current attack and health."""
    *_, width, height = LARGE_CARDS[seat]
    middle, colour, general = width / 2, theme.SEATS[seat], unit is not None and unit.is_general
    parts: list[Part] = [
        plate(width, height, edge=colour, radius=14, opacity=0.97, line=2),
        glow(middle, 84, 88, 76, colour, 0.4),
        Art(card.id, middle - 70, 8, 140),
        Text(card.name, middle, 166, 19, weight=600),
        Text(messages.card_kind(card, unit), middle, 186, 12, colour),
        *paragraph(Text(messages.card_text(card, unit), middle, 208, 14, weight=400), width - 20, 1.15),
    ]
    if not general:
        parts += badge("mana", card.cost, 26, 27, 36)
    if not card.spell:
        now = unit or card
        parts += [
            *badge("attack", now.attack, 27, 132, 36),
            *badge("health", now.health, width - 27, 132, 36),
        ]
    parts += [icon(trait, width - 24, 26 + 26 * n, 24, theme.TEXT) for n, trait in enumerate(card.traits)]
    return picture(width, height, *parts)
