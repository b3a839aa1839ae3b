"""The things that a card can count."""

from typing import assert_never

from tilehall.games.demonweb.content.effects import Tally
from tilehall.games.demonweb.rules.constants import NEUTRAL, NOWHERE
from tilehall.games.demonweb.rules.position import Play, Table


def tally(name: Tally, table: Table, play: Play) -> int:
    seat, board = play.seat, table.board
    player = table.players[seat]
    match name:
        case "controlledSites":
            return board.controls[seat].bit_count()
        case "totalControlSites":
            return board.total_control(seat).bit_count()
        case "markers":
            return (board.controls[seat] & board.caverns.markers).bit_count()
        case "spies":
            return board.spies[seat].bit_count()
        case "kills":
            return play.kills
        case "trophies":
            return sum(player.trophies)
        case "neutralTrophies":
            return player.trophies[NEUTRAL]
        case "playerTrophies":
            return sum(player.trophies) - player.trophies[NEUTRAL]
        case "innerCircle":
            return len(player.inner)
        case "troopsThere":
            return sum(board.troops(play.site)[other] for other in rivals_there(table, play, board.held))
        case "spiesThere":
            return len(rivals_there(table, play, board.spies))
        case _:
            assert_never(name)


def rivals_there(table: Table, play: Play, pieces: list[int]) -> list[int]:
    """The other players with such a piece on the play's site."""
    if play.site == NOWHERE:
        return []
    return [other for other in table.others(play.seat) if pieces[other] >> play.site & 1]
