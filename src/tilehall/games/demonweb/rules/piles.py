"""Moves cards between piles. Callers check legality."""

from tilehall.core.events import Event
from tilehall.games.demonweb.content.wording import amount_text
from tilehall.games.demonweb.rules.constants import HOUSES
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
        position.log("shuffle", seat, "shuffled their discard pile into a new deck", {}, True)
    return player.deck.pop() if player.deck else None


def draw(position: Position, seat: int, count: int) -> None:
    player, drawn = position.players[seat], 0
    while drawn < count and (card := player.deck.pop() if player.deck else top_card(position, seat)):
        player.hand.append(card)
        drawn += 1
    player.hand.sort()
    phrase = f"drew {amount_text(drawn, 'card')}" if drawn else "had no card to draw"
    short = ", and had no more" if 0 < drawn < count else ""
    position.log("draw", seat, phrase + short, {"count": drawn}, drawn > 0)


def discard(position: Position, seat: int, card: str, forced: bool = False) -> None:
    player = position.players[seat]
    player.hand.remove(card)
    player.discard.append(card)
    # A forced discard shows the card to the attacker, so it cannot be undone.
    position.log(
        "discard", seat, f"discarded {position.content.catalogue.names[card]}", {"card": card}, forced
    )


def promote(position: Position, seat: int, card: str, reveals: bool = False) -> None:
    """Adds a card to the inner circle, or junk to its own pile.

    The caller has removed it from where it was.
    """
    if card == position.content.catalogue.junk:
        put_back_junk(position, seat, reveals)
        return
    position.players[seat].inner_circle.append(card)
    position.log(
        "promote", seat, f"promoted {position.content.catalogue.names[card]}", {"card": card}, reveals
    )


def devour(position: Position, seat: int, card: str) -> None:
    """Adds a card to the devoured pile, or junk to its own pile.

    The caller has removed it from where it was.
    """
    if card == position.content.catalogue.junk:
        put_back_junk(position, seat)
        return
    position.devoured.append(card)
    position.log("devour", seat, f"devoured {position.content.catalogue.names[card]}", {"card": card})


def put_back_junk(position: Position, seat: int, reveals: bool = False) -> None:
    card = position.content.catalogue.junk
    position.junk += 1
    position.log(
        "put-back",
        seat,
        f"put {position.content.catalogue.names[card]} back on its pile",
        {"card": card},
        reveals,
    )


def give_junk(position: Position, giver: int, seat: int, count: int) -> None:
    card, given = position.content.catalogue.junk, min(count, position.junk)
    position.junk -= given
    position.players[seat].discard += [card] * given
    name = position.content.catalogue.names[card]
    phrase = (
        f"was given {name}{f' ×{given}' * (given > 1)}"
        if given
        else f"was spared {name}, as its pile is empty"
    )
    by = f" by {HOUSES[giver]}" if given and giver != seat else ""
    position.log("junk", seat, phrase + by, {"card": card, "count": given})


def for_sale(position: Position, most: int, supply: bool = True) -> list[tuple[str, str]]:
    """Each card that costs no more than `most`, with the words after the verb in an action that takes it."""
    costs = position.content.catalogue.costs
    found = [(card, card) for card in dict.fromkeys(position.market) if card and costs[card] <= most]
    if supply:
        found += [(card, card) for card, left in position.supply.items() if left and costs[card] <= most]
    if position.turn.buys_devoured and position.devoured and costs[top := position.devoured[-1]] <= most:
        found.append((top, f"{top} devoured"))
    return found


def recruit(position: Position, seat: int, words: list[str], cost: int) -> None:
    """Moves the card that the action's words name to the seat's discard pile. `cost` is only logged."""
    card = words[1]
    source = "devoured" if len(words) > 2 else "supply" if card in position.supply else "market"
    position.players[seat].discard.append(card)
    price = f"{cost} influence" if cost else "free"
    where = " from the devoured pile" * (source == "devoured")
    phrase = f"recruited {position.content.catalogue.names[card]}{where} for {price}"
    position.log("recruit", seat, phrase, {"card": card, "from": source, "cost": cost})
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
        text = f"{position.content.catalogue.names[card]} came to the market."
        position.events.append(Event("refill", text, {"card": card, "slot": slot}, True))
        if not position.market_deck:
            position.trigger_end(OUT_OF_CARDS)
