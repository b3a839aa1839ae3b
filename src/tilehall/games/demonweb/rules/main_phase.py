"""What the active player may do when no card is resolving."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from tilehall.games.demonweb.content.wording import resources
from tilehall.games.demonweb.rules import pieces, piles, turns
from tilehall.games.demonweb.rules.constants import (
    ASSASSINATE_COST,
    COLOUR_NUMBERS,
    DEPLOY_COST,
    GEM_COST,
    GEM_WORTH,
    RETURN_SPY_COST,
)
from tilehall.games.demonweb.rules.position import Play, Table

DEPLOY_ALL = "deploy all"
"""With an empty barracks, it turns all the power into VP. No location is called `all`: an id has a dot."""

# Most actions are plain plays, and few of their totals differ.
_gained = lru_cache(maxsize=256)(resources)


def main_actions(table: Table) -> list[str]:
    seat, turn, board = table.active, table.turn, table.board
    player, power, catalogue = table.players[seat], turn.power, table.content.cards
    actions, last, any_plain = [], "", False
    # A hand is sorted, so twins are side by side.
    for card in player.hand:
        if card != last:
            actions.append("play " + card)
            last, any_plain = card, any_plain or card in catalogue.plain
    if any_plain:
        actions.append("play-all")
    if power >= DEPLOY_COST:
        actions += board.caverns.actions("deploy", board.deployable(seat)) if player.troops else ["deploy"]
    if power >= 2 * DEPLOY_COST and not player.troops:
        actions.append(DEPLOY_ALL)
    if power >= ASSASSINATE_COST:
        actions += pieces.enemy_troops(table, "assassinate", seat, board.presence(seat))
    if power >= RETURN_SPY_COST:
        actions += pieces.rival_pieces(table, "return-spy", seat, board.spies)
    if power >= GEM_COST and not turn.took_gem and (gems := board.gems & board.held[seat]):
        actions += board.caverns.actions("take-gem", gems)
    if turn.influence >= catalogue.cheapest or turn.buys_devoured:
        actions += [f"recruit {words}" for _, words in piles.for_sale(table, turn.influence)]
    if player.gems > turn.took_gem:
        actions += "spend-gem power", "spend-gem influence"
    actions.append("end")
    return actions


def _start(table: Table, words: list[str]) -> None:
    pieces.deploy(table, table.active, table.board.caverns.by_word[words[1]])
    turns.pass_turn(table)


def _play(table: Table, words: list[str]) -> None:
    card, seat, turn = words[1], table.active, table.turn
    if card in table.content.cards.plain:
        _play_plain(table, [card], table.content.cards.names[card])
        return
    table.players[seat].hand.remove(card)
    table.tell("play", seat, f"played {table.content.cards.names[card]}", {"cards": [card]})
    turn.stack.append(Play(card, seat, table.content.effects[card][:], len(turn.plays)))
    turn.plays.append(card)


def _play_all(table: Table, _: list[str]) -> None:
    catalogue = table.content.cards
    cards = [card for card in table.players[table.active].hand if card in catalogue.plain]
    counts = Counter(cards)
    names = [catalogue.names[card] + (f" ×{count}" if count > 1 else "") for card, count in counts.items()]
    _play_plain(table, cards, ", ".join(names))


def _play_plain(table: Table, cards: list[str], names: str) -> None:
    turn, hand, plain = table.turn, table.players[table.active].hand, table.content.cards.plain
    power = influence = 0
    for card in cards:
        hand.remove(card)
        power += plain[card][0]
        influence += plain[card][1]
    turn.plays += cards
    turn.power += power
    turn.influence += influence
    data = {"cards": cards, "power": power, "influence": influence}
    table.tell("play", table.active, f"played {names}: {_gained(power, influence)}", data)


def _deploy(table: Table, words: list[str]) -> None:
    count = table.turn.power // DEPLOY_COST if words[-1] == "all" else 1
    table.turn.power -= count * DEPLOY_COST
    if table.players[table.active].troops:
        pieces.deploy(table, table.active, table.board.caverns.by_word[words[1]])
    else:
        pieces.deploy_for_vp(table, table.active, count)


def _assassinate(table: Table, words: list[str]) -> None:
    table.turn.power -= ASSASSINATE_COST
    pieces.kill(table, table.active, table.board.caverns.by_word[words[1]], COLOUR_NUMBERS[words[2]])


def _return_spy(table: Table, words: list[str]) -> None:
    table.turn.power -= RETURN_SPY_COST
    pieces.return_spy(table, table.active, table.board.caverns.by_word[words[1]], COLOUR_NUMBERS[words[2]])


def _recruit(table: Table, words: list[str]) -> None:
    cost = table.content.cards.costs[words[1]]
    table.turn.influence -= cost
    piles.recruit(table, table.active, words, cost)


def _take_gem(table: Table, words: list[str]) -> None:
    caverns = table.board.caverns
    at = caverns.by_word[words[1]]
    table.turn.power -= GEM_COST
    table.turn.took_gem = True
    table.board.gems ^= 1 << at
    table.players[table.active].gems += 1
    table.tell("take-gem", table.active, f"took the gem in {caverns.titles[at]}", {"at": caverns.ids[at]})


def _spend_gem(table: Table, words: list[str]) -> None:
    power, influence = (GEM_WORTH, 0) if words[1] == "power" else (0, GEM_WORTH)
    table.players[table.active].gems -= 1
    table.turn.power += power
    table.turn.influence += influence
    deed = f"spent a gem: {resources(power, influence)}"
    table.tell("spend-gem", table.active, deed, {"power": power, "influence": influence})


DEEDS: dict[str, Callable[[Table, list[str]], None]] = {
    "start": _start,
    "play": _play,
    "play-all": _play_all,
    "deploy": _deploy,
    "assassinate": _assassinate,
    "return-spy": _return_spy,
    "recruit": _recruit,
    "take-gem": _take_gem,
    "spend-gem": _spend_gem,
    "end": lambda table, _: turns.begin_ending(table),
}
