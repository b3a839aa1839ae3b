"""The lines that hand out junk and force discards."""

from abc import abstractmethod
from typing import TypeVar

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules import piles
from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, COLOURS, HOUSES, NOBODY, named
from tilehall.games.demonweb.rules.effects.base import DEEPEST, Compiler, Question
from tilehall.games.demonweb.rules.effects.tallies import rivals_there
from tilehall.games.demonweb.rules.position import Play, Table

A = TypeVar("A", e.GiveJunk, e.ForceDiscard)


def _if_any(seat: int) -> list[int]:
    return [] if seat == NOBODY else [seat]


class _Aimed(Question[A]):
    """A line that falls on players: on all that it names, or on one of them if there is a choice."""

    picks_one: bool

    @abstractmethod
    def seats(self, table: Table, play: Play) -> list[int]: ...

    @abstractmethod
    def fall_on(self, table: Table, play: Play, seats: list[int]) -> None: ...

    def repeats(self, table: Table, play: Play) -> int:
        return 1

    def settles(self, table: Table, play: Play, left: int) -> bool:
        seats = self.seats(table, play)
        if not seats or (self.picks_one and len(seats) > 1):
            return False
        self.fall_on(table, play, seats)
        return True

    def labels(self, table: Table, play: Play) -> dict[str, str]:
        return {f"target {COLOURS[seat]}": named(seat) for seat in self.seats(table, play)}

    def options(self, table: Table, play: Play) -> list[str]:
        return list(self.labels(table, play))

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        self.fall_on(table, play, [COLOUR_NUMBERS[words[1]]])


class GiveJunk(_Aimed[e.GiveJunk]):
    ask = "Choose who gets the junk"

    def prepare(self, compiler: Compiler) -> None:
        self.picks_one = self.effect.to in ("opponent", "neighbour")

    def lacks(self, table: Table, play: Play) -> str:
        return "no opponent is next to a troop just deployed" if table.junk else "the junk pile is empty"

    def seats(self, table: Table, play: Play) -> list[int]:
        if not table.junk:
            return []
        match self.effect.to:
            case "self":
                return [play.seat]
            case "attacker":
                return _if_any(play.attacker)
            case "neighbour":
                beside = table.board.caverns.around(play.deployed)
                return [other for other in table.others(play.seat) if table.board.held[other] & beside]
        return table.others(play.seat)

    def fall_on(self, table: Table, play: Play, seats: list[int]) -> None:
        for seat in seats:
            piles.give_junk(table, play.seat, seat, self.effect.count)


class ForceDiscard(_Aimed[e.ForceDiscard]):
    end_order = 0
    ask = "Choose who discards a card"
    lack = "no opponent has a troop there"

    def prepare(self, compiler: Compiler) -> None:
        self.picks_one = self.effect.who == "opponent"
        self._discard = _Discard(self.effect, f"{self.path}.victim", compiler)

    def lacks(self, table: Table, play: Play) -> str:
        if self._named(table, play):
            return f"they hold fewer than {self.effect.holding} cards"
        if self.effect.who == "victim":
            return "no player’s troop was killed"
        return super().lacks(table, play)

    def _named(self, table: Table, play: Play) -> list[int]:
        match self.effect.who:
            case "there":
                return rivals_there(table, play, table.board.held)
            case "victim":
                return _if_any(play.victim)
            case "attacker":
                return _if_any(play.attacker)
        return table.others(play.seat)

    def seats(self, table: Table, play: Play) -> list[int]:
        return [
            seat for seat in self._named(table, play) if len(table.players[seat].hand) >= self.effect.holding
        ]

    def fall_on(self, table: Table, play: Play, seats: list[int]) -> None:
        names = " and ".join(HOUSES[seat] for seat in seats)
        deed = f"made {names} discard, with {table.content.cards.names[play.card]}"
        table.tell("force", play.seat, deed, {"card": play.card, "victims": seats})
        for seat in reversed(seats):
            forced = Play(play.card, seat, [(self._discard, 0)])
            forced.attacker, forced.depth = play.seat, play.depth + 1
            table.turn.stack.append(forced)


class _Discard(Question[e.ForceDiscard]):
    """The victim's part."""

    def lacks(self, table: Table, play: Play) -> str:
        return "their hand is empty"

    def asks(self, table: Table, play: Play) -> str:
        return f"{named(play.attacker)} makes you discard a card"

    def options(self, table: Table, play: Play) -> list[str]:
        return [f"discard {card}" for card in dict.fromkeys(table.players[play.seat].hand)]

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        card = words[1]
        piles.discard(table, play.seat, card, forced=True)
        if (reaction := table.content.reactions[card]) and play.depth < DEEPEST:
            table.tell("react", play.seat, f"reacted with {table.content.cards.names[card]}", {"card": card})
            reacting = Play(card, play.seat, reaction[:])
            reacting.attacker, reacting.depth = play.attacker, play.depth
            table.turn.stack.append(reacting)
