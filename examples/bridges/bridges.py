"""A whole game in one file: join your two sides of a small board of hexes.

After `pip install ./examples/bridges` it has a card in the hall, with saved tables, invitations,
replays, suggestions and a place in the arena.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel, Field

from tilehall import Bot, IllegalAction, Outcome
from tilehall.core.bots import RandomBot
from tilehall.core.events import Event, Json
from tilehall.core.game import Files, Game, Setup, State
from tilehall.core.rng import Rng
from tilehall.core.validation import Whole, parse
from tilehall.grid.axial import Axial, neighbours

MARKS, EMPTY, COLUMNS = "XO", "·", "abcdefg"
GOALS = ("X joins left to right.", "O joins top to bottom.")


class Options(BaseModel, extra="forbid"):
    size: Whole = Field(4, ge=2, le=len(COLUMNS))


@dataclass
class Board(State):
    rows: list[list[str]]

    def holding(self, mark: str) -> list[Axial]:
        return [(q, r) for r, row in enumerate(self.rows) for q, found in enumerate(row) if found == mark]

    def has_bridge(self, seat: int) -> bool:
        # Seat 0 crosses along q, and seat 1 along r.
        stones = self.holding(MARKS[seat])
        reached = [at for at in stones if at[seat] == 0]
        for at in reached:
            reached += [near for near in neighbours(at) if near in stones and near not in reached]
        return any(at[seat] == len(self.rows) - 1 for at in reached)

    @property
    def outcome(self) -> Outcome | None:
        winners = [seat for seat in (0, 1) if self.has_bridge(seat)]
        return Outcome(winners, [int(seat in winners) for seat in (0, 1)], "a bridge") if winners else None

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else len(self.holding("X")) - len(self.holding("O"))

    def legal_actions(self) -> Sequence[str]:
        return [] if self.outcome else [f"{COLUMNS[q]}{r + 1}" for q, r in self.holding(EMPTY)]

    def apply(self, action: str) -> list[Event]:
        if (seat := self.to_move) is None or action not in self.legal_actions():
            raise IllegalAction(f"{action!r} is not an empty hex in a game that is still on")
        self.rows[int(action[1]) - 1][COLUMNS.index(action[0])] = MARKS[seat]
        return [Event("stone", f"{MARKS[seat]} took {action}.", {"seat": seat, "hex": action})]

    def view(self, seat: int | None) -> Json:
        # Nothing is hidden, so every seat sees the same. The plain page keeps a text's lines and spaces.
        lines = [" " * r + f"{r + 1} " + " ".join(row) for r, row in enumerate(self.rows)]
        heading = "  " + " ".join(COLUMNS[: len(self.rows)])
        return {"goal": " ".join(GOALS), "board": "\n".join([heading, *lines])}

    def copy(self) -> Self:
        return type(self)([row[:] for row in self.rows])

    def snapshot(self) -> Json:
        return {"version": 1, "rows": ["".join(row) for row in self.rows]}


def board_in(view: Json) -> Board:
    return Board([line.split()[1:] for line in view["board"].splitlines()[1:]])


class Gambler(Bot):
    """It takes the hex after which it wins most of a few random games."""

    def choose(self, view: Json, actions: Sequence[str]) -> str:
        return max(actions, key=lambda action: sum(self.wins(board_in(view), action) for _ in range(30)))

    def wins(self, board: Board, action: str) -> bool:
        seat = board.to_move or 0
        board.apply(action)
        # A full board has exactly one bridge, so the rest can be filled without looking.
        self.rng.shuffle(empty := board.holding(EMPTY))
        for turn, (q, r) in enumerate(empty, seat + 1):
            board.rows[r][q] = MARKS[turn % 2]
        return board.has_bridge(seat)


class Bridges(Game):
    name = "bridges"
    title = "Bridges"
    blurb = "Take a hex each turn, and be the first to join your two sides of the board."
    rules_version = 1

    def setup(self, options: Mapping[str, Any], files: Files, rng: Rng) -> Setup:
        size = parse(Options, options).size
        return Setup(seats=2, title=f"Bridges, {size} by {size}", options={"size": size})

    def start(self, setup: Setup, rng: Rng) -> Board:
        return Board([[EMPTY] * setup.options["size"] for _ in range(setup.options["size"])])

    def restore(self, setup: Setup, snapshot: Json) -> Board:
        return Board([list(row) for row in snapshot["rows"]])

    def sample(self, setup: Setup, view: Json, rng: Rng) -> Board:
        return board_in(view)

    def seat_titles(self, setup: Setup) -> list[str]:
        return list(MARKS)

    def bots(self) -> Mapping[str, type[Bot]]:
        return {"random": RandomBot, "easy": Gambler}

    def form(self) -> Json:
        return {"seats": list(MARKS)}
