"""The rules of effects that hold other effects: choices, costs, offers, conditions and delays."""

from typing import TypeVar

from tilehall.core.events import Event
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.wording import COSTS, amount_text, capitalised, clauses, condition
from tilehall.games.demonweb.rules import pieces, piles
from tilehall.games.demonweb.rules.constants import NOWHERE
from tilehall.games.demonweb.rules.effects.base import AutomaticRule, Compiler, QuestionRule
from tilehall.games.demonweb.rules.effects.lookahead import (
    any_acts_at_site,
    any_can_act,
    any_or_none,
    sites_with_targets,
)
from tilehall.games.demonweb.rules.effects.on_cards import NOT_IN_PLAY, can_devour_itself, devour_itself
from tilehall.games.demonweb.rules.effects.tallies import tally
from tilehall.games.demonweb.rules.narration import by_seat
from tilehall.games.demonweb.rules.position import CardPlay, Position

G = TypeVar("G", e.May, e.Focus)

ACCEPT = "accept"


class Choose(QuestionRule[e.Choose]):
    """Offers every branch, with those that would do nothing last."""

    question = "Choose one"

    def prepare(self, compiler: Compiler) -> None:
        branches = self.effect.branches
        self.branches = [
            compiler.compile(one, f"{self.path}.{number}") for number, one in enumerate(branches)
        ]
        self._labels = {
            f"choose {number}": capitalised(clauses(one)) for number, one in enumerate(branches, 1)
        }

    def repeats(self, position: Position, play: CardPlay) -> int:
        return self.effect.times

    def labels(self, position: Position, play: CardPlay) -> dict[str, str]:
        return self._labels

    def can_act(self, position: Position, play: CardPlay) -> bool:
        return any(any_can_act(branch, position, play) for branch in self.branches)

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        return any_or_none([any_acts_at_site(branch, position, play) for branch in self.branches])

    def idle_options(self, position: Position, play: CardPlay) -> list[str]:
        pairs = zip(self._labels, self.branches, strict=True)
        return [action for action, branch in pairs if not any_can_act(branch, position, play)]

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return sorted(self._labels, key=self.idle_options(position, play).__contains__)

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        number = int(words[1])
        position.log(self._tell, play, number)
        play.pending += self.branches[number - 1]

    def _tell(self, position: Position, play: CardPlay, number: int) -> Event:
        phrase = f"chose “{self._labels[f'choose {number}']}”"
        return by_seat("choose", play.seat, phrase, {"card": play.card, "branch": number})


class Pay(QuestionRule[e.Pay]):
    """Offers an optional cost, and queues the effects that it pays for."""

    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)
        self._takes_spy = self.sets_site = self.effect.cost in ("takeBackSpy", "takeBackSpies")

    def begin(self, play: CardPlay) -> None:
        if self._takes_spy:
            play.site = NOWHERE

    def repeats(self, position: Position, play: CardPlay) -> int:
        return (
            max(1, position.board.spies[play.seat].bit_count()) if self.effect.cost == "takeBackSpies" else 1
        )

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return True

    def question_text(self, position: Position, play: CardPlay) -> str:
        cost = COSTS["takeBackSpy" if self._takes_spy else self.effect.cost]
        return f"{capitalised(cost)} → {clauses(self.effect.then)}"

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        if self._takes_spy:
            return "they have no spy on the map"
        reasons = {"devourThis": NOT_IN_PLAY, "devourInner": "their inner circle is empty"}
        return reasons.get(self.effect.cost, "their hand is empty")

    def promising_sites(self, position: Position, play: CardPlay) -> int:
        spies = position.board.spies[play.seat] * self._takes_spy
        return sites_with_targets(play.pending[:-1] + self._then, spies, position, play)

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        return any_acts_at_site(self._then, position, play)

    def options(self, position: Position, play: CardPlay) -> list[str]:
        player = position.players[play.seat]
        match self.effect.cost:
            case "devourThis":
                return [f"devour {play.card} this"] if can_devour_itself(position, play) else []
            case "devourHand":
                return [f"devour {card} hand" for card in dict.fromkeys(player.hand)]
            case "devourInner":
                return [f"devour {card} inner" for card in sorted(set(player.inner_circle))]
            case "discardHand":
                return [f"discard {card}" for card in dict.fromkeys(player.hand)]
        return position.board.map.actions("take-back", position.board.spies[play.seat])

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        player = position.players[play.seat]
        if self._takes_spy:
            play.site = position.board.map.by_word[words[1]]
            pieces.return_spy(position, play.seat, play.site, play.seat)
        elif words[0] == "discard":
            piles.discard(position, play.seat, words[1])
        elif words[2] == "this":
            devour_itself(position, play)
        else:
            (player.hand if words[2] == "hand" else player.inner_circle).remove(words[1])
            piles.devour(position, play.seat, words[1])
        play.pending += self._then


