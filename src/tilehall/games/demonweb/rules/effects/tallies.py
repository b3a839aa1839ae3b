"""The things that a card can count, for its `per` and `have`."""

from typing import assert_never

from tilehall.games.demonweb.content.effects import Tally
from tilehall.games.demonweb.rules.constants import NEUTRAL, NOWHERE
from tilehall.games.demonweb.rules.position import CardPlay, Position


def tally(name: Tally, position: Position, play: CardPlay) -> int:
    seat, board = play.seat, position.board
    player = position.players[seat]
    match name:
        case "controlledSites":
            return board.controls[seat].bit_count()
        case "totalControlSites":
            return board.total_control(seat).bit_count()
        case "markers":
            return (board.controls[seat] & board.map.markers).bit_count()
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
            return len(player.inner_circle)
        case "troopsThere":
            return sum(
                board.troops(play.site)[other] for other in opponents_at_site(position, play, board.occupied)
            )
        case "spiesThere":
            return len(opponents_at_site(position, play, board.spies))
        case _:
            assert_never(name)


def opponents_at_site(position: Position, play: CardPlay, pieces: list[int]) -> list[int]:
    """The opponents who have a piece on the play's site. `pieces` has a mask for each seat."""
    if play.site == NOWHERE:
        return []
    return [other for other in position.opponents_of(play.seat) if pieces[other] >> play.site & 1]
