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
    troop_counts,
    write_player,
    write_public,
    write_troops,
)
from tilehall.games.demonweb.rules.scoring import Score, Tier, score_of, tier_of

# A guessed position may have any seed. This is the largest range that one draw gives.
_SEEDS = 1 << 32


class _PlayerCards(PlayerJson):
    handSize: int
    deckSize: int
    unseen: list[str]
    """The viewer's own deck, or another player's deck and hand together. They are sorted by id."""


class Standing(TypedDict):
    """What a player's pieces on the map give them."""

    presence: list[str]
    controls: list[str]
    totalControl: list[str]
    triads: list[Tier | None]


class PlayerView(_PlayerCards, Standing):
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
    board, seats = position.board, range(len(position.players))
    players = [player_view(position, other, standing_of(board, other), own=other == seat) for other in seats]
    troops = write_troops(zip(board.map.ids, troop_counts(board), strict=True))
    return view_with(position, seat, troops, players)


def view_with(
    position: Position, seat: int | None, troops: TroopsJson, players: list[PlayerView]
) -> DemonwebView:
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


def player_view(position: Position, seat: int, standing: Standing, *, own: bool) -> PlayerView:
    player = position.players[seat]
    return {
        **write_player(position, seat),
        "handSize": len(player.hand),
        "deckSize": len(player.deck),
        "unseen": sorted(player.deck if own else player.deck + player.hand),
        **standing,
        "score": score_of(position, seat),
    }


def standing_of(board: Board, seat: int) -> Standing:
    return {
        "presence": board.map.ids_of(board.presence(seat)),
        "controls": board.map.ids_of(board.controls[seat]),
        "totalControl": board.map.ids_of(board.total_control(seat)),
        "triads": [tier_of(board, triad, seat) for triad in board.map.triads],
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
