"""What a seat may see of a position, and a playable position guessed from that."""

from typing_extensions import TypedDict

from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.prompts import Prompt, open_question, prompt_of, seat_to_move
from tilehall.games.demonweb.rules.public_json import (
    PlayerJson,
    PublicJson,
    TroopsJson,
    read_public,
    shared_troops,
    write_player,
    write_public,
)
from tilehall.games.demonweb.rules.scoring import Score, Tier, score_of, tier_of

# A guessed position may have any seed. This is the largest range that one draw gives.
_SEEDS = 1 << 32


class PlayerView(PlayerJson):
    handSize: int
    deckSize: int
    unseen: list[str]
    """The viewer's own deck, or another player's deck and hand together. They are sorted by id."""
    presence: list[str]
    controls: list[str]
    totalControl: list[str]
    triads: list[Tier | None]
    score: Score


class Delayed(TypedDict):
    card: str
    line: str


class DemonwebView(PublicJson):
    seat: int | None
    toMove: int | None
    hand: list[str]
    playArea: list[str]
    marketDeck: list[str]
    """Its cards are sorted by id, which hides their real order."""
    players: list[PlayerView]
    prompt: Prompt | None
    atEndOfTurn: list[Delayed]


def view_of(position: Position, seat: int | None) -> DemonwebView:
    """The position as a seat sees it, or with None as a spectator does."""
    players = [player_view(position, other, own=other == seat) for other in range(len(position.players))]
    return view_with(position, seat, troops_view(position.board), players)


def view_with(position: Position, seat: int | None, troops: TroopsJson, players: list[PlayerView]) -> DemonwebView:
    """The view, given its slow parts."""
    return {
        **write_public(position, troops),
        "seat": seat,
        "toMove": seat_to_move(position),
        "hand": [] if seat is None else position.players[seat].hand[:],
        "playArea": position.turn.play_area(),
        "marketDeck": sorted(position.market_deck),
        "players": players,
        "prompt": prompt_of(position, seat),
        "atEndOfTurn": [
            {"card": play.card, "line": play.pending[0][0].text} for play in position.turn.delayed
        ],
    }


def troops_view(board: Board) -> TroopsJson:
    """Every location, even an empty one."""
    troops = shared_troops(board)
    return {name: troops[name].copy() if name in troops else {} for name in board.map.ids}


def player_view(position: Position, seat: int, *, own: bool) -> PlayerView:
    player, board, ids_of = position.players[seat], position.board, position.board.map.ids_of
    return {
        **write_player(position, seat),
        "handSize": len(player.hand),
        "deckSize": len(player.deck),
        "unseen": sorted(player.deck if own else player.deck + player.hand),
        "presence": ids_of(board.presence(seat)),
        "controls": ids_of(board.controls[seat]),
        "totalControl": ids_of(board.total_control(seat)),
        "triads": [tier_of(board, triad, seat) for triad in board.map.triads],
        "score": score_of(position, seat),
    }


def sample_position(content: MatchContent, view: DemonwebView, rng: Rng) -> Position:
    """A position that fits the view, with the hidden cards dealt at random."""
    position = read_public(content, view, view["players"], Rng(rng.below(_SEEDS)))
    position.market_deck = view["marketDeck"][:]
    rng.shuffle(position.market_deck)
    for seat, (player, seen) in enumerate(zip(position.players, view["players"], strict=True)):
        unseen = seen["unseen"][:]
        rng.shuffle(unseen)
        player.deck = unseen[: seen["deckSize"]]
        player.hand = view["hand"][:] if seat == view["seat"] else sorted(unseen[seen["deckSize"] :])
    if position.turn.stack:
        _make_answerable(position)
    return position


def _make_answerable(position: Position) -> None:
    """Swaps cards into the guessed hand until the open question has an answer, as it has in the real one."""
    play = position.turn.stack[-1]
    player = position.players[play.seat]
    for place in range(len(player.deck)):
        if open_question(position).legal_actions(position, play):
            break
        player.hand[0], player.deck[place] = player.deck[place], player.hand[0]
    player.hand.sort()
