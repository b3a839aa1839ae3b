"""Describes a table's players for its pages. The `company` route and messages carry this."""

from collections.abc import Set

from tilehall.core.match import Match
from tilehall.tables.bot_votes import is_protected, proposed_level
from tilehall.tables.credit import counted, is_credited
from tilehall.tables.peers import Presence
from tilehall.tables.seats import Seating, bot_at, level_in, people_playing
from tilehall.tables.wire import PlayerInfo, PlayerList


def player_list(seating: Seating, match: Match, presence: Presence) -> PlayerList:
    titles = enumerate(match.game.seat_titles(match.setup))
    return {
        "players": [_player(seating, match, presence.seats, number, title) for number, title in titles],
        "spectators": presence.spectators,
        "hasBots": bool(match.game.bots()),
        "endsOnResignation": match.ends_on_resignation,
        "rematch": seating.rematch,
    }


def _player(seating: Seating, match: Match, connected: Set[int], number: int, title: str) -> PlayerInfo:
    seat, playing = seating.seats[number], people_playing(seating, match)
    bot = bot_at(seating, match, number)
    if match.is_over and number in match.resigned and match.seats == 2:
        # That resignation ended the game, so no bot ever took over because of it.
        bot = seat.stand_in
    can_vote = not (bot or match.is_over)
    agreed = playing.intersection(seat.votes) if can_vote else set()
    undecided = playing - agreed if can_vote and match.game.bots() else set()
    return {
        "title": title,
        "name": seat.name,
        "open": not (seat.token_hash or bot),
        "bot": bot,
        "standIn": bool(bot) and not level_in(seat.kind),
        "resigned": number in match.resigned,
        "connected": number in connected,
        "agreed": sorted(agreed),
        "awaited": sorted(playing - agreed - {number}) if agreed else [],
        "mayAsk": sorted(it for it in undecided if not is_protected(number, connected, {*agreed, it})),
        "proposed": proposed_level(seat, match) if agreed else None,
        "fallback": seat.fallback,
        "offered": seat.offered,
        "invited": seat.invite_hash is not None and not seat.is_taken,
        "vacated": seat.vacated,
        "stoodIn": seat.stand_in or seat.last_stand_in,
        "standInMoves": counted(seat, match, number).stand_in_moves if match.is_over else 0,
        "credited": not match.is_over or is_credited(seat, match, number),
    }
