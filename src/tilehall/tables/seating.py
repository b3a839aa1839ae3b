"""Who may sit where: invitations, names, and bots that stand in. Each function returns a changed roster."""

import base64
import hmac
from collections.abc import Container, Set
from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.game import Game
from tilehall.core.match import Match
from tilehall.core.validation import quote, suggest
from tilehall.server.store.seats import Chair, Roster, bot_level, hash_token, new_token
from tilehall.tables.errors import NotFound, NotYours
from tilehall.tables.wire import PlayerInfo, PlayerList


class Crowd(NamedTuple):
    """Who is connected to a table."""

    seats: frozenset[int] = frozenset()
    spectators: int = 0

    def joined_by(self, other: "Crowd") -> "Crowd":
        return Crowd(self.seats | other.seats, self.spectators + other.spectators)


def stand_in_level(game: Game) -> str:
    levels = list(game.bots())
    return "normal" if "normal" in levels else levels[-1] if levels else "random"


def check_level(game: Game, level: str, place: str) -> None:
    if level not in (levels := game.bots()):
        advice = f"; {suggest(level, levels)}" if levels else ""
        raise BadInput(f"{place}: {game.title} has no bot {quote(level)}{advice}")


def bot_at(roster: Roster, match: Match, seat: int) -> str | None:
    """The level of the bot that plays the seat now."""
    chair = roster.chairs[seat]
    return (
        bot_level(chair.kind)
        or chair.stand_in
        or (stand_in_level(match.game) if seat in match.resigned else None)
    )


def people(roster: Roster, match: Match) -> set[int]:
    """The seats that somebody has claimed and still plays."""
    chairs = enumerate(roster.chairs)
    return {seat for seat, chair in chairs if chair.token_hash and not bot_at(roster, match, seat)}


def may_come_back(roster: Roster, match: Match, seat: int) -> bool:
    """Whether a bot plays the seat for a person who can take it back."""
    chair = roster.chairs[seat]
    return bool(chair.stand_in and chair.token_hash) and seat not in match.resigned


def company_of(roster: Roster, match: Match, crowd: Crowd) -> PlayerList:
    playing, players = people(roster, match), list[PlayerInfo]()
    has_bots = bool(match.game.bots())
    for seat, (chair, title) in enumerate(
        zip(roster.chairs, match.game.seat_titles(match.setup), strict=True)
    ):
        bot = bot_at(roster, match, seat)
        if match.is_over and seat in match.resigned and match.seats == 2:
            bot = chair.stand_in
        agreed = set() if bot or match.is_over else playing.intersection(chair.votes)
        voters = playing - agreed if has_bots and not (bot or match.is_over) else set()
        players.append(
            {
                "title": title,
                "name": chair.name,
                "open": not (chair.token_hash or bot),
                "bot": bot,
                "standIn": bool(bot) and not bot_level(chair.kind),
                "resigned": seat in match.resigned,
                "connected": seat in crowd.seats,
                "agreed": sorted(agreed),
                "awaited": sorted(playing - agreed - {seat}) if agreed else [],
                "mayAsk": sorted(it for it in voters if not _shielded(seat, crowd.seats, {*agreed, it})),
                "proposed": _wanted(chair, match) if agreed else None,
                "fallback": chair.fallback,
            }
        )
    return {
        "players": players,
        "spectators": crowd.spectators,
        "hasBots": has_bots,
        "endsOnResignation": match.ends_on_resignation,
        "rematch": roster.rematch,
    }


def _shielded(seat: int, connected: Set[int], votes: Container[int]) -> bool:
    """A player who is at the table is replaced only at their own wish."""
    return seat in connected and seat not in votes


def _wanted(chair: Chair, match: Match) -> str:
    return chair.proposed or stand_in_level(match.game)


def _chair(roster: Roster, seat: int) -> Chair:
    if seat not in range(len(roster.chairs)):
        raise NotFound(f"this table has no such seat; its last is {len(roster.chairs) - 1}")
    return roster.chairs[seat]


