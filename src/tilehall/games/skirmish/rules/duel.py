"""A duel in play, and what each action does to it."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from tilehall.core.actions import refusal
from tilehall.core.events import Event, Json, Secret
from tilehall.core.game import Outcome
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.cards import Card, Content
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT, Unit, Units, cell_name
from tilehall.grid.square import Cell

SIDES = "West", "East"
OPENING_HAND = 5
MAX_HAND = 6
FIRST_MANA = 2, 3
MAX_MANA = 9
FATIGUE_DAMAGE = 2
_VERBS = "move", "attack", "play", "replace", "end"


@dataclass(slots=True)
class Side:
    """One seat's cards and mana."""

    deck: list[str]
    """The last card in the list is the next to be drawn."""
    hand: list[str] = field(default_factory=list)
    """The hand is kept sorted, so that it does not reveal the order of drawing."""
    spent: list[str] = field(default_factory=list)
    """The cards that have been played or discarded."""
    mana: int = 0
    full_mana: int = 0

    def copy(self) -> "Side":
        return Side(self.deck[:], self.hand[:], self.spent[:], self.mana, self.full_mana)


class LastAction(NamedTuple):
    """The last action on the board. The other player's screen draws its markers from this."""

    seat: int
    verb: Literal["move", "attack", "play"]
    cells: tuple[Cell, ...]
    """A move's path, the cells of an attacker and its target, or the cell that a card was played on."""
    card: str | None = None


