"""Lists a duel's legal actions, and plays one."""

from functools import lru_cache
from itertools import combinations

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.decks import find_deck
from tilehall.games.skirmish.rules import combat, narration, piles, playing_cards, reach, turns
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT
from tilehall.games.skirmish.rules.duel import MAX_SWAPS, Duel
from tilehall.games.skirmish.rules.masks import BIT, EVERY_CELL, cells_in, select, spread
from tilehall.games.skirmish.rules.resolver import Resolver

VERBS = "move", "attack", "play", "target", "replace", "swap", "deck", "end"


def cards_to_play(duel: Duel, seat: int) -> list[Card]:
    """Each different card in the seat's hand, and then its power if that is ready."""
    side = duel.sides[seat]
    cards = list(map(duel.content.cards.__getitem__, dict.fromkeys(side.hand)))
    if side.power_ready and (power := duel.power_of(seat)):
        cards.append(power)
    return cards


def find_actions(duel: Duel, seat: int) -> list[str]:
    side = duel.sides[seat]
    if side.faction is None:
        return [f"deck {deck.id}" for deck in duel.content.pack.decks]
    if duel.pending:
        card = duel.content.cards[duel.pending.card]
        return list(
            select(_on_each_cell("target"), playing_cards.next_mask(duel, seat, card, duel.pending.cells))
        )
    found = _actions_of_units(duel, seat)
    for card in cards_to_play(duel, seat):
        if playing_cards.cost_of(duel, seat, card) <= side.mana:
            found += _plays(card.id, playing_cards.first_mask(duel, seat, card))
    if side.deck and not duel.replaced:
        found += [f"replace {card}" for card in dict.fromkeys(side.hand)]
    if side.may_swap:
        for count in range(1, min(MAX_SWAPS, len(side.deck)) + 1):
            found += [f"swap {' '.join(cards)}" for cards in dict.fromkeys(combinations(side.hand, count))]
    found.append("end")
    return found


def _actions_of_units(duel: Duel, seat: int) -> list[str]:
    found: list[str] = []
    layout, units = duel.layout, duel.units
    friends, enemies = layout.held[seat], layout.held[1 - seat]
    free, in_range = EVERY_CELL ^ friends ^ enemies, spread(enemies) | layout.having["longRange"]
    for at in cells_in(friends):
        unit = units[at]
        if BIT[at] & in_range and reach.can_attack(unit):
            found += _attacks(reach.WEAPONS[unit.traits.weapon][at], reach.target_mask(layout, unit, at))
        if reach.can_move(unit):
            routes = reach.routes_of(layout, unit, at)
            found += _moves(routes, routes.ends & free)
    return found


# Writing an action takes longer than finding it, and most units have the same ones from move to move.


@lru_cache(maxsize=256)
def _on_each_cell(start: str) -> tuple[str, ...]:
    return tuple([f"{start} {text}" for text in CELL_TEXT.values()])


@lru_cache(maxsize=1024)
def _plays(card: str, cells: int) -> tuple[str, ...]:
    return tuple(select(_on_each_cell(f"play {card}"), cells))


@lru_cache(maxsize=4096)
def _attacks(weapon: reach.Range, targets: int) -> tuple[str, ...]:
    start = f"attack {CELL_TEXT[weapon.at]}"
    return tuple([f"{start} {CELL_TEXT[cell]}" for cell in weapon.cells if BIT[cell] & targets])


@lru_cache(maxsize=4096)
def _moves(routes: reach.Routes, ends: int) -> tuple[str, ...]:
    return tuple([action for bit, action in routes.actions if bit & ends])


def perform(resolver: Resolver, action: str) -> None:
    """Plays an action without checking that it is legal. A bad deck raises BadInput, and changes nothing."""
    duel, (verb, _, rest) = resolver.duel, action.partition(" ")
    if verb == "deck":
        turns.choose_deck(resolver, duel.to_move or 0, find_deck(duel.content.pack, rest))
        return
    seat, words = duel.turn % 2, rest.split(" ")
    duel.last, duel.sides[seat].may_swap = None, False
    # The last action left the auras right.
    resolver.auras_are_stale = False
    match verb:
        case "move":
            combat.move(resolver, CELL_BY_TEXT[words[0]], CELL_BY_TEXT[words[1]])
        case "attack":
            combat.attack(resolver, CELL_BY_TEXT[words[0]], CELL_BY_TEXT[words[1]])
        case "play":
            playing_cards.play(resolver, seat, duel.content.cards[words[0]], CELL_BY_TEXT[words[1]])
        case "target":
            playing_cards.give_target(resolver, seat, CELL_BY_TEXT[rest])
        case "replace":
            piles.replace(resolver, seat, rest)
            return
        case "swap":
            piles.swap(resolver, seat, words)
            return
        case _:
            turns.end_turn(resolver, seat)
    if (verb == "end" or not resolver.settle()) and (outcome := duel.outcome):
        resolver.tell(narration.over, outcome.winners)
