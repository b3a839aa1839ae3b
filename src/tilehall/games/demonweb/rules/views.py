"""What a seat may see, and a playable table made up from that."""

from typing_extensions import TypedDict

from tilehall.core.rng import Rng
from tilehall.core.text import printable
from tilehall.games.demonweb.rules.constants import HOUSES
from tilehall.games.demonweb.rules.match_content import Content
from tilehall.games.demonweb.rules.position import Table
from tilehall.games.demonweb.rules.prompts import Prompt, asked, deciding, prompt_of
from tilehall.games.demonweb.rules.public_json import (
    PlayerJson,
    PublicJson,
    read_public,
    write_player,
    write_public,
)
from tilehall.games.demonweb.rules.scoring import Score, Tier, score_of, tier_of

# Any seed will do for a made-up table; these are the most that one draw gives.
_SEEDS = 1 << 32


class PlayerView(PlayerJson):
    handSize: int
    deckSize: int
    unseen: list[str]
    """In no order: one's own deck, or another player's deck and hand together."""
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
    """In no order."""
    players: list[PlayerView]
    prompt: Prompt | None
    atEndOfTurn: list[Delayed]


def view_of(table: Table, seat: int | None) -> DemonwebView:
    return {
        **write_public(table),
        "seat": seat,
        "toMove": deciding(table),
        "hand": [] if seat is None else table.players[seat].hand[:],
        "playArea": table.turn.play_area(),
        "marketDeck": sorted(table.market_deck),
        "players": [_player_view(table, other, other == seat) for other in range(len(table.players))],
        "prompt": prompt_of(table, seat),
        "atEndOfTurn": [{"card": play.card, "line": play.todo[0][0].text} for play in table.turn.delayed],
    }


def _player_view(table: Table, seat: int, own: bool) -> PlayerView:
    player, board, named = table.players[seat], table.board, table.board.caverns.named
    return {
        **write_player(table, seat),
        "handSize": len(player.hand),
        "deckSize": len(player.deck),
        "unseen": sorted(player.deck if own else player.deck + player.hand),
        "presence": named(board.presence(seat)),
        "controls": named(board.controls[seat]),
        "totalControl": named(board.total_control(seat)),
        "triads": [tier_of(board, triad, seat) for triad in board.caverns.triads],
        "score": score_of(table, seat),
    }


def sample_table(content: Content, view: DemonwebView, rng: Rng) -> Table:
    table = read_public(content, view, view["players"], Rng(rng.below(_SEEDS)))
    table.market_deck = view["marketDeck"][:]
    rng.shuffle(table.market_deck)
    for seat, (player, seen) in enumerate(zip(table.players, view["players"], strict=True)):
        unseen = seen["unseen"][:]
        rng.shuffle(unseen)
        player.deck = unseen[: seen["deckSize"]]
        player.hand = view["hand"][:] if seat == view["seat"] else sorted(unseen[seen["deckSize"] :])
    if table.turn.stack:
        _make_answerable(table)
    return table


def _make_answerable(table: Table) -> None:
    """An open prompt may show that its player holds some card that it asks for."""
    play = table.turn.stack[-1]
    player = table.players[play.seat]
    for place in range(len(player.deck)):
        if asked(table).offer(table, play):
            break
        player.hand[0], player.deck[place] = player.deck[place], player.hand[0]
    player.hand.sort()


def describe(table: Table) -> str:
    """For a terminal. It is a spectator's view."""
    view, names = view_of(table, None), table.content.cards.names
    market = ", ".join(names[card] for card in view["market"] if card)
    lines = [f"Round {view['round']}, {view['phase']}. Market: {market}"]
    for seat, player in enumerate(view["players"]):
        mark = ">" if seat == view["toMove"] else " "
        pieces = f"{player['troops']} troops and {player['spies']} spies left"
        lines.append(f"{mark} {HOUSES[seat]}: {player['score']['total']} VP, {pieces}")
    if view["phase"] == "main":
        lines.append(f"{table.turn.power} power, {table.turn.influence} influence")
    if prompt := view["prompt"]:
        lines.append(f"{names[prompt['card']]}: {prompt['ask']}")
    return "\n".join(map(printable, lines))
