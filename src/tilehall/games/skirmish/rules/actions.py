"""Lists a duel's legal actions, and plays one."""

from collections.abc import Iterator
from itertools import combinations

from tilehall.core.events import Event
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.decks import find_deck
from tilehall.games.skirmish.rules import combat, piles, playing_cards, reach, turns
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT
from tilehall.games.skirmish.rules.duel import MAX_SWAPS, SIDES, Duel
from tilehall.games.skirmish.rules.resolver import Chooser, Resolver

VERBS = "move", "attack", "play", "target", "replace", "swap", "deck", "end"


def cards_to_play(duel: Duel, seat: int) -> list[Card]:
    """Each different card in the seat's hand, and then its power if that is ready."""
    side = duel.sides[seat]
    cards = [duel.content.cards[card] for card in dict.fromkeys(side.hand)]
    return [*cards, power] if side.power_ready and (power := duel.power_of(seat)) else cards


def find_actions(duel: Duel, seat: int) -> Iterator[str]:
    side, units = duel.sides[seat], duel.units
    if not duel.is_dealt:
        yield from (f"deck {deck.id}" for deck in duel.content.pack.decks)
        return
    if duel.pending:
        cells = playing_cards.next_cells(
            duel, seat, duel.content.cards[duel.pending.card], duel.pending.cells
        )
        yield from (f"target {CELL_TEXT[cell]}" for cell in cells)
        return
    for at in sorted(units):
        if (unit := units[at]).seat != seat:
            continue
        if reach.can_attack(unit):
            yield from [
                f"attack {CELL_TEXT[at]} {CELL_TEXT[cell]}" for cell in reach.targets(units, unit, at)
            ]
        if reach.can_move(unit):
            yield from [f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}" for cell in reach.destinations(units, at)]
    for card in cards_to_play(duel, seat):
        if playing_cards.cost_of(duel, seat, card) <= side.mana:
            yield from [
                f"play {card.id} {CELL_TEXT[cell]}" for cell in playing_cards.first_cells(duel, seat, card)
            ]
    if side.deck and not duel.replaced:
        yield from (f"replace {card}" for card in dict.fromkeys(side.hand))
    for count in range(1, min(MAX_SWAPS, len(side.deck)) + 1) if side.may_swap else ():
        yield from (f"swap {' '.join(cards)}" for cards in dict.fromkeys(combinations(side.hand, count)))
    yield "end"


def perform(duel: Duel, action: str, choose: Chooser | None = None) -> list[Event]:
    """Plays an action without checking that it is legal. A bad deck raises BadInput, and changes nothing."""
    resolver, (verb, _, rest) = Resolver(duel, choose), action.partition(" ")
    if verb == "deck":
        turns.choose_deck(resolver, duel.to_move or 0, find_deck(duel.content.pack, rest))
        return resolver.events
    seat, words = duel.turn % 2, rest.split(" ")
    duel.last, duel.sides[seat].may_swap = None, False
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
            return [piles.replace(duel, seat, rest)]
        case "swap":
            return [piles.swap(duel, seat, words)]
        case _:
            turns.end_turn(resolver, seat)
    if (verb == "end" or not resolver.settle()) and (outcome := duel.outcome):
        text = f"{SIDES[outcome.winners[0]]} won." if len(outcome.winners) == 1 else "It is a draw."
        resolver.tell("over", text, {"winners": outcome.winners})
    return resolver.events
