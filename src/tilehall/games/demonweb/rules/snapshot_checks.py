"""Checks that a table read from outside is one that the rules can carry on from."""

from collections.abc import Iterator

from tilehall.games.demonweb.rules.constants import COLOURS, NEUTRAL, NOBODY, NOWHERE, ROW
from tilehall.games.demonweb.rules.effects.base import Question
from tilehall.games.demonweb.rules.effects.on_cards import DevourBorrowed
from tilehall.games.demonweb.rules.piece_counts import miscount
from tilehall.games.demonweb.rules.position import Play, Table
from tilehall.games.demonweb.rules.turns import open_starts


def flaw(table: Table) -> str:
    """What is wrong with it, if anything."""
    # Each check counts on those before it, so only the first failure is taken.
    return next(filter(None, _flaws(table)), "")


def _flaws(table: Table) -> Iterator[str]:
    turn, board, seats = table.turn, table.board, len(table.players)
    plays = [*turn.stack, *turn.delayed]
    if len(table.market) != ROW:
        yield f"the market should have {ROW} slots"
    named = [table.first, table.active, *(max(play.seat, play.victim, play.attacker) for play in plays)]
    if max(named) >= seats:
        yield f"it names a seat past the last, {seats - 1}"
    for absent in range(seats, NEUTRAL):
        if board.held[absent] or any(player.trophies[absent] for player in table.players):
            yield f"it has {COLOURS[absent]} troops, and nobody plays {COLOURS[absent]}"
    if any(spies & ~board.caverns.sites for spies in board.spies):
        yield "it has a spy in a tunnel"
    cards = {*turn.plays, *(play.card for play in plays), *table.market}
    if not cards <= {None, *table.content.cards.cards}:
        yield "it has a card that is not in this game"
    yield miscount(table)
    yield _play_flaw(table)
    yield _phase_flaw(table)


def _play_flaw(table: Table) -> str:
    turn = table.turn
    if any(len(play.todo) != 1 or play.slot != NOWHERE for play in turn.delayed):
        return "each delayed effect should be one line, with no market slot"
    if not all(_is_whole(table, play) for play in (*turn.stack, *turn.delayed)):
        return "a card that is resolving does not fit the rest of the table"
    slots = [play.slot for play in turn.stack if play.slot not in (NOWHERE, ROW)]
    if len(set(slots)) < len(slots) or any(slot > ROW or table.market[slot] for slot in slots):
        return "a borrowed card should have an empty market slot of its own"
    if turn.stack and not _asks(table, turn.stack[-1]):
        return "it stops in the middle of a card, with nothing to decide"
    return ""


def _is_whole(table: Table, play: Play) -> bool:
    devourers = [place for place, (line, _) in enumerate(play.todo) if isinstance(line, DevourBorrowed)]
    return (
        (play.index == NOWHERE or table.turn.plays[play.index : play.index + 1] == [play.card])
        and devourers == [0] * (play.slot != NOWHERE)
        and play.picked[1] in (NOBODY, *range(len(COLOURS)))
    )


def _asks(table: Table, play: Play) -> bool:
    if not play.todo:
        return False
    line, left = play.todo[-1]
    return isinstance(line, Question) and left > 0 and bool(line.offer(table, play))


def _phase_flaw(table: Table) -> str:
    turn, seats = table.turn, len(table.players)
    if table.phase != "over" and (table.phase == "setup") != (table.round == 0):
        return "set-up is round 0, and no turn is"
    if table.phase == "ending" and not turn.stack:
        return "it stops at the end of a turn, with nothing to decide"
    if table.phase in ("setup", "over") and turn.stack:
        return "a card is resolving outside any turn"
    waiting = (table.first - table.active - 1) % seats + 1
    if table.phase == "setup" and open_starts(table).bit_count() < waiting:
        return "too few starting sites are left"
    if table.phase == "setup" and not all(player.troops for player in table.players):
        return "a house has no troop to start with"
    return ""
