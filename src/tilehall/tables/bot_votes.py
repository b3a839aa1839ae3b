"""Players vote for a bot to stand in at a seat. Each public function returns the changed seating."""

from collections.abc import Container, Set

from tilehall.core.errors import BadInput
from tilehall.core.match import Match
from tilehall.tables.bot_levels import check_level, levels_down_from, usual_level
from tilehall.tables.errors import Forbidden
from tilehall.tables.seats import Seat, Seating, bot_at, find_seat, people_playing


def is_protected(seat: int, connected: Set[int], votes: Container[int]) -> bool:
    """A player who is connected can be replaced only if they vote for it themselves."""
    return seat in connected and seat not in votes


def proposed_level(seat: Seat, match: Match) -> str:
    return seat.proposed or usual_level(match.game)


def agree(
    seating: Seating, match: Match, connected: Set[int], voter: int, number: int, level: str | None = None
) -> Seating:
    """Adds a vote for a bot in seat `number`, and seats the bot if that was the last vote needed."""
    seat = find_seat(seating, number)
    if not match.game.bots():
        raise BadInput(f"{match.game.title} has no bots")
    if level is not None:
        check_level(match.game, level, "level")
    if match.is_over:
        raise Forbidden("the game is over")
    if bot_at(seating, match, number):
        return seating
    if voter not in people_playing(seating, match):
        raise Forbidden("only those who are still playing have a say")
    if level not in (None, proposed_level(seat, match)):
        usual, *weaker = levels_down_from(match.game, usual_level(match.game))
        if seat.is_taken and voter != number and level in weaker:
            raise Forbidden(f"only a seat's own player can choose a weaker bot than {usual} for it")
        # Those who agreed to one level have not agreed to another.
        seat = seat._replace(votes=(), proposed=level)
    votes = tuple(sorted({*seat.votes, voter}))
    if is_protected(number, connected, votes):
        raise Forbidden("that player is at the table, so only they can ask for a bot")
    return count_votes(seating.with_seat(number, seat._replace(votes=votes)), match, connected)


def count_votes(seating: Seating, match: Match, connected: Set[int]) -> Seating:
    """Seats a bot wherever everybody else agrees.

    Two absent players would block each other for ever. So when at least half of the people agree, they need
    not wait for one who is away and whom they want replaced too.
    """
    playing = people_playing(seating, match)
    votes = [playing.intersection(seat.votes) for seat in seating.seats]
    for number, (seat, agreed) in enumerate(zip(seating.seats, votes, strict=True)):
        if not agreed or is_protected(number, connected, agreed) or bot_at(seating, match, number):
            continue
        awaited = playing - agreed - {number}
        if 2 * len(agreed) >= len(playing):
            awaited = {other for other in awaited if other in connected or not votes[other] >= agreed}
        if not awaited:
            replaced = seat._replace(stand_in=proposed_level(seat, match), votes=(), proposed=None)
            seating = seating.with_seat(number, replaced)
    return seating


def object_to(seating: Seating, match: Match, voter: int, number: int) -> Seating:
    """Ends the vote about seat `number`. For the voter's own seat, this also takes it back from a bot."""
    seat = find_seat(seating, number)
    if number == voter and number in match.resigned:
        raise Forbidden("a seat that has resigned cannot be taken back")
    if number != voter and bot_at(seating, match, number):
        raise Forbidden("a bot plays that seat now, and only its player can take it back")
    if number != voter and voter not in people_playing(seating, match):
        raise Forbidden("only those who are still playing have a say")
    return seating.with_seat(number, seat._replace(stand_in=None, votes=(), proposed=None))
