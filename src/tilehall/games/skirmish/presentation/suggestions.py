"""Describes a suggested move: its text, and the cells and cards to highlight."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.skirmish.presentation.overlays import Overlay
from tilehall.games.skirmish.rules import reach
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, cell_name
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.playing_cards import covered_cells, is_unaimed
from tilehall.grid.square import Cell


class SuggestedMove(NamedTuple):
    text: str
    overlays: Sequence[Overlay] = ()
    cards: Sequence[str] = ()
    """The ids of the cards to highlight in the hand, or of the power."""


def describe_suggestion(duel: Duel, action: str) -> SuggestedMove:
    verb, *words = action.split(" ")
    cards = duel.content.cards
    match verb:
        case "end":
            return SuggestedMove("End your turn")
        case "deck":
            return SuggestedMove(f"Choose the deck {duel.content.pack.decks_by_id[words[0]].name}")
        case "swap" if len(words) > len(set(words)):
            return SuggestedMove(f"Swap two copies of {cards[words[0]].name}", (), words)
        case "replace" | "swap":
            return SuggestedMove(
                f"{verb.capitalize()} {' and '.join(cards[card].name for card in words)}", (), words
            )
        case "move" | "attack":
            return _describe_unit_action(duel, verb, CELL_BY_TEXT[words[0]], CELL_BY_TEXT[words[1]])
    at = CELL_BY_TEXT[words[-1]]
    if duel.pending:
        target = _unit_name(duel, at) if at in duel.units else cell_name(at)
        text = f"Aim {cards[duel.pending.card].name} at {target}"
        return SuggestedMove(text, [Overlay("pinkCell", (at,))])
    card = cards[words[0]]
    area = [at] if card.type == "minion" else covered_cells(card, at)
    if card.type == "minion":
        text = f"Summon {card.name} at {cell_name(at)}"
    else:
        where = (
            f" on {_unit_name(duel, at)}" if len(area) == 1 and at in duel.units else f" at {cell_name(at)}"
        )
        text = (
            f"{'Cast' if card.type == 'spell' else 'Take up'} {card.name}{'' if is_unaimed(card) else where}"
        )
    return SuggestedMove(text, [Overlay("pinkCell", tuple(area))], [card.id])


def _describe_unit_action(duel: Duel, verb: str, start: Cell, end: Cell) -> SuggestedMove:
    marks = [Overlay("pinkBox", (start,)), Overlay("pinkCell", (end,))]
    if verb == "attack":
        return SuggestedMove(f"Attack {_unit_name(duel, end)} with {_unit_name(duel, start)}", marks)
    path = Overlay("pinkPath", reach.path_to(duel.units, start, end))
    return SuggestedMove(f"Move {_unit_name(duel, start)} to {cell_name(end)}", [*marks, path])


def _unit_name(duel: Duel, at: Cell) -> str:
    """The unit's name, with its cell if another unit has the same name."""
    name = duel.units[at].card.name
    has_copy = sum(other.card.name == name for other in duel.units.values()) > 1
    return f"{name} on {cell_name(at)}" if has_copy else name