@dataclass(slots=True, eq=False, repr=False)
class Duel:
    """The whole state of a match, including the hidden cards."""

    content: Content
    rng: Rng
    sides: list[Side]
    units: Units
    mana_tiles: tuple[Cell, ...] = board.MANA_TILES
    turn: int = 0
    """Turns are counted from 0, so `turn % 2` is the seat to move."""
    replaced: bool = False
    """Whether a card has been replaced during this turn."""
    next_id: int = 2
    last: LastAction | None = None
    _legal: tuple[str, ...] | None = None

    @classmethod
    def deal(cls, content: Content, rng: Rng) -> Self:
        """Starts a duel: shuffles both decks, draws the opening hands and places the generals."""
        rng, sides, units = rng.copy(), [], {}
        for seat, faction in enumerate(content.factions):
            deck, general = faction.deck, faction.general
            rng.shuffle(deck)
            sides.append(
                Side(deck[:-OPENING_HAND], sorted(deck[-OPENING_HAND:]), [], *[FIRST_MANA[seat]] * 2)
            )
            units[board.START_CELLS[seat]] = Unit(
                seat, general, seat, general.attack, general.health, general.health
            )
        return cls(content, rng, sides, units)

    def generals(self) -> dict[int, Cell]:
        """Returns the cell of each seat's general. A general that has fallen is left out."""
        return {unit.id: cell for cell, unit in self.units.items() if unit.id < len(SIDES)}

    @property
    def to_move(self) -> int | None:
        return self.turn % 2 if len(self.generals()) == len(SIDES) else None

    @property
    def outcome(self) -> Outcome | None:
        standing = self.generals()
        if len(standing) == len(SIDES):
            return None
        reason = "a general fell" if standing else "both generals fell"
        return Outcome(list(standing) or [0, 1], self.standings(), reason)

    def standings(self) -> list[int]:
        """Each seat's score, which is its general's health."""
        standing = self.generals()
        return [self.units[standing[seat]].health if seat in standing else 0 for seat in (0, 1)]

    def legal_actions(self) -> Sequence[str]:
        if self._legal is None:
            self._legal = () if (seat := self.to_move) is None else tuple(self._find_actions(seat))
        return self._legal

    def _find_actions(self, seat: int) -> list[str]:
        actions, side, units = [], self.sides[seat], self.units
        for at in sorted(units):
            if (unit := units[at]).seat != seat or unit.attacked:
                continue
            actions += [f"attack {CELL_TEXT[at]} {CELL_TEXT[cell]}" for cell in board.targets(units, at)]
            if not unit.moved:
                actions += [
                    f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}" for cell in board.destinations(units, at)
                ]
        for name in dict.fromkeys(side.hand):
            if (card := self.content.cards[name]).cost <= side.mana:
                cells = board.playable_cells(units, card, seat, self.content.generals)
                actions += [f"play {name} {CELL_TEXT[cell]}" for cell in cells]
        if side.deck and not self.replaced:
            actions += [f"replace {name}" for name in dict.fromkeys(side.hand)]
        return [*actions, "end"]

    def apply(self, action: str) -> list[Event]:
        if action not in self.legal_actions():
            raise refusal(action, self.legal_actions(), "Skirmish", _VERBS, alike=2)
        return self.perform(action)

    def perform(self, action: str) -> list[Event]:
        """Plays an action without checking that it is legal, which saves time in a search."""
        seat, events = self.turn % 2, list[Event]()
        self._legal = self.last = None
        match action.split(" "):
            case ["move", start, end]:
                self._move(CELL_BY_TEXT[start], CELL_BY_TEXT[end], events)
            case ["attack", start, end]:
                self._attack(CELL_BY_TEXT[start], CELL_BY_TEXT[end], events)
            case ["play", name, at]:
                self._play(seat, self.content.cards[name], CELL_BY_TEXT[at], events)
            case ["replace", name]:
                self._replace(seat, name, events)
            case _:
                self._end_turn(seat, events)
        if outcome := self.outcome:
            text = f"{SIDES[outcome.winners[0]]} won." if len(outcome.winners) == 1 else "It is a draw."
            events.append(Event("over", text, {"winners": outcome.winners}))
        return events

    def _move(self, start: Cell, end: Cell, events: list[Event]) -> None:
        path = board.destinations(self.units, start)[end]
        unit = self.units[end] = self.units.pop(start)._replace(moved=True)
        self.last = LastAction(unit.seat, "move", path)
        data = {"unit": unit.id, "path": [list(cell) for cell in path]}
        events.append(Event("move", f"{_unit_name(unit)} moved to {cell_name(end)}.", data))
        self._collect_mana(end, events)

    def _collect_mana(self, at: Cell, events: list[Event]) -> None:
        if at in self.mana_tiles:
            seat = self.units[at].seat
            self.mana_tiles = tuple(cell for cell in self.mana_tiles if cell != at)
            self.sides[seat].mana += 1
            events.append(Event("mana", f"{SIDES[seat]} collected 1 mana.", {"seat": seat, "at": list(at)}))

    def _attack(self, start: Cell, end: Cell, events: list[Event]) -> None:
        attacker = self.units[start] = self.units[start]._replace(attacked=True)
        defender = self.units[end]
        self.last = LastAction(attacker.seat, "attack", (start, end))
        damage = board.attack_damage_by_cell(self.units, start, end)
        data = {"unit": attacker.id, "target": defender.id, "countered": start in damage}
        events.append(Event("attack", f"{_unit_name(attacker)} attacked {_unit_name(defender)}.", data))
        self._deal_damage(damage, events)

    def _deal_damage(self, damage: dict[Cell, int], events: list[Event]) -> None:
        """Deals all of the damage first, and then removes the units that fell."""
        for at, amount in damage.items():
            unit = self.units[at] = board.after_damage(self.units[at], amount)
            data = {"unit": unit.id, "amount": amount, "health": unit.health}
            events.append(Event("damage", f"{_unit_name(unit)} took {amount}.", data))
        for at in damage:
            if not self.units[at].health:
                unit = self.units.pop(at)
                events.append(Event("fall", f"{_unit_name(unit)} fell.", {"unit": unit.id}))

    def _play(self, seat: int, card: Card, at: Cell, events: list[Event]) -> None:
        side, spell = self.sides[seat], card.spell
        side.hand.remove(card.id)
        insort(side.spent, card.id)
        side.mana -= card.cost
        self.last = LastAction(seat, "play", (at,), card.id)
        data: Json = {"seat": seat, "card": card.id, "at": list(at)}
        if spell is None:
            self.units[at] = Unit(self.next_id, card, seat, card.attack, card.health, card.health, True, True)
            text = f"{SIDES[seat]} summoned {card.name} at {cell_name(at)}."
            events.append(Event("summon", text, {**data, "unit": self.next_id}))
            self.next_id += 1
            self._collect_mana(at, events)
            return
        area = board.area_of(card, at)
        data["cells"] = [list(cell) for cell in area]
        events.append(Event("spell", f"{SIDES[seat]} cast {card.name} at {cell_name(at)}.", data))
        if spell.damage:
            self._deal_damage(board.spell_damage_by_cell(self.units, card, seat, at), events)
            return
        before = self.units[at]
        after = self.units[at] = board.after_aid(before, spell)
        gains = {
            "unit": before.id,
            "amount": after.health - before.health,
            "health": after.health,
            "attack": after.attack,
        }
        events.append(Event("aid", f"{_unit_name(before)} is now {after.attack}/{after.health}.", gains))

    def _replace(self, seat: int, name: str, events: list[Event]) -> None:
        side, cards = self.sides[seat], self.content.cards
        # Copies of the replaced card are skipped, unless the deck holds nothing else.
        place = max(range(len(side.deck)), key=lambda place: (side.deck[place] != name, place))
        drawn, side.deck[place] = side.deck[place], name
        self.rng.shuffle(side.deck)
        side.hand.remove(name)
        insort(side.hand, drawn)
        self.replaced = True
        text = f"You replaced {cards[name].name} with {cards[drawn].name}."
        secret = Secret(seat, text, {"seat": seat, "card": drawn})
        events.append(Event("replace", f"{SIDES[seat]} replaced a card.", {"seat": seat}, True, secret))

    def _end_turn(self, seat: int, events: list[Event]) -> None:
        self._draw(seat, events)
        if self.to_move is None:
            return
        self.units = {
            at: unit._replace(moved=False, attacked=False) if unit.seat == seat else unit
            for at, unit in self.units.items()
        }
        self.turn, self.replaced = self.turn + 1, False
        side = self.sides[1 - seat]
        side.mana = side.full_mana = min(MAX_MANA, FIRST_MANA[1 - seat] + self.turn // 2)
        events.append(
            Event("turn", f"{SIDES[1 - seat]} began a turn with {side.mana} mana.", {"seat": 1 - seat}, True)
        )

    def _draw(self, seat: int, events: list[Event]) -> None:
        side, who = self.sides[seat], SIDES[seat]
        if not side.deck:
            events.append(Event("fatigue", f"{who} had no card to draw.", {"seat": seat}))
            self._deal_damage({self.generals()[seat]: FATIGUE_DAMAGE}, events)
            return
        card = self.content.cards[side.deck.pop()]
        data = {"seat": seat, "card": card.id}
        if len(side.hand) >= MAX_HAND:
            insort(side.spent, card.id)
            events.append(Event("overdraw", f"{who} had a full hand, and discarded {card.name}.", data, True))
            return
        insort(side.hand, card.id)
        events.append(
            Event(
                "draw",
                f"{who} drew a card.",
                {"seat": seat},
                True,
                Secret(seat, f"You drew {card.name}.", data),
            )
        )

    def copy(self) -> Self:
        sides = [side.copy() for side in self.sides]
        shared = self.mana_tiles, self.turn, self.replaced, self.next_id, self.last, self._legal
        return type(self)(self.content, self.rng.copy(), sides, self.units.copy(), *shared)

    def __str__(self) -> str:
        def cell_text(cell: Cell) -> str:
            if unit := self.units.get(cell):
                letters = unit.card.name.split()[-1][:3]
                return f"{letters.lower() if unit.seat else letters.upper()}{unit.attack}/{unit.health}"
            return "*" if cell in self.mana_tiles else "."

        rows = reversed(range(board.ROWS))
        return "\n".join(
            "".join(cell_text((x, y)).center(8) for x in range(board.COLUMNS)).rstrip() for y in rows
        )


def _unit_name(unit: Unit) -> str:
    return f"{SIDES[unit.seat]}’s {unit.card.name}"