class _Offer(QuestionRule[G]):
    """Asks whether its inner effects are to happen."""

    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return True


class May(_Offer[e.May]):
    no_options_reason = "it could do nothing"

    def prepare(self, compiler: Compiler) -> None:
        super().prepare(compiler)
        self.end_order = self._then[-1][0].end_order

    def question_text(self, position: Position, play: CardPlay) -> str:
        return capitalised(self.text)

    def labels(self, position: Position, play: CardPlay) -> dict[str, str]:
        return {ACCEPT: capitalised(clauses(self.effect.then))}

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        return any_acts_at_site(self._then, position, play)

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return [ACCEPT] if any_can_act(self._then, position, play) else []

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        position.log(self._tell, play)
        play.pending += self._then

    def _tell(self, position: Position, play: CardPlay) -> Event:
        phrase = f"chose “{self.labels(position, play)[ACCEPT]}”"
        return by_seat("accept", play.seat, phrase, {"card": play.card})


class Focus(_Offer[e.Focus]):
    """A card that was played earlier gives focus unasked. Showing one from the hand is a choice."""

    def _played(self, position: Position, play: CardPlay) -> str | None:
        """Another card of this one's aspect that was played this turn."""
        cards = position.content.catalogue.cards
        aspect = cards[play.card].aspect
        others = (card for index, card in enumerate(position.turn.plays) if index != play.index)
        return next((card for card in others if cards[card].aspect == aspect), None)

    def _is_possible(self, position: Position, play: CardPlay) -> bool:
        return bool(self._played(position, play) or self.options(position, play))

    def question_text(self, position: Position, play: CardPlay) -> str:
        aspect = position.content.catalogue.cards[play.card].aspect
        return f"Show {amount_text(1, f'{aspect} card')} from your hand → {clauses(self.effect.then)}"

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        return f"no other {position.content.catalogue.cards[play.card].aspect} card was played or shown"

    def tell_declined(self, position: Position, play: CardPlay) -> Event:
        # The log names no card. The others have still seen that the player was asked, and so holds one.
        return self.tell_no_options(position, play)

    def can_act(self, position: Position, play: CardPlay) -> bool:
        return self._is_possible(position, play) and any_can_act(self._then, position, play)

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        return any_acts_at_site(self._then, position, play) if self._is_possible(position, play) else None

    def options(self, position: Position, play: CardPlay) -> list[str]:
        cards, hand = position.content.catalogue.cards, position.players[play.seat].hand
        return [
            f"show {card}" for card in dict.fromkeys(hand) if cards[card].aspect == cards[play.card].aspect
        ]

    def resolve_unasked(self, position: Position, play: CardPlay, left: int) -> bool:
        if card := self._played(position, play):
            self._grant(position, play, card, shown=False)
        return bool(card)

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        self._grant(position, play, words[1], shown=True)

    def _grant(self, position: Position, play: CardPlay, card: str, *, shown: bool) -> None:
        position.log(self._tell, play, card, shown)
        play.pending += self._then

    def _tell(self, position: Position, play: CardPlay, card: str, shown: bool) -> Event:
        names = position.content.catalogue.names
        how = f"by showing {names[card]} from their hand" if shown else f"having played {names[card]}"
        data = {"card": play.card, "by": card, "shown": shown}
        return by_seat("focus", play.seat, f"had focus for {names[play.card]}, {how}", data)


class If(AutomaticRule[e.If]):
    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)

    def why_skipped(self, position: Position, play: CardPlay) -> str:
        count = tally(self.effect.have, position, play)
        return "" if count >= self.effect.at_least else f"the count is {count}"

    def can_act(self, position: Position, play: CardPlay) -> bool:
        return super().can_act(position, play) and any_can_act(self._then, position, play)

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        if self.needs_site:
            return self.can_act(position, play)
        return None if self.why_skipped(position, play) else any_acts_at_site(self._then, position, play)

    def resolve(self, position: Position, play: CardPlay) -> None:
        position.log(self._tell, play)
        play.pending += self._then

    def _tell(self, position: Position, play: CardPlay) -> Event:
        name = position.content.catalogue.names[play.card]
        phrase = f"earned the bonus of {name}: “if {condition(self.effect)}”"
        return by_seat("condition", play.seat, phrase, {"card": play.card})


class EndOfTurn(AutomaticRule[e.EndOfTurn]):
    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        return any_acts_at_site(self._then, position, play)

    def resolve(self, position: Position, play: CardPlay) -> None:
        for entry in reversed(self._then):
            waiting = play.copy()
            waiting.pending, waiting.slot = [entry], NOWHERE
            position.turn.delayed.append(waiting)
