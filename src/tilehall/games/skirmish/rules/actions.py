"""Lists a duel's legal actions, and plays one."""

from functools import lru_cache
from itertools import combinations, compress

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.decks import find_deck
from tilehall.games.skirmish.rules import combat, narration, piles, playing_cards, reach, turns
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT
from tilehall.games.skirmish.rules.duel import MAX_SWAPS, Duel
from tilehall.games.skirmish.rules.masks import EVERY_CELL, flags_of, spread
from tilehall.games.skirmish.rules.resolver import Resolver
from tilehall.games.skirmish.rules.squares import SQUARES_IN_ORDER, attacks

VERBS = "move", "attack", "play", "target", "replace", "swap", "deck", "end"
_TARGETS = [f"target {text}" for text in CELL_TEXT.values()]


def cards_to_play(duel: Duel, seat: int) -> list[Card]:
    """Each different card in the seat's hand, and then its power if that is ready."""
    side, by_id, last = duel.sides[seat], duel.content.cards, ""
    cards: list[Card] = []
    # The hand is sorted, so copies are next to each other.
    for name in side.hand:
        if name != last:
            cards.append(by_id[last := name])
    if side.power_ready and (power := duel.power_of(seat)):
        cards.append(power)
    return cards


def find_actions(duel: Duel, seat: int) -> list[str]:
    side = duel.sides[seat]
    if side.faction is None:
        return [f"deck {deck.id}" for deck in duel.content.pack.decks]
    if duel.pending:
        card = duel.content.cards[duel.pending.card]
        cells = playing_cards.next_mask(duel, seat, card, duel.pending.cells)
        return list(compress(_TARGETS, flags_of(cells)))
    found = _actions_of_units(duel, seat)
    for card in cards_to_play(duel, seat):
        if playing_cards.cost_of(duel, seat, card) <= side.mana:
            found += _plays(card.id, playing_cards.first_mask(duel, seat, card))
    if side.deck and not duel.replaced:
        found += _replacements(*side.hand)
    if side.may_swap:
        for count in range(1, min(MAX_SWAPS, len(side.deck)) + 1):
            found += [f"swap {' '.join(cards)}" for cards in dict.fromkeys(combinations(side.hand, count))]
    found.append("end")
    return found


def _actions_of_units(duel: Duel, seat: int) -> list[str]:
    """`reach.targets` and `reach.destinations` of each unit, found more quickly with the duel's masks."""
    found: list[str] = []
    layout, units = duel.layout, duel.units
    waiting, enemies = layout.held[seat], layout.held[1 - seat]
    is_free, provokers = flags_of(EVERY_CELL ^ waiting ^ enemies), enemies & layout.having["provoke"]
    in_range = spread(enemies) | layout.having["longRange"]
    while waiting:
        lowest = waiting & -waiting
        waiting ^= lowest
        square = SQUARES_IN_ORDER[lowest.bit_length() - 1]
        unit, provoked_by = units[square.at], provokers and provokers & square.nearby
        if lowest & in_range and reach.can_attack(unit):
            weapon = unit.traits.weapon
            found += attacks(square, weapon, provoked_by or enemies & square.range_masks[weapon])
        if not provoked_by and reach.can_move(unit):
            routes = reach.routes_of(unit, square, enemies)
            found += compress(routes.actions, routes.at_ends(is_free))
    return found


@lru_cache(maxsize=64)
def _plays(card: str, cells: int) -> tuple[str, ...]:
    """The actions that play the card on the mask's cells, which often stay the same through a turn."""
    return tuple(compress(_plays_on_each_cell(card), flags_of(cells)))


@lru_cache(maxsize=256)
def _plays_on_each_cell(card: str) -> list[str]:
    return [f"play {card} {text}" for text in CELL_TEXT.values()]


@lru_cache(maxsize=16)
def _replacements(*hand: str) -> tuple[str, ...]:
    return tuple([f"replace {card}" for card in dict.fromkeys(hand)])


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
