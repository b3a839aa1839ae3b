"""The help page, which lists the rules, the keys and the player's deck."""

from functools import cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.pictures import LEFT, RIGHT, Art, Part, Picture, Text, paragraph, picture
from tilehall.desktop.drawing.shapes import badge, icon, plate
from tilehall.desktop.input.keys import KEY_HELP
from tilehall.games.skirmish.content.cards import TRAITS, Faction
from tilehall.games.skirmish.presentation import messages

_TOP, _ROW, _KEY_ROW = 92, 43, 34


@cache
def help_page(faction: Faction) -> Picture:
    headings = ("How to play", 36), ("Keys", 470), (f"Your deck: {faction.name}", 770)
    return picture(
        1200,
        650,
        plate(1200, 650, radius=20, opacity=0.98),
        *(Text(text, x, 46, 22, theme.GOLD, 600, LEFT) for text, x in headings),
        *_rules(),
        *_keys(),
        *_deck(faction),
        Text("Click anywhere, or press Esc, to go back.", 600, 622, 14, theme.QUIET),
    )


def _rules() -> list[Part]:
    parts, y = list[Part](), float(_TOP)
    for rule in messages.RULES:
        lines = paragraph(Text(rule, 36, y, 15.5, weight=400, align=LEFT), 396, 1.3)
        parts, y = [*parts, *lines], lines[-1].y + 33
    for trait, text in TRAITS.items():
        lines = paragraph(Text(text, 66, y + 6, 15.5, weight=400, align=LEFT), 366, 1.3)
        parts, y = [*parts, icon(trait, 46, y + 6, 20, theme.GOLD), *lines], lines[-1].y + 26
    return parts


def _keys() -> list[Part]:
    return [
        text
        for n, (key, meaning) in enumerate(KEY_HELP.items())
        for text in (
            Text(key, 470, _TOP + _KEY_ROW * n, 15, weight=600, align=LEFT),
            Text(meaning, 596, _TOP + _KEY_ROW * n, 15, theme.QUIET, 400, LEFT),
        )
    ]


def _deck(faction: Faction) -> list[Part]:
    parts, shapes = list[Part](), ""
    for n, card in enumerate(sorted(faction.cards, key=lambda card: card.cost)):
        y, about = _TOP + _ROW * n, messages.card_summary(card)
        stats = [] if card.spell else [("attack", card.attack, 1078), ("health", card.health, 1108)]
        for kind, value, x in [("mana", card.cost, 783), *stats]:
            shape, number = badge(kind, value, x, y, 25)
            shapes += shape
            parts.append(number)
        parts += [
            Art(card.id, 800, y - 22, 42),
            Text(card.name, 848, y - 8 * bool(about), 15, weight=600, align=LEFT),
            Text(about, 848, y + 9, 12, theme.QUIET, 400, LEFT),
            Text(f"×{card.copies}", 1164, y, 15, theme.QUIET, align=RIGHT),
        ]
    # The shapes are joined into one string, because each string is painted at the size of the whole page.
    return [shapes, *parts]
