"""The slow parts of views and snapshots, which a table reuses until an action changes them."""

from collections.abc import Hashable
from operator import attrgetter
from typing import NamedTuple

from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.position import Player, Position
from tilehall.games.demonweb.rules.public_json import TroopsJson, shared_troops
from tilehall.games.demonweb.rules.views import DemonwebView, PlayerView, player_view, view_with

_fields_of = attrgetter(*Player.__slots__)


class _KeptPlayer(NamedTuple):
    source: object
    """Everything that the two views were made from."""
    own: PlayerView
    others: PlayerView


class ViewParts:
    """A part is reused only if what it was made from is equal, so any position of the match may be given."""

    def __init__(self, board: Board) -> None:
        self._written: tuple[Hashable, TroopsJson] = None, {}
        """A board's key and its `shared_troops`. They are one value, as a thread may be writing a record."""
        self._shown: tuple[Hashable, TroopsJson] = None, {}
        """The same for the board that the next two were made from."""
        self._troops: TroopsJson = {name: {} for name in board.map.ids}
        self._on_map: list[tuple[int, ...]] = []
        """For each seat, what its player's view takes from the board."""
        self._players: dict[int, _KeptPlayer] = {}

    def troops(self, board: Board) -> TroopsJson:
        """It equals `shared_troops`."""
        written_key, troops = self._written
        if (key := board.key()) != written_key:
            self._written = key, (troops := shared_troops(board))
        return troops

    def view(self, position: Position, seat: int | None) -> DemonwebView:
        """It equals `view_of`, but shares parts with other views, so nobody may change it."""
        seats = range(len(position.players))
        if position.board.key() != self._shown[0]:
            self._show(position.board, seats)
        players = [self._player(position, other, other == seat) for other in seats]
        return view_with(position, seat, self._troops, players)

    def _show(self, board: Board, seats: range) -> None:
        old, new = self._shown[1], self.troops(board)
        emptied: TroopsJson = {name: {} for name in old.keys() - new.keys()}
        changed = {name: colours.copy() for name, colours in new.items() if colours is not old.get(name)}
        self._shown, self._troops = (board.key(), new), self._troops | emptied | changed
        self._on_map = [_on_map(board, seat) for seat in seats]

    def _player(self, position: Position, seat: int, own: bool) -> PlayerView:
        player, kept = position.players[seat], self._players.get(seat)
        in_play = position.turn.play_area() if seat == position.active else []
        if kept is None or kept.source != (_fields_of(player), in_play, self._on_map[seat]):
            source = _fields_of(player.copy()), in_play, self._on_map[seat]
            others = player_view(position, seat, own=False)
            kept = self._players[seat] = _KeptPlayer(source, {**others, "unseen": sorted(player.deck)}, others)
        return kept.own if own else kept.others


def _on_map(board: Board, seat: int) -> tuple[int, ...]:
    return board.occupied[seat], board.spies[seat], board.controls[seat], board.total_control(seat)
