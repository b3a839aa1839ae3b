"""The whole state of a duel, as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from tilehall.core.game import Outcome
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.effects import CardKind
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.layout import Layout
from tilehall.games.skirmish.rules.masks import BIT
from tilehall.games.skirmish.rules.units import Unit, Units
from tilehall.grid.square import Cell

SIDES = "West", "East"
OPENING_HAND = 5
MAX_SWAPS = 2
MAX_HAND = 6
FIRST_MANA = 2, 3
MAX_MANA = 9
MAX_RELICS = 3
RELIC_CHARGES = 3
FATIGUE_DAMAGE = 2
ROT_DAMAGE = 1
MAX_TURNS = 120
"""Healing can outrun an empty deck, so a duel is drawn after this many turns."""


class Relic(NamedTuple):
    card: str
    charges: int = RELIC_CHARGES


class CostChange(NamedTuple):
    cards: CardKind
    amount: int
    next_only: bool
    until: int
    """The turn at whose end it expires."""


@dataclass(slots=True)
class Side:
    """One seat's cards and mana."""

    faction: str | None
    """It is None until the seat has chosen a deck."""
    deck: list[str]
    """The last card in the list is the next to be drawn."""
    hand: list[str] = field(default_factory=list)
    """The hand is kept sorted, so that it does not reveal the order of drawing."""
    spent: list[str] = field(default_factory=list)
    """The cards that have been played or discarded."""
    mana: int = 0
    full_mana: int = 0
    may_swap: bool = False
    """It has not acted yet, so it may still swap cards of its opening hand."""
    power_ready: bool = False
    relics: tuple[Relic, ...] = ()
    cost_changes: tuple[CostChange, ...] = ()

    def copy(self) -> "Side":
        return Side(
            self.faction,
            self.deck.copy(),
            self.hand.copy(),
            self.spent.copy(),
            self.mana,
            self.full_mana,
            self.may_swap,
            self.power_ready,
            self.relics,
            self.cost_changes,
        )


class LastAction(NamedTuple):
    """The last action on the board. The other player's screen draws its markers from this."""

    seat: int
    verb: Literal["move", "attack", "play"]
    cells: tuple[Cell, ...]
    """A move's path, the cells of an attacker and its target, or the cell that a card was played on."""
    card: str | None = None


class Pending(NamedTuple):
    """A card that has been paid for, and waits for a further target. Nothing of it has happened yet."""

    card: str
    cells: tuple[Cell, ...]
    """The cells that have been picked so far."""


@dataclass(slots=True, eq=False, repr=False)
class Duel:
    """The whole state of a match, including the hidden cards."""

    content: Content
    rng: Rng
    sides: list[Side]
    units: Units = field(default_factory=dict)
    """Only the four methods below may change a unit's cell, traits or auras, since `layout` must follow."""
    mana_tiles: tuple[Cell, ...] = board.MANA_TILES
    rot: dict[Cell, int] = field(default_factory=dict)
    """The owner of each rot tile. Copies of a duel share it, so it is replaced and never changed."""
    turn: int = 0
    """Turns are counted from 0, so `turn % 2` is the seat to move."""
    replaced: bool = False
    """Whether a card has been replaced during this turn."""
    next_id: int = 2
    last: LastAction | None = None
    pending: Pending | None = None
    chain: int = 0
    """How much abilities have done in this turn. See `resolver.MAX_CHAIN`."""
    layout: Layout = field(init=False)
    _legal: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        self.layout = Layout.of(self.units)

    def put(self, at: Cell, unit: Unit) -> None:
        """Puts a unit on an empty cell."""
        self.units[at], self.layout.cells[unit.id] = unit, at
        self.layout.flip(BIT[at], unit)

    def take(self, at: Cell) -> Unit:
        unit = self.units.pop(at)
        del self.layout.cells[unit.id]
        self.layout.flip(BIT[at], unit)
        return unit

    def move(self, start: Cell, end: Cell, unit: Unit) -> None:
        """`unit` is the one on `start`, or a copy of it with other numbers."""
        del self.units[start]
        self.units[end], self.layout.cells[unit.id] = unit, end
        self.layout.flip(BIT[start] | BIT[end], unit)

    def replace(self, at: Cell, after: Unit) -> Unit:
        """Replaces a unit with one that has the same id, and returns the old one."""
        before, self.units[at] = self.units[at], after
        if after.traits is not before.traits or after.auras is not before.auras:
            self.layout.flip(BIT[at], before)
            self.layout.flip(BIT[at], after)
        return before

    @property
    def is_dealt(self) -> bool:
        """Whether both seats have their decks. Until then the board is empty."""
        return self.sides[0].faction is not None and self.sides[1].faction is not None

    def generals(self) -> dict[int, Cell]:
        """Returns the cell of each seat's general. A general that has fallen is left out."""
        cells = self.layout.cells
        return {seat: cells[seat] for seat in (0, 1) if seat in cells}

    def find(self, unit_id: int | None) -> Cell | None:
        """The cell of the unit with that id, if it is on the board."""
        return None if unit_id is None else self.layout.cells.get(unit_id)

    def power_of(self, seat: int) -> Card | None:
        return self.content.powers.get(self.sides[seat].faction or "")

    @property
    def to_move(self) -> int | None:
        if self.layout.generals.bit_count() == 2:
            return self.turn % 2 if self.turn < MAX_TURNS else None
        return None if self.is_dealt else 0 if self.sides[0].faction is None else 1

    @property
    def outcome(self) -> Outcome | None:
        if self.to_move is not None:
            return None
        standing = self.generals()
        reason = ("both generals fell", "a general fell", "the turns ran out")[len(standing)]
        return Outcome(sorted(standing) or [0, 1], self.standings(), reason)

    def standings(self) -> list[int]:
        """Each seat's score, which is its general's health."""
        standing = self.generals()
        return [self.units[standing[seat]].health if seat in standing else 0 for seat in (0, 1)]

    def copy(self) -> Self:
        # The constructor would index the units afresh.
        duel = object.__new__(type(self))
        duel.content, duel.rng = self.content, self.rng.copy()
        duel.sides = [self.sides[0].copy(), self.sides[1].copy()]
        duel.units, duel.layout = self.units.copy(), self.layout.copy()
        duel.mana_tiles, duel.rot, duel.turn = self.mana_tiles, self.rot, self.turn
        duel.replaced, duel.next_id, duel.last = self.replaced, self.next_id, self.last
        duel.pending, duel.chain, duel._legal = self.pending, self.chain, self._legal
        return duel

    def __str__(self) -> str:
        def cell_text(cell: Cell) -> str:
            if unit := self.units.get(cell):
                letters = unit.card.id.strip("-").split("-")[-1][:3]
                return f"{letters.lower() if unit.seat else letters.upper()}{unit.attack}/{unit.health}"
            return "*" if cell in self.mana_tiles else "~" if cell in self.rot else "."

        rows = reversed(range(board.ROWS))
        return "\n".join(
            "".join(cell_text((x, y)).center(8) for x in range(board.COLUMNS)).rstrip() for y in rows
        )
