"""The slow parts of a view, which a table's seats share until an action changes them."""

from collections.abc import Hashable
from itertools import compress, starmap, zip_longest
from operator import attrgetter, ne
from typing import NamedTuple

from tilehall.core.json_text import to_text
from tilehall.core.quick_views import Written
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.position import Player, Position
from tilehall.games.demonweb.rules.public_json import TroopsJson, troop_counts, write_troops
from tilehall.games.demonweb.rules.views import (
    DemonwebView,
    PlayerView,
    Standing,
    player_view,
    standing_of,
    view_with,
)

_fields_of = attrgetter(*Player.__slots__)


class _KeptPlayer(NamedTuple):
    fields: object
    in_play: list[str]
    on_map: tuple[int, ...]
    """These three are everything that the rest were made from."""
    standing: Standing
    views: tuple[PlayerView, PlayerView]
    """As the others see the player, and as the player does."""
    texts: tuple[str, str]


class ViewParts:
    """A part is reused only if what it was made from is equal, so any position of the match may be given."""

    def __init__(self) -> None:
        self._board: Hashable = None
        """The key of the board that the next three were made from."""
        self._counts: tuple[bytes, ...] = ()
        self._troops: TroopsJson = {}
        self._on_map: list[tuple[int, ...]] = []
        """For each seat, what its player's view takes from the board."""
        self._players: dict[int, _KeptPlayer] = {}

    def view(self, position: Position, seat: int | None) -> DemonwebView:
        """It equals `view_of`, but shares parts with other views, so nobody may change it."""
        seats = range(len(position.players))
        if position.board.key() != self._board:
            self._follow(position.board, seats)
        players, texts = [], []
        for other in seats:
            kept = self._player(position, other)
            players.append(kept.views[other == seat])
            texts.append(kept.texts[other == seat])
        return view_with(position, seat, self._troops, Written(players, texts))

    def _follow(self, board: Board, seats: range) -> None:
        counts = troop_counts(board)
        differs = starmap(ne, zip_longest(counts, self._counts))
        changed = write_troops(compress(zip(board.map.ids, counts, strict=True), differs))
        self._board, self._counts, self._troops = board.key(), counts, self._troops | changed
        self._on_map = [_on_map(board, seat) for seat in seats]

    def _player(self, position: Position, seat: int) -> _KeptPlayer:
        player, kept, on_map = position.players[seat], self._players.get(seat), self._on_map[seat]
        in_play = position.turn.play_area() if seat == position.active else []
        if kept is None or kept.on_map != on_map:
            standing = standing_of(position.board, seat)
        elif kept.in_play != in_play or kept.fields != _fields_of(player):
            standing = kept.standing
        else:
            return kept
        others = player_view(position, seat, standing, own=False)
        own: PlayerView = {**others, "unseen": sorted(player.deck)}
        fields, texts = _fields_of(player.copy()), (to_text(others), to_text(own))
        kept = self._players[seat] = _KeptPlayer(fields, in_play, on_map, standing, (others, own), texts)
        return kept


def _on_map(board: Board, seat: int) -> tuple[int, ...]:
    return board.occupied[seat], board.spies[seat], board.controls[seat], board.total_control(seat)
