"""Checks that the rules can go on from a position that was read from outside."""

from collections.abc import Iterator

from tilehall.games.demonweb.rules.constants import COLOURS, MARKET_SLOTS, NEUTRAL, NOBODY, NOWHERE
from tilehall.games.demonweb.rules.effects.base import QuestionRule
from tilehall.games.demonweb.rules.effects.on_cards import DevourBorrowed
from tilehall.games.demonweb.rules.piece_counts import count_fault
from tilehall.games.demonweb.rules.position import CardPlay, Position
from tilehall.games.demonweb.rules.setting_up import open_starts


def find_fault(position: Position) -> str:
    """Says what is wrong with the position. It is empty if nothing is."""
    # Each check assumes that those before it passed, so only the first failure is taken.
    return next(filter(None, _faults(position)), "")


def _faults(position: Position) -> Iterator[str]:
    turn, board, seats = position.turn, position.board, len(position.players)
    plays = [*turn.stack, *turn.delayed]
    if len(position.market) != MARKET_SLOTS:
        yield f"the market should have {MARKET_SLOTS} slots"
    named = [position.first, position.active]
    named += (max(play.seat, play.victim, play.attacker, play.hall) for play in plays)
    if max(named) >= seats:
        yield f"it names a seat past the last, {seats - 1}"
    for absent in range(seats, NEUTRAL):
        if board.occupied[absent] or any(player.trophies[absent] for player in position.players):
            yield f"it has {COLOURS[absent]} troops, and nobody plays {COLOURS[absent]}"
    if any(spies & ~board.map.sites for spies in board.spies):
        yield "it has a spy in a tunnel"
    cards = {*turn.plays, *(play.card for play in plays), *position.market}
    if not cards <= {None, *position.content.catalogue.cards}:
        yield "it has a card that is not in this game"
    yield count_fault(position)
    yield _play_fault(position)
    yield _phase_fault(position)


def _play_fault(position: Position) -> str:
    turn = position.turn
    if any(len(play.pending) != 1 or play.slot != NOWHERE for play in turn.delayed):
        return "each delayed effect should be a single effect, with no market slot"
    if not all(_is_consistent(position, play) for play in (*turn.stack, *turn.delayed)):
        return "a card that is resolving does not fit the rest of the game"
    slots = [play.slot for play in turn.stack if play.slot not in (NOWHERE, MARKET_SLOTS)]
    if len(set(slots)) < len(slots) or any(slot > MARKET_SLOTS or position.market[slot] for slot in slots):
        return "a borrowed card should have an empty market slot of its own"
    if turn.stack and not _is_asking(position, turn.stack[-1]):
        return "it stops in the middle of a card, with nothing to decide"
    return ""


def _is_consistent(position: Position, play: CardPlay) -> bool:
    devourers = [place for place, (rule, _) in enumerate(play.pending) if isinstance(rule, DevourBorrowed)]
    return (
        (play.index == NOWHERE or position.turn.plays[play.index : play.index + 1] == [play.card])
        and (play.index != NOWHERE or play.slot == NOWHERE)
        and devourers == [0] * (play.slot != NOWHERE)
        and play.picked[1] in (NOBODY, *range(len(COLOURS)))
    )


def _is_asking(position: Position, play: CardPlay) -> bool:
    if not play.pending:
        return False
    rule, left = play.pending[-1]
    return isinstance(rule, QuestionRule) and left > 0 and bool(rule.legal_actions(position, play))


def _phase_fault(position: Position) -> str:
    turn, seats = position.turn, len(position.players)
    if position.phase != "over" and (position.phase == "setup") != (position.round == 0):
        return "set-up is round 0, and no turn is"
    if position.phase == "ending" and not turn.stack:
        return "it stops at the end of a turn, with nothing to decide"
    if position.phase in ("setup", "over") and turn.stack:
        return "a card is resolving outside any turn"
    waiting = (position.first - position.active - 1) % seats + 1
    if position.phase == "setup" and open_starts(position).bit_count() < waiting:
        return "too few starting sites are left"
    if position.phase == "setup" and not all(player.troops for player in position.players):
        return "a house has no troop to start with"
    return ""
