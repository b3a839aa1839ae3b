"""Turns the tallies of many games of Skirmish into figures for each seat, faction, deck, tile and card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from tilehall.balance.effects import effects
from tilehall.balance.skirmish.games import GameTally, Plan, SeatTally
from tilehall.core.events import Json
from tilehall.core.rates import Rate
from tilehall.games.skirmish.rules.board import CELL_TEXT, MANA_TILES, cell_name
from tilehall.games.skirmish.rules.duel import SIDES


def _row(row_id: object, name: str, seats: Iterable[SeatTally], **more: object) -> Json:
    """How often those seats won."""
    results = [seat.result for seat in seats]
    return {
        "id": row_id,
        "name": name,
        **more,
        "games": len(results),
        **Rate(sum(results), len(results)).to_json(),
    }


def figures_of(plan: Plan, games: Sequence[GameTally]) -> Json:
    pack, seats = plan.pack, [seat for game in games for seat in game.seats]
    factions = {name: deck.faction for name, deck in plan.decks.items()}
    # Two decks of one faction always give it one win in two, which says nothing about the faction.
    mixed = [
        seat for game in games if len({factions[it.deck] for it in game.seats}) > 1 for seat in game.seats
    ]
    cards = _card_rows(plan, games)
    return {
        "game": "skirmish",
        "games": len(games),
        "bot": plan.bot,
        "seed": plan.seed,
        "turns": round(fmean(game.turns for game in games), 1),
        "seats": [_row(seat, name, (game.seats[seat] for game in games)) for seat, name in enumerate(SIDES)],
        "factions": [
            _row(it.id, it.name, (seat for seat in mixed if factions[seat.deck] == it.id))
            for it in pack.factions
            if it.id in factions.values()
        ],
        "decks": [
            _row(
                name,
                pack.decks_by_id[name].name if name in pack.decks_by_id else name,
                (seat for seat in seats if seat.deck == name),
                faction=faction,
                starter=name == pack.starters[faction].id,
            )
            for name, faction in factions.items()
        ],
        "tiles": [
            _row(
                CELL_TEXT[cell],
                cell_name(cell),
                (seat for seat in seats if CELL_TEXT[cell] in seat.tiles),
                takenBy=[sum(CELL_TEXT[cell] in game.seats[seat].tiles for game in games) for seat in (0, 1)],
            )
            for cell in MANA_TILES
        ],
        "cards": cards,
        "unplayed": [card["id"] for card in cards if not card["games"]],
    }


def _card_rows(plan: Plan, games: Sequence[GameTally]) -> list[Json]:
    """A card's `games` are those in which it was played. `gain` compares it with the rest of its decks."""
    seats = [seat for game in games for seat in game.seats]
    gains = effects(
        [[seat.result for seat in game.seats] for game in games],
        [[Counter(seat.early) for seat in game.seats] for game in games],
        [[{seat.deck: 1, f"seat {at}": 1} for at, seat in enumerate(game.seats)] for game in games],
    )
    factions = {None, *(deck.faction for deck in plan.decks.values())}
    rows = []
    for card in plan.pack.cards:
        if card.type != "general" and card.faction in factions:
            # What one side gains the other loses, so the gap between them changes by twice as much.
            gain = [round(value / 2, 4) for value in gains[card.id]] if card.id in gains else [None, None]
            row = _row(
                card.id,
                card.name,
                (seat for seat in seats if card.id in seat.played),
                faction=card.faction,
                cost=card.cost,
                playable=sum(card.id in seat.held or card.id in seat.played for seat in seats),
            )
            rows.append({**row, "gain": gain[0], "gainMargin": gain[1]})
    return rows
