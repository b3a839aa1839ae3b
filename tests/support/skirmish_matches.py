"""Seeded matches of the shipped factions, with the generals and West's hand set out for a test."""

import tilehall
from tilehall.core.match import Match
from tilehall.games.skirmish.rules.board import START_CELLS

FACE_TO_FACE = (4, 2), (5, 2)


def staged(cells=START_CELLS, health=(25, 25), mana=2, deck=True):
    """A match with the generals on `cells`. If `deck` is False, West has no card left to draw."""
    match = tilehall.new("skirmish", 1)
    start = match.start.copy()
    start.units = {
        cell: start.units[home]._replace(health=points)
        for cell, home, points in zip(cells, START_CELLS, health, strict=True)
    }
    start.mana_tiles = tuple(cell for cell in start.mana_tiles if cell not in cells)
    west = start.sides[0]
    # The cards are swapped with the deck, so that the side still holds its faction's 30 cards.
    west.deck += west.hand
    west.hand = ["marble-colossus", "mend", "moonbeam", "spearman", "stag-knight"]
    for card in west.hand:
        west.deck.remove(card)
    if not deck:
        west.spent, west.deck = sorted(west.deck), []
    west.mana = west.full_mana = mana
    return Match(match.game, match.setup, match.seed, start)
