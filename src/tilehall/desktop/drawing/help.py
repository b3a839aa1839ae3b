"""The help's pages: the rules and keys, the keywords, and each side's deck."""

from collections import Counter
from functools import cache, lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.buttons import draw_button
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.pictures import (
    LEFT,
    RIGHT,
    Art,
    Part,
    Picture,
    Text,
    fitted,
    layered,
    paragraph,
    picture,
)
from tilehall.desktop.drawing.readings import draw_beside, faces_of
from tilehall.desktop.drawing.shapes import badge, plate, term_icon
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.input.keys import KEY_HELP
from tilehall.desktop.layout import HELP_PAGE, Box
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.games.skirmish.content.keywords import TERMS
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.readings import Reading

_LEFT, _TOP, _HEIGHT, _COLUMN = 28, 76, 590, 392
_DECK_ROWS, _TALLEST_ROW = 11, 76

Entry = tuple[Reading, int]
"""A card of a deck, and its number of copies."""


def draw_help(canvas: Canvas, controls: Controls) -> None:
    local, tab = controls.local, controls.help_tab or ""
    canvas.darken(0.75)
    canvas.draw(_backing(), HELP_PAGE.centre)
    decks = {f"deck {seat}": messages.whose_deck(seat, local.own_seat) for seat in (0, 1)}
    for name, label in {"rules": "How to play", "keywords": "Keywords", **decks}.items():
        draw_button(canvas, controls, name, label, strong=name == tab)
    if tab not in decks:
        canvas.draw(_rules_page() if tab == "rules" else _keywords_page(), HELP_PAGE.centre)
        return
    seat = list(decks).index(tab)
    entries = _entries(local, seat)
    canvas.draw(_deck_page(entries), HELP_PAGE.centre)
    for n, (card, _) in enumerate(entries):
        row = _deck_row(n, len(entries))
        row = row._replace(left=row.left + HELP_PAGE.left, top=row.top + HELP_PAGE.top)
        if row.contains(controls.at):
            faces = faces_of(card, seat)
            left = row.left + row.width if row.left < _COLUMN else row.left - faces[0].width
            top = min(row.top, HELP_PAGE.top + HELP_PAGE.height - faces[0].height)
            draw_beside(canvas, faces, Box(left, top, faces[0].width, 0), faces[0].height)


def _page(*parts: Part) -> Picture:
    return picture(HELP_PAGE.width, HELP_PAGE.height, *layered(*parts))


@cache
def _backing() -> Picture:
    hint = "The arrow keys turn the page. Esc, or a click, goes back."
    return _page(
        plate(HELP_PAGE.width, HELP_PAGE.height, radius=20, opacity=1),
        Text(hint, HELP_PAGE.width - _LEFT, 39, 14, theme.QUIET, align=RIGHT),
    )


@cache
def _rules_page() -> Picture:
    parts, rules = list[Part](), list(messages.RULES.items())
    half = (len(rules) + 1) // 2
    for x, column in (_LEFT, rules[:half]), (_LEFT + _COLUMN + 10, rules[half:]):
        y = _TOP + 26.0
        for heading, rule in column:
            lines = paragraph(Text(rule, x, y + 25, 16, weight=400, align=LEFT), _COLUMN - 26, 1.3)
            parts, y = [*parts, Text(heading, x, y, 19, theme.GOLD, 600, LEFT), *lines], lines[-1].y + 44
    x = _LEFT + 2 * _COLUMN + 30
    parts.append(Text("Keys", x, _TOP + 26, 19, theme.GOLD, 600, LEFT))
    for n, (key, meaning) in enumerate(KEY_HELP.items()):
        y = _TOP + 56 + 29 * n
        parts += [
            Text(key, x, y, 15, weight=600, align=LEFT),
            Text(meaning, x + 130, y, 15, theme.QUIET, 400, LEFT),
        ]
    return _page(*parts)


@cache
def _keywords_page() -> Picture:
    parts, terms, rows = list[Part](), list(TERMS.items()), (len(TERMS) + 2) // 3
    for column in range(3):
        x, y, listed = _LEFT + _COLUMN * column, _TOP + 10.0, terms[rows * column :][:rows]
        meanings = [
            paragraph(
                Text(it.meaning.format("N"), x + 34, 16, 12.5, theme.QUIET, 450, LEFT), _COLUMN - 52, 1.1
            )
            for _, it in listed
        ]
        gap = (_HEIGHT - sum(lines[-1].y for lines in meanings)) / rows
        for (key, (name, meaning)), lines in zip(listed, meanings, strict=True):
            parts += [
                term_icon(key, x + 12, y + 8, 22),
                Text(name + " N" * ("{}" in meaning), x + 34, y, 14.5, weight=600, align=LEFT),
                *(line._replace(y=y + line.y) for line in lines),
            ]
            y += lines[-1].y + gap
    return _page(*parts)


def _entries(local: LocalMatch, seat: int) -> tuple[Entry, ...]:
    """The general, its power, and then the deck's cards by cost."""
    side, faction = local.duel.sides[seat], local.faction_of(seat)
    cards = [(local.reader.card(it), n) for it, n in Counter([*side.deck, *side.hand, *side.spent]).items()]
    cards.sort(key=lambda entry: (entry[0].cost, entry[0].name))
    leaders = [(local.reader.card(card), 0) for card in (faction.general, faction.power) if card]
    return (*leaders, *cards)[: 3 * _DECK_ROWS]


def _deck_row(n: int, count: int) -> Box:
    """The place on the page of one of that many cards, which fill three even columns."""
    rows = (count + 2) // 3
    height = min(_TALLEST_ROW, _HEIGHT / rows)
    return Box(_LEFT + _COLUMN * (n // rows), _TOP + height * (n % rows), _COLUMN - 12, height)


@lru_cache(maxsize=2)
def _deck_page(entries: tuple[Entry, ...]) -> Picture:
    parts = list[Part]()
    for n, (card, copies) in enumerate(entries):
        x, top, width, height = _deck_row(n, len(entries))
        y, right = top + height / 2 - 2, x + width
        backing = plate(width, height - 3, theme.RAISED, "none", 9, 0.5)
        parts.append(f'<g transform="translate({x} {top:f})">{backing}</g>')
        if card.cost is not None:
            parts += badge("mana", card.cost, x + 18, y, 24)
        if card.stats:
            parts += badge("attack", card.stats[0], right - 76, y, 24)
            parts += badge("health", card.stats[1], right - 49, y, 24)
        room = width - 82 - (92 if card.stats else 36)
        lines = paragraph(
            Text(card.text, x + 82, y, 12, theme.QUIET, 400, LEFT), room, 1.1, most=2 + (height > 64)
        )
        name = card.name if copies or card.stats else f"{card.name} · {card.kind}"
        parts += [
            Art(card.picture, x + 32, y - 23, 46),
            fitted(Text(name, x + 82, y - 7 * len(lines), 15, weight=600, align=LEFT), room),
            *(line._replace(y=line.y + 16 - 7 * len(lines)) for line in lines),
            *[Text(f"×{copies}", right - 10, y, 15, theme.QUIET, align=RIGHT)] * bool(copies),
        ]
    return _page(*parts)
