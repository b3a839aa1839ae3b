"""The score, which can be counted at any moment."""

from typing import Literal

from typing_extensions import TypedDict

from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.board_map import Triad, each
from tilehall.games.demonweb.rules.constants import TOTAL_CONTROL_VP
from tilehall.games.demonweb.rules.position import Table

Tier = Literal["presence", "control", "totalControl"]


class Score(TypedDict):
    sites: int
    totalControl: int
    trophies: int
    deck: int
    innerCircle: int
    tokens: int
    total: int


def score_of(table: Table, seat: int) -> Score:
    player, board, cards = table.players[seat], table.board, table.content.cards.cards
    in_play = table.turn.play_area() if seat == table.active else []
    sites = sum(board.caverns.locations[at].points for at in each(board.controls[seat]))
    total_control = TOTAL_CONTROL_VP * board.total_control(seat).bit_count()
    trophies = sum(player.trophies)
    deck = sum(cards[card].deck_vp for card in (*player.deck, *player.hand, *player.discard, *in_play))
    inner = sum(cards[card].inner_vp for card in player.inner)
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
    """The best that the seat meets on all three sites."""
    if triad.sites & ~board.held[seat]:
        return None
    if triad.sites & ~board.controls[seat]:
        return "presence"
    return "control" if triad.sites & ~board.total_control(seat) else "totalControl"
