"""The help page: rules, keys and one's deck."""

from functools import cache

from tilehall.desktop import theme
from tilehall.desktop.emblems import badge, icon, plate
from tilehall.desktop.pictures import LEFT, RIGHT, Art, Part, Picture, Words, paragraph, picture
from tilehall.games.skirmish.content.cards import TRAITS, Faction
from tilehall.games.skirmish.rules.duel import FATIGUE, MOST_HAND, MOST_MANA
from tilehall.games.skirmish.rules.field import STRIDE

_RULES = (
    "Bring down the other general to win.",
    f"Each turn, each of your units may move up to {STRIDE} steps, then attack one of the 8 cells around it. "
    "It passes through friends, but not enemies. Attacking forfeits the move.",
    "A defender that can reach its attacker strikes back, even as it falls. Damage stays.",
    f"Cards cost mana, which refills each turn and grows by 1, up to {MOST_MANA}. "
    "A glowing orb gives 1 more, once, to whoever lands on it.",
    "Summon a minion next to any of your units. It acts from your next turn.",
    f"You may replace one card a turn. You draw as your turn ends, and hold at most {MOST_HAND}. "
    f"With no card to draw, your general takes {FATIGUE} damage.",
)
_KEYS = {
    "Click or drag": "Select, then act",
    "Right click, Esc": "Cancel",
    "Arrows": "Move the cursor",
    "Enter, Space": "Act at the cursor",
    "1 to 6": "Pick a card",
    "R": "Replace that card",
    "E": "End the turn",
    "Z, Y": "Undo, redo",
    "G, P": "Suggest a move, play it",
    "N": "Other games",
    "T": "Attack region",
    "A": "Less or more motion",
    "M": "Mute",
    "−, +": "Volume",
    "H, F1": "Help",
}
_TOP, _ROW, _KEY_ROW = 92, 43, 34


@cache
def help_page(faction: Faction) -> Picture:
    headings = ("How to play", 36), ("Keys", 470), (f"Your deck: {faction.name}", 770)
    return picture(
        1200,
        650,
        plate(1200, 650, radius=20, opacity=0.98),
        *(Words(text, x, 46, 22, theme.GOLD, 600, LEFT) for text, x in headings),
        *_rules(),
        *_keys(),
        *_deck(faction),
        Words("Click anywhere, or press Esc, to go back.", 600, 622, 14, theme.QUIET),
    )


def _rules() -> list[Part]:
    parts, y = list[Part](), float(_TOP)
    for rule in _RULES:
        lines = paragraph(Words(rule, 36, y, 15.5, weight=400, align=LEFT), 396, 1.3)
        parts, y = [*parts, *lines], lines[-1].y + 33
    for trait, text in TRAITS.items():
        lines = paragraph(Words(text, 66, y + 6, 15.5, weight=400, align=LEFT), 366, 1.3)
        parts, y = [*parts, icon(trait, 46, y + 6, 20, theme.GOLD), *lines], lines[-1].y + 26
    return parts


def _keys() -> list[Part]:
    return [
        words
        for n, (key, meaning) in enumerate(_KEYS.items())
        for words in (
            Words(key, 470, _TOP + _KEY_ROW * n, 15, weight=600, align=LEFT),
            Words(meaning, 596, _TOP + _KEY_ROW * n, 15, theme.QUIET, 400, LEFT),
        )
    ]


def _deck(faction: Faction) -> list[Part]:
    parts, shapes = list[Part](), ""
    for n, card in enumerate(sorted(faction.cards, key=lambda card: card.cost)):
        y, about = _TOP + _ROW * n, card.text if card.spell else ", ".join(card.traits).capitalize()
        stats = [] if card.spell else [("attack", card.attack, 1078), ("health", card.health, 1108)]
        for kind, value, x in [("mana", card.cost, 783), *stats]:
            shape, number = badge(kind, value, x, y, 25)
            shapes += shape
            parts.append(number)
        parts += [
            Art(card.id, 800, y - 22, 42),
            Words(card.name, 848, y - 8 * bool(about), 15, weight=600, align=LEFT),
            Words(about, 848, y + 9, 12, theme.QUIET, 400, LEFT),
            Words(f"×{card.copies}", 1164, y, 15, theme.QUIET, align=RIGHT),
        ]
    # The shapes go together, as each piece of markup is painted at the size of the whole page.
    return [shapes, *parts]
