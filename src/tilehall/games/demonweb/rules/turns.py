"""Ends one turn, and begins the next or ends the game."""

from tilehall.games.demonweb.rules import narration, pieces, piles
from tilehall.games.demonweb.rules.constants import HAND_SIZE, MOST_ROUNDS, NEUTRAL
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.position import Position, Turn
from tilehall.games.demonweb.rules.scoring import tier_of

ROUND_CAP = f"{MOST_ROUNDS} rounds have been played"


def begin_ending(position: Position) -> None:
    """Queues the delayed effects. The turn is finished once they have resolved."""
    position.phase = "ending"
    if (turn := position.turn).delayed:
        in_order = sorted(turn.delayed, key=lambda play: play.pending[0][0].end_order)
        turn.stack, turn.delayed = [play.copy() for play in reversed(in_order)], []


def finish_turn(position: Position) -> None:
    """Pays markers and triads, discards the cards played and held, draws a new hand, and passes the turn."""
    seat, board = position.active, position.board
    player = position.players[seat]
    for at in bits_of(board.controls[seat] & board.map.markers):
        pieces.collect_vp(position, at)
    _pay_triads(position)
    player.discard += position.turn.play_area()
    player.discard += player.hand
    player.hand = []
    position.log(narration.ended_turn)
    piles.draw(position, seat, HAND_SIZE)
    pass_turn(position)


def _pay_triads(position: Position) -> None:
    player, board_map = position.players[position.active], position.board.map
    for triad in board_map.triads:
        if not (tier := tier_of(position.board, triad, position.active)):
            continue
        bonus = triad.bonus(tier)
        player.trophies[NEUTRAL] += bonus.trophies
        player.vp += bonus.vp
        player.owed_power += bonus.power
        player.owed_influence += bonus.influence
        position.log(narration.held_triad, triad, tier)


def pass_turn(position: Position) -> None:
    """Makes the next seat active, or ends the game if the last round is over."""
    position.turn = Turn()
    position.active = (position.active + 1) % len(position.players)
    if position.active == position.first:
        if position.end_reason or position.round >= MOST_ROUNDS:
            _finish_game(position)
            return
        position.round += 1
    if position.round:
        _begin_turn(position)


def _begin_turn(position: Position) -> None:
    seat, board = position.active, position.board
    player, position.phase = position.players[seat], "main"
    position.log(narration.began_turn)
    if player.owed_power or player.owed_influence:
        power, influence = position.turn.power, position.turn.influence = (
            player.owed_power,
            player.owed_influence,
        )
        player.owed_power = player.owed_influence = 0
        position.log(narration.collected_from_triad, power, influence)
    for at in bits_of(board.controls[seat] & board.map.markers):
        pieces.collect_influence(position, at)


def _finish_game(position: Position) -> None:
    position.phase, position.end_reason = "over", position.end_reason or ROUND_CAP
    position.log(narration.game_over)
