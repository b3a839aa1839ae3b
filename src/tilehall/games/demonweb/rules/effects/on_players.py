"""The rules of effects that give junk and force discards."""

from abc import abstractmethod
from typing import TypeVar

from tilehall.core.events import Event
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules import piles
from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, COLOURS, HOUSES, NOBODY, house_label
from tilehall.games.demonweb.rules.effects.base import MOST_DEPTH, Compiler, QuestionRule
from tilehall.games.demonweb.rules.effects.tallies import opponents_at_site
from tilehall.games.demonweb.rules.narration import by_seat
from tilehall.games.demonweb.rules.position import CardPlay, Position

A = TypeVar("A", e.GiveJunk, e.ForceDiscard)


def _if_any(seat: int) -> list[int]:
    return [] if seat == NOBODY else [seat]


class _OnPlayers(QuestionRule[A]):
    """An effect on players. It applies to all of `seats`, or with `picks_one` to the one that is chosen."""

    picks_one: bool

    @abstractmethod
    def seats(self, position: Position, play: CardPlay) -> list[int]: ...

    @abstractmethod
    def apply_to(self, position: Position, play: CardPlay, seats: list[int]) -> None: ...

    def repeats(self, position: Position, play: CardPlay) -> int:
        return 1

    def resolve_unasked(self, position: Position, play: CardPlay, left: int) -> bool:
        seats = self.seats(position, play)
        if not seats or (self.picks_one and len(seats) > 1):
            return False
        self.apply_to(position, play, seats)
        return True

    def labels(self, position: Position, play: CardPlay) -> dict[str, str]:
        return {f"target {COLOURS[seat]}": house_label(seat) for seat in self.seats(position, play)}

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return list(self.labels(position, play))

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        self.apply_to(position, play, [COLOUR_NUMBERS[words[1]]])


class GiveJunk(_OnPlayers[e.GiveJunk]):
    question = "Choose who gets the junk"

    def prepare(self, compiler: Compiler) -> None:
        self.picks_one = self.effect.to in ("opponent", "neighbour")

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        return "no opponent is next to a troop just deployed" if position.junk else "the junk pile is empty"

    def seats(self, position: Position, play: CardPlay) -> list[int]:
        if not position.junk:
            return []
        match self.effect.to:
            case "self":
                return [play.seat]
            case "attacker":
                return _if_any(play.attacker)
            case "neighbour":
                beside = position.board.map.with_neighbours(play.deployed)
                return [
                    other
                    for other in position.opponents_of(play.seat)
                    if position.board.occupied[other] & beside
                ]
        return position.opponents_of(play.seat)

    def apply_to(self, position: Position, play: CardPlay, seats: list[int]) -> None:
        for seat in seats:
            piles.give_junk(position, play.seat, seat, self.effect.count)


class ForceDiscard(_OnPlayers[e.ForceDiscard]):
    end_order = 0
    question = "Choose who discards a card"
    no_options_reason = "no opponent has a troop there"

    def prepare(self, compiler: Compiler) -> None:
        self.picks_one = self.effect.who == "opponent"
        self._discard = _Discard(self.effect, f"{self.path}.victim", compiler)

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        if self._candidates(position, play):
            return f"they hold fewer than {self.effect.holding} cards"
        if self.effect.who == "victim":
            return "no player’s troop was killed"
        return super().why_no_options(position, play)

    def _candidates(self, position: Position, play: CardPlay) -> list[int]:
        match self.effect.who:
            case "there":
                return opponents_at_site(position, play, position.board.occupied)
            case "victim":
                return _if_any(play.victim)
            case "attacker":
                return _if_any(play.attacker)
        return position.opponents_of(play.seat)

    def seats(self, position: Position, play: CardPlay) -> list[int]:
        return [
            seat
            for seat in self._candidates(position, play)
            if len(position.players[seat].hand) >= self.effect.holding
        ]

    def apply_to(self, position: Position, play: CardPlay, seats: list[int]) -> None:
        position.log(self._tell, play, seats)
        for seat in reversed(seats):
            forced = CardPlay(play.card, seat, [(self._discard, 0)])
            forced.attacker, forced.depth = play.seat, play.depth + 1
            position.turn.stack.append(forced)

    def _tell(self, position: Position, play: CardPlay, seats: list[int]) -> Event:
        names = " and ".join(HOUSES[seat] for seat in seats)
        phrase = f"made {names} discard, with {position.content.catalogue.names[play.card]}"
        return by_seat("force", play.seat, phrase, {"card": play.card, "victims": seats})


class _Discard(QuestionRule[e.ForceDiscard]):
    """The question that a forced discard asks its victim."""

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        return "their hand is empty"

    def question_text(self, position: Position, play: CardPlay) -> str:
        return f"{house_label(play.attacker)} makes you discard a card"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return [f"discard {card}" for card in dict.fromkeys(position.players[play.seat].hand)]

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        card = words[1]
        piles.discard(position, play.seat, card, forced=True)
        if (reaction := position.content.reactions[card]) and play.depth < MOST_DEPTH:
            position.log(self._tell_reaction, play, card)
            reacting = CardPlay(card, play.seat, reaction[:])
            reacting.attacker, reacting.depth = play.attacker, play.depth
            position.turn.stack.append(reacting)

    def _tell_reaction(self, position: Position, play: CardPlay, card: str) -> Event:
        phrase = f"reacted with {position.content.catalogue.names[card]}"
        return by_seat("react", play.seat, phrase, {"card": card})
