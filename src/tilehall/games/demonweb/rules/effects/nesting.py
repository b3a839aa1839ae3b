"""The lines that hold other lines: choices, costs, conditions and delays."""

from typing import TypeVar

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.wording import COSTS, capital, clauses, condition
from tilehall.games.demonweb.rules import pieces, piles
from tilehall.games.demonweb.rules.constants import NOWHERE
from tilehall.games.demonweb.rules.effects.base import (
    Compiler,
    Deed,
    Question,
    any_can_act,
    any_strikes_there,
    any_verdict,
    sites_that_serve,
)
from tilehall.games.demonweb.rules.effects.on_cards import NOT_IN_PLAY, take_this
from tilehall.games.demonweb.rules.effects.tallies import tally
from tilehall.games.demonweb.rules.position import Play, Table

G = TypeVar("G", e.Focus, e.If)


class Choose(Question[e.Choose]):
    ask = "Choose one"

    def prepare(self, compiler: Compiler) -> None:
        branches = self.effect.branches
        self.branches = [
            compiler.compile(one, f"{self.path}.{number}") for number, one in enumerate(branches)
        ]
        self._labels = {f"choose {number}": capital(clauses(one)) for number, one in enumerate(branches, 1)}

    def repeats(self, table: Table, play: Play) -> int:
        return self.effect.times

    def labels(self, table: Table, play: Play) -> dict[str, str]:
        return self._labels

    def can_act(self, table: Table, play: Play) -> bool:
        return any(any_can_act(branch, table, play) for branch in self.branches)

    def strikes_there(self, table: Table, play: Play) -> bool | None:
        return any_verdict([any_strikes_there(branch, table, play) for branch in self.branches])

    def options(self, table: Table, play: Play) -> list[str]:
        pairs = zip(self._labels, self.branches, strict=True)
        return [action for action, branch in pairs if any_can_act(branch, table, play)] or list(self._labels)

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        number = int(words[1])
        deed = f"chose “{self._labels[f'choose {number}']}”"
        table.tell("choose", play.seat, deed, {"card": play.card, "branch": number})
        play.todo += self.branches[number - 1]


class Pay(Question[e.Pay]):
    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)
        self._takes_spy = self.binds_site = self.effect.cost in ("takeBackSpy", "takeBackSpies")

    def begin(self, play: Play) -> None:
        if self._takes_spy:
            play.site = NOWHERE

    def repeats(self, table: Table, play: Play) -> int:
        return max(1, table.board.spies[play.seat].bit_count()) if self.effect.cost == "takeBackSpies" else 1

    def is_optional(self, table: Table, play: Play) -> bool:
        return True

    def asks(self, table: Table, play: Play) -> str:
        cost = COSTS["takeBackSpy" if self._takes_spy else self.effect.cost]
        return f"{capital(cost)} → {clauses(self.effect.then)}"

    def lacks(self, table: Table, play: Play) -> str:
        if self._takes_spy:
            return "they have no spy on the map"
        reasons = {"devourThis": NOT_IN_PLAY, "devourInner": "their inner circle is empty"}
        return reasons.get(self.effect.cost, "their hand is empty")

    def promising(self, table: Table, play: Play) -> int:
        spies = table.board.spies[play.seat] * self._takes_spy
        return sites_that_serve(play.todo[:-1] + self._then, spies, table, play)

    def strikes_there(self, table: Table, play: Play) -> bool | None:
        return any_strikes_there(self._then, table, play)

    def options(self, table: Table, play: Play) -> list[str]:
        player = table.players[play.seat]
        match self.effect.cost:
            case "devourThis":
                return [f"devour {play.card} this"] if table.turn.in_play(play.index) else []
            case "devourHand":
                return [f"devour {card} hand" for card in dict.fromkeys(player.hand)]
            case "devourInner":
                return [f"devour {card} inner" for card in sorted(set(player.inner))]
            case "discardHand":
                return [f"discard {card}" for card in dict.fromkeys(player.hand)]
        return table.board.caverns.actions("take-back", table.board.spies[play.seat])

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        player = table.players[play.seat]
        if self._takes_spy:
            play.site = table.board.caverns.by_word[words[1]]
            pieces.return_spy(table, play.seat, play.site, play.seat)
        elif words[0] == "discard":
            piles.discard(table, play.seat, words[1])
        else:
            if words[2] == "this":
                take_this(table, play)
            else:
                (player.hand if words[2] == "hand" else player.inner).remove(words[1])
            piles.devour(table, play.seat, words[1])
        play.todo += self._then


class _Gate(Deed[G]):
    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)

    def can_act(self, table: Table, play: Play) -> bool:
        return super().can_act(table, play) and any_can_act(self._then, table, play)

    def strikes_there(self, table: Table, play: Play) -> bool | None:
        if self.needs_site:
            return self.can_act(table, play)
        return None if self.obstacle(table, play) else any_strikes_there(self._then, table, play)

    def do(self, table: Table, play: Play) -> None:
        play.todo += self._then


class Focus(_Gate[e.Focus]):
    def _enabler(self, table: Table, play: Play) -> tuple[str, bool] | None:
        """A card of this one's aspect, and whether it is in hand. One already played gives less away."""
        cards = table.content.cards.cards
        aspect = cards[play.card].aspect
        for index, card in enumerate(table.turn.plays):
            if index != play.index and cards[card].aspect == aspect:
                return card, False
        return next(
            ((card, True) for card in table.players[play.seat].hand if cards[card].aspect == aspect), None
        )

    def obstacle(self, table: Table, play: Play) -> str:
        aspect = table.content.cards.cards[play.card].aspect
        return "" if self._enabler(table, play) else f"no other {aspect} card was played or held"

    def do(self, table: Table, play: Play) -> None:
        enabler, names = self._enabler(table, play), table.content.cards.names
        assert enabler is not None
        card, shown = enabler
        how = f"by showing {names[card]} from their hand" if shown else f"having played {names[card]}"
        data = {"card": play.card, "by": card, "shown": shown}
        table.tell("focus", play.seat, f"had focus for {names[play.card]}, {how}", data)
        super().do(table, play)


class If(_Gate[e.If]):
    def obstacle(self, table: Table, play: Play) -> str:
        count = tally(self.effect.have, table, play)
        return "" if count >= self.effect.at_least else f"the count is {count}"

    def do(self, table: Table, play: Play) -> None:
        deed = f"earned the bonus of {table.content.cards.names[play.card]}: “if {condition(self.effect)}”"
        table.tell("condition", play.seat, deed, {"card": play.card})
        super().do(table, play)


class EndOfTurn(Deed[e.EndOfTurn]):
    def prepare(self, compiler: Compiler) -> None:
        self._then = compiler.compile(self.effect.then, self.path)

    def strikes_there(self, table: Table, play: Play) -> bool | None:
        return any_strikes_there(self._then, table, play)

    def do(self, table: Table, play: Play) -> None:
        for entry in reversed(self._then):
            waiting = play.copy()
            waiting.todo, waiting.slot = [entry], NOWHERE
            table.turn.delayed.append(waiting)
