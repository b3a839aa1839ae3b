"""Starts a new match from a step of a record. A worker runs this."""

from tilehall.core.errors import BadInput
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.review.turns import match_from
from tilehall.tables.bot_levels import usual_level
from tilehall.tables.replays import name_in, opened_record

# The server stores and plays what comes from a file, so that must not be much larger than in a real game.
_MOST_STATE_BYTES = 256 * 1024
_MOST_OPTIONS_BYTES = 4096
_LONGEST_TITLE = 200


def branch_record(step: int, record: bytes, *, is_from_file: bool) -> tuple[bytes, str]:
    """The new match's record, and the level of bot that the seat to move had played against."""
    with opened_record(record) as (data, played):
        if played.seats == 1 or not played.game.bots():
            raise BadInput(f"{played.game.title} has no bot to play against")
        if not played.base.step <= step <= len(played.steps):
            raise BadInput(f"step: it should be from {played.base.step} to {len(played.steps)}")
        if (match := match_from(played, step)).is_over:
            raise BadInput("step: the game was over by then")
        if is_from_file:
            _check_limits(match)
        names = [name_in(data.get("players"), seat) for seat in range(match.seats) if seat != match.to_move]
        levels = [level for level in match.game.bots() if f"Bot: {level}" in names]
        return to_text(match.record()).encode(), levels[-1] if levels else usual_level(match.game)


def _check_limits(match: Match) -> None:
    setup = match.setup
    match.game.check_content(setup)
    if setup.pictures:
        raise BadInput("pictures: a game that goes on from a file can have none")
    if len(setup.title) > _LONGEST_TITLE or len(to_text(setup.options)) > _MOST_OPTIONS_BYTES:
        raise BadInput("this record's title or options are too long to play on with")
    if len(to_text(match.snapshot())) > _MOST_STATE_BYTES:
        raise BadInput("this position is too large to play on from")