def invite(roster: Roster, host: int, seat: int, code: str | None) -> Roster:
    """Either way the seat's last invitation stops working. With no code, none takes its place."""
    chair = _chair(roster, seat)
    # Whoever claims a seat sees its hand.
    if bot_level(chair.kind) or (chair.stand_in and seat != host):
        raise NotYours(f"seat {seat} is a bot's")
    if chair.token_hash and seat != host:
        raise NotYours("that seat is taken; only its player can move it")
    return roster.seating(seat, chair._replace(invite_hash=None if code is None else hash_token(code)))


def invited_seat(roster: Roster, code: str) -> int:
    hashes = [chair.invite_hash for chair in roster.chairs]
    if hash_token(code) not in hashes:
        raise NotFound("this invitation has been used or replaced; ask for a fresh link")
    return hashes.index(hash_token(code))


def token_for(code: str, retry: str | None) -> str:
    """The same each time for one `retry`, so that a claim can be repeated although no token is stored."""
    if retry is None:
        return new_token()
    return base64.urlsafe_b64encode(hmac.digest(code.encode(), retry.encode(), "sha256")[:24]).decode()


def claim(roster: Roster, code: str, token: str, name: str | None) -> Roster:
    if roster.seat_with(token) is not None:
        return roster
    chair = roster.chairs[seat := invited_seat(roster, code)]
    return roster.seating(seat, Chair(chair.kind, hash_token(token), name=name or chair.name))


def follow_move(roster: Roster, old_hash: str, token: str) -> Roster:
    """For a rematch, whose seat goes to the new device too."""
    if (seat := roster.seat_of(old_hash)) is None:
        return roster
    return roster.seating(seat, roster.chairs[seat]._replace(token_hash=hash_token(token)))


def rename(roster: Roster, seat: int, name: str) -> Roster:
    return roster.seating(seat, roster.chairs[seat]._replace(name=name))


def note_fallback(roster: Roster, seat: int, level: str) -> Roster:
    return roster.seating(seat, roster.chairs[seat]._replace(fallback=level))


def agree_to_bot(
    roster: Roster, match: Match, connected: Set[int], voter: int, seat: int, level: str | None = None
) -> Roster:
    chair = _chair(roster, seat)
    if not match.game.bots():
        raise BadInput(f"{match.game.title} has no bots")
    if level is not None:
        check_level(match.game, level, "level")
    if match.is_over:
        raise NotYours("the game is over")
    if bot_at(roster, match, seat):
        return roster
    if voter not in people(roster, match):
        raise NotYours("only those who are still playing have a say")
    if level not in (None, _wanted(chair, match)):
        # Those who agreed to one level have not agreed to another.
        chair = chair._replace(votes=(), proposed=level)
    votes = tuple(sorted({*chair.votes, voter}))
    if _shielded(seat, connected, votes):
        raise NotYours("that player is at the table, so only they can ask for a bot")
    return count_votes(roster.seating(seat, chair._replace(votes=votes)), match, connected)


def count_votes(roster: Roster, match: Match, connected: Set[int]) -> Roster:
    """Seat a bot wherever everybody else agrees.

    Two absent players would block each other for ever. So when at least half of the people agree, they need
    not wait for one who is away and whom they want replaced too.
    """
    playing = people(roster, match)
    votes = [playing.intersection(chair.votes) for chair in roster.chairs]
    for seat, (chair, agreed) in enumerate(zip(roster.chairs, votes, strict=True)):
        if not agreed or _shielded(seat, connected, agreed) or bot_at(roster, match, seat):
            continue
        awaited = playing - agreed - {seat}
        if 2 * len(agreed) >= len(playing):
            awaited = {other for other in awaited if other in connected or not votes[other] >= agreed}
        if not awaited:
            roster = roster.seating(
                seat, chair._replace(stand_in=_wanted(chair, match), votes=(), proposed=None)
            )
    return roster


def object_to_bot(roster: Roster, match: Match, voter: int, seat: int) -> Roster:
    """For one's own seat, this also takes it back from a bot."""
    chair = _chair(roster, seat)
    if seat == voter and seat in match.resigned:
        raise NotYours("a seat that has resigned cannot be taken back")
    if seat != voter and bot_at(roster, match, seat):
        raise NotYours("a bot plays that seat now, and only its player can take it back")
    if seat != voter and voter not in people(roster, match):
        raise NotYours("only those who are still playing have a say")
    return roster.seating(seat, chair._replace(stand_in=None, votes=(), proposed=None))
