"""Moves cards between piles. Callers check legality."""

from tilehall.games.demonweb.rules import narration
from tilehall.games.demonweb.rules.position import Position

OUT_OF_CARDS = "the market deck has run out"


def top_card(position: Position, seat: int) -> str | None:
    """Takes the top card of the seat's deck.

    If the deck is empty, the discard pile is shuffled into it first.
    """
    player = position.players[seat]
    if not player.deck and player.discard:
        # The pile is sorted first, so that the shuffle does not depend on an order that no view shows.
        player.deck, player.discard = sorted(player.discard), []
        position.rng.shuffle(player.deck)
        position.log(narration.shuffled, seat)
    return player.deck.pop() if player.deck else None


def draw(position: Position, seat: int, count: int) -> None:
    player, drawn = position.players[seat], 0
    while drawn < count and (card := player.deck.pop() if player.deck else top_card(position, seat)):
        player.hand.append(card)
        drawn += 1
    player.hand.sort()
    position.log(narration.drew, seat, drawn, count)


def discard(position: Position, seat: int, card: str, forced: bool = False) -> None:
    player = position.players[seat]
    player.hand.remove(card)
    player.discard.append(card)
    # A forced discard shows the card to the attacker, so it cannot be undone.
    position.log(narration.discarded, seat, card, forced)


def promote(position: Position, seat: int, card: str, reveals: bool = False) -> None:
    """Adds a card to the inner circle, or junk to its own pile.

    The caller has removed it from where it was.
    """
    if card == position.content.catalogue.junk:
        put_back_junk(position, seat, reveals)
        return
    position.players[seat].inner_circle.append(card)
    position.log(narration.promoted, seat, card, reveals)


def devour(position: Position, seat: int, card: str) -> None:
    """Adds a card to the devoured pile, or junk to its own pile.

    The caller has removed it from where it was.
    """
    if card == position.content.catalogue.junk:
        put_back_junk(position, seat)
        return
    position.devoured.append(card)
    position.log(narration.devoured, seat, card)


def put_back_junk(position: Position, seat: int, reveals: bool = False) -> None:
    position.junk += 1
    position.log(narration.put_back_junk, seat, reveals)


def give_junk(position: Position, giver: int, seat: int, count: int) -> None:
    card, given = position.content.catalogue.junk, min(count, position.junk)
    position.junk -= given
    position.players[seat].discard += [card] * given
    position.log(narration.was_given_junk, giver, seat, given)


def for_sale(position: Position, most: int, supply: bool = True) -> list[tuple[str, str]]:
    """Each card that costs no more than `most`, with the words after the verb in an action that takes it."""
    costs = position.content.catalogue.costs
    found = []
    for card in position.market:
        if card and costs[card] <= most and (card, card) not in found:
            found.append((card, card))
    if supply:
        for card, left in position.supply.items():
            if left and costs[card] <= most:
                found.append((card, card))
    if position.turn.buys_devoured and position.devoured and costs[top := position.devoured[-1]] <= most:
        found.append((top, f"{top} devoured"))
    return found


def recruit(position: Position, seat: int, words: list[str], cost: int) -> None:
    """Moves the card that the action's words name to the seat's discard pile. `cost` is only logged."""
    card = words[1]
    source = "devoured" if len(words) > 2 else "supply" if card in position.supply else "market"
    position.players[seat].discard.append(card)
    position.log(narration.recruited, seat, card, source, cost)
    if source == "devoured":
        position.devoured.pop()
    elif source == "supply":
        position.supply[card] -= 1
    else:
        refill(position, position.market.index(card))


def refill(position: Position, slot: int) -> None:
    """Deals a card to a market slot. The market deck's last card triggers the end of the game."""
    card = position.market[slot] = position.market_deck.pop() if position.market_deck else None
    if card:
        position.log(narration.refilled, card, slot)
        if not position.market_deck:
            position.trigger_end(OUT_OF_CARDS)
