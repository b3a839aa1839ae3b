"""A position as a hashable value, for transposition tables.

The key leaves out each order that no rule reads: that of a discard pile, an inner circle, the market, and the
cards played this turn. Positions with equal keys may still list their actions in different orders.
"""

from collections.abc import Hashable

from tilehall.games.demonweb.rules.position import CardPlay, Player, Position, Turn


def key_of(position: Position) -> Hashable:
    return (
        position.phase,
        position.first,
        position.active,
        position.round,
        position.end_reason,
        position.rng.seed,
        position.rng.drawn,
        position.junk,
        tuple(position.supply.values()),
        tuple(sorted(filter(None, position.market))),
        tuple(position.market_deck),
        tuple(position.devoured),
        position.board.key(),
        _turn_key(position.turn),
        *map(_player_key, position.players),
    )


def _player_key(player: Player) -> Hashable:
    return (
        tuple(player.deck),
        tuple(player.hand),
        tuple(sorted(player.discard)),
        tuple(sorted(player.inner_circle)),
        tuple(player.trophies),
        player.troops,
        player.spies,
        player.gems,
        player.vp,
        player.owed_power,
        player.owed_influence,
    )


def _turn_key(turn: Turn) -> Hashable:
    return (
        turn.power,
        turn.influence,
        turn.paid_markers,
        turn.took_gem,
        turn.buys_devoured,
        tuple(sorted(turn.plays)),
        tuple(sorted(turn.play_area())) if turn.removed else None,
        _unfinished_key(turn) if turn.stack or turn.delayed else None,
    )


def _unfinished_key(turn: Turn) -> Hashable:
    unfinished = turn.stack + turn.delayed
    # A promotion takes the earliest of the unfinished copies of a card, so their order counts.
    order = sorted({play.index for play in unfinished})
    plays = [(order.index(play.index), turn.in_play(play.index), _play_key(play)) for play in unfinished]
    return len(turn.stack), *plays


def _play_key(play: CardPlay) -> Hashable:
    return (
        play.card,
        play.seat,
        play.is_from_inner_circle,
        play.site,
        play.slot,
        play.victim,
        play.attacker,
        play.deployed,
        play.kills,
        play.depth,
        play.picked,
        play.hall,
        play.has_left,
        *[(rule.path, left) for rule, left in play.pending],
    )
