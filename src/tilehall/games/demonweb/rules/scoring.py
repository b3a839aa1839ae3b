"""The score, which can be counted at any moment."""

from typing import Literal

from typing_extensions import TypedDict

from tilehall.core.game import Outcome
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.board_map import Triad
from tilehall.games.demonweb.rules.constants import TOTAL_CONTROL_VP
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.position import Position

Tier = Literal["presence", "control", "totalControl"]


class Score(TypedDict):
    """A player's VP, by where they come from."""

    sites: int
    totalControl: int
    trophies: int
    deck: int
    innerCircle: int
    tokens: int
    total: int


def score_of(position: Position, seat: int) -> Score:
    player, board, cards = position.players[seat], position.board, position.content.catalogue.cards
    in_play = position.turn.play_area() if seat == position.active else []
    sites = sum(board.map.locations[at].points for at in bits_of(board.controls[seat]))
    total_control = TOTAL_CONTROL_VP * board.total_control(seat).bit_count()
    trophies = sum(player.trophies)
    deck = sum(cards[card].deck_vp for card in (*player.deck, *player.hand, *player.discard, *in_play))
    inner = sum(cards[card].inner_vp for card in player.inner_circle)
    return {
        "sites": sites,
        "totalControl": total_control,
        "trophies": trophies,
        "deck": deck,
        "innerCircle": inner,
        "tokens": player.vp,
        "total": sites + total_control + trophies + deck + inner + player.vp,
    }


def tier_of(board: Board, triad: Triad, seat: int) -> Tier | None:
    """The highest tier that the seat reaches on all three sites of the triad, if any."""
    if triad.sites & ~board.occupied[seat]:
        return None
    if triad.sites & ~board.controls[seat]:
        return "presence"
    return "control" if triad.sites & ~board.total_control(seat) else "totalControl"


def outcome_of(position: Position) -> Outcome:
    """The result if the game were scored now."""
    scores = [score_of(position, seat)["total"] for seat in range(len(position.players))]
    return Outcome(
        [seat for seat, score in enumerate(scores) if score == max(scores)], scores, position.end_reason
    )
