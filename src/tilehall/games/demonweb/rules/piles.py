"""How cards go from pile to pile. The caller has checked that they may."""

from tilehall.core.events import Event
from tilehall.games.demonweb.content.wording import some
from tilehall.games.demonweb.rules.constants import HOUSES
from tilehall.games.demonweb.rules.position import Table

OUT_OF_CARDS = "the market deck has run out"


def top_card(table: Table, seat: int) -> str | None:
    """Takes it. Only now, when a card is needed, does the discard pile become a deck."""
    player = table.players[seat]
    if not player.deck and player.discard:
        # Sorted first, because a view shows the pile in no order.
        player.deck, player.discard = sorted(player.discard), []
        table.rng.shuffle(player.deck)
        table.tell("shuffle", seat, "shuffled their discard pile into a new deck", {}, True)
    return player.deck.pop() if player.deck else None


def draw(table: Table, seat: int, count: int) -> None:
    player, drawn = table.players[seat], 0
    while drawn < count and (card := player.deck.pop() if player.deck else top_card(table, seat)):
        player.hand.append(card)
        drawn += 1
    player.hand.sort()
    deed = f"drew {some(drawn, 'card')}" if drawn else "had no card to draw"
    short = ", and had no more" if 0 < drawn < count else ""
    table.tell("draw", seat, deed + short, {"count": drawn}, drawn > 0)


def discard(table: Table, seat: int, card: str, forced: bool = False) -> None:
    player = table.players[seat]
    player.hand.remove(card)
    player.discard.append(card)
    # The attacker has seen it, and so cannot be handed another.
    table.tell("discard", seat, f"discarded {table.content.cards.names[card]}", {"card": card}, forced)


def promote(table: Table, seat: int, card: str, reveals: bool = False) -> None:
    """The card has been taken from where it was."""
    if card == table.content.cards.junk:
        put_back_junk(table, seat, reveals)
        return
    table.players[seat].inner.append(card)
    table.tell("promote", seat, f"promoted {table.content.cards.names[card]}", {"card": card}, reveals)


def devour(table: Table, seat: int, card: str) -> None:
    """The card has been taken from where it was."""
    if card == table.content.cards.junk:
        put_back_junk(table, seat)
        return
    table.devoured.append(card)
    table.tell("devour", seat, f"devoured {table.content.cards.names[card]}", {"card": card})


def put_back_junk(table: Table, seat: int, reveals: bool = False) -> None:
    card = table.content.cards.junk
    table.junk += 1
    table.tell(
        "put-back", seat, f"put {table.content.cards.names[card]} back on its pile", {"card": card}, reveals
    )


def give_junk(table: Table, giver: int, seat: int, count: int) -> None:
    card, given = table.content.cards.junk, min(count, table.junk)
    table.junk -= given
    table.players[seat].discard += [card] * given
    name = table.content.cards.names[card]
    deed = (
        f"was given {name}{f' ×{given}' * (given > 1)}"
        if given
        else f"was spared {name}, as its pile is empty"
    )
    by = f" by {HOUSES[giver]}" if given and giver != seat else ""
    table.tell("junk", seat, deed + by, {"card": card, "count": given})


def for_sale(table: Table, most: int, supply: bool = True) -> list[tuple[str, str]]:
    """Each card that costs at most that, with the end of an action that takes it."""
    costs = table.content.cards.costs
    found = [(card, card) for card in dict.fromkeys(table.market) if card and costs[card] <= most]
    if supply:
        found += [(card, card) for card, left in table.supply.items() if left and costs[card] <= most]
    if table.turn.buys_devoured and table.devoured and costs[top := table.devoured[-1]] <= most:
        found.append((top, f"{top} devoured"))
    return found


def recruit(table: Table, seat: int, words: list[str], cost: int) -> None:
    card = words[1]
    source = "devoured" if len(words) > 2 else "supply" if card in table.supply else "market"
    table.players[seat].discard.append(card)
    price = f"{cost} influence" if cost else "free"
    where = " from the devoured pile" * (source == "devoured")
    deed = f"recruited {table.content.cards.names[card]}{where} for {price}"
    table.tell("recruit", seat, deed, {"card": card, "from": source, "cost": cost})
    if source == "devoured":
        table.devoured.pop()
    elif source == "supply":
        table.supply[card] -= 1
    else:
        refill(table, table.market.index(card))


def refill(table: Table, slot: int) -> None:
    card = table.market[slot] = table.market_deck.pop() if table.market_deck else None
    if card:
        text = f"{table.content.cards.names[card]} came to the market."
        table.events.append(Event("refill", text, {"card": card, "slot": slot}, True))
        if not table.market_deck:
            table.trigger_end(OUT_OF_CARDS)
