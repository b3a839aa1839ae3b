"""The actions of the active player when no card is resolving: which are legal, and what each does."""

from collections.abc import Callable

from tilehall.games.demonweb.rules import narration, pieces, piles, turns
from tilehall.games.demonweb.rules.constants import (
    ASSASSINATE_COST,
    COLOUR_NUMBERS,
    DEPLOY_COST,
    GEM_COST,
    GEM_WORTH,
    RETURN_SPY_COST,
)
from tilehall.games.demonweb.rules.position import CardPlay, Position

DEPLOY_ALL = "deploy all"
"""With an empty barracks, this turns all the power into VP.

It cannot name a location, since ids have a dot.
"""


def main_actions(position: Position) -> list[str]:
    """The legal actions of the active player in the main phase."""
    turn, player, catalogue = position.turn, position.players[position.active], position.content.catalogue
    actions, last, any_plain = [], "", False
    # A hand is sorted, so copies of a card are next to each other.
    for card in player.hand:
        if card != last:
            actions.append("play " + card)
            last, any_plain = card, any_plain or card in catalogue.plain
    if any_plain:
        actions.append("play-all")
    if turn.power:
        _add_power_actions(position, actions)
    if turn.influence >= catalogue.cheapest or turn.buys_devoured:
        for _, words in piles.for_sale(position, turn.influence):
            actions.append("recruit " + words)
    if player.gems > turn.took_gem:
        actions += "spend-gem power", "spend-gem influence"
    actions.append("end")
    return actions


def _add_power_actions(position: Position, actions: list[str]) -> None:
    seat, power, board = position.active, position.turn.power, position.board
    troops = position.players[seat].troops
    if power >= DEPLOY_COST:
        actions += board.map.actions("deploy", board.deployable(seat)) if troops else ["deploy"]
    if power >= 2 * DEPLOY_COST and not troops:
        actions.append(DEPLOY_ALL)
    if power >= ASSASSINATE_COST:
        actions += pieces.enemy_troop_actions(position, "assassinate", seat, board.presence(seat))
    if power >= RETURN_SPY_COST:
        actions += pieces.opponent_piece_actions(position, "return-spy", seat, board.spies)
    if power >= GEM_COST and not position.turn.took_gem and (gems := board.gems & board.occupied[seat]):
        actions += board.map.actions("take-gem", gems)


def _start(position: Position, words: list[str]) -> None:
    seat = position.active
    pieces.deploy(position, seat, position.board.map.by_word[words[1]])
    if vp := position.players[seat].vp:
        position.log(narration.had_head_start, vp)
    turns.pass_turn(position)


def _play(position: Position, words: list[str]) -> None:
    card, seat, turn = words[1], position.active, position.turn
    if card in position.content.catalogue.plain:
        _play_plain(position, [card])
        return
    position.players[seat].hand.remove(card)
    position.log(narration.played, card)
    turn.stack.append(CardPlay(card, seat, position.content.effects[card][:], len(turn.plays)))
    turn.plays.append(card)


def _play_all(position: Position, _: list[str]) -> None:
    plain = position.content.catalogue.plain
    _play_plain(position, [card for card in position.players[position.active].hand if card in plain])


def _play_plain(position: Position, cards: list[str]) -> None:
    turn, plain = position.turn, position.content.catalogue.plain
    hand = position.players[position.active].hand
    power = influence = 0
    for card in cards:
        hand.remove(card)
        power += plain[card][0]
        influence += plain[card][1]
    turn.plays += cards
    turn.power += power
    turn.influence += influence
    position.log(narration.played_plain, cards, power, influence)


def _deploy(position: Position, words: list[str]) -> None:
    count = position.turn.power // DEPLOY_COST if words[-1] == "all" else 1
    position.turn.power -= count * DEPLOY_COST
    if position.players[position.active].troops:
        pieces.deploy(position, position.active, position.board.map.by_word[words[1]])
    else:
        pieces.deploy_for_vp(position, position.active, count)


def _assassinate(position: Position, words: list[str]) -> None:
    position.turn.power -= ASSASSINATE_COST
    pieces.kill(position, position.active, position.board.map.by_word[words[1]], COLOUR_NUMBERS[words[2]])


def _return_spy(position: Position, words: list[str]) -> None:
    position.turn.power -= RETURN_SPY_COST
    pieces.return_spy(
        position, position.active, position.board.map.by_word[words[1]], COLOUR_NUMBERS[words[2]]
    )


def _recruit(position: Position, words: list[str]) -> None:
    cost = position.content.catalogue.costs[words[1]]
    position.turn.influence -= cost
    piles.recruit(position, position.active, words, cost)


def _take_gem(position: Position, words: list[str]) -> None:
    at = position.board.map.by_word[words[1]]
    position.turn.power -= GEM_COST
    position.turn.took_gem = True
    position.board.gems ^= 1 << at
    position.players[position.active].gems += 1
    position.log(narration.took_gem, at)


def _spend_gem(position: Position, words: list[str]) -> None:
    power, influence = (GEM_WORTH, 0) if words[1] == "power" else (0, GEM_WORTH)
    position.players[position.active].gems -= 1
    position.turn.power += power
    position.turn.influence += influence
    position.log(narration.spent_gem, power, influence)


def _end(position: Position, _: list[str]) -> None:
    turns.begin_ending(position)


HANDLERS: dict[str, Callable[[Position, list[str]], None]] = {
    "start": _start,
    "play": _play,
    "play-all": _play_all,
    "deploy": _deploy,
    "assassinate": _assassinate,
    "return-spy": _return_spy,
    "recruit": _recruit,
    "take-gem": _take_gem,
    "spend-gem": _spend_gem,
    "end": _end,
}
"""The function that applies an action, by the action's first word."""
