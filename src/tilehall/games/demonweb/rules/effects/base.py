"""What every line of a card can be asked to do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar, Generic, Literal, Protocol, TypeVar

from tilehall.core.events import Event
from tilehall.games.demonweb.content.effects import AnyEffect, Scaled, needs_spy_site
from tilehall.games.demonweb.content.wording import clause
from tilehall.games.demonweb.rules.board_map import each
from tilehall.games.demonweb.rules.constants import NOWHERE
from tilehall.games.demonweb.rules.effects.tallies import tally
from tilehall.games.demonweb.rules.position import Play, Table

E = TypeVar("E", bound=AnyEffect)

SKIP = "skip"
# More than any pile or site holds.
ALL = 999
# Cards that borrow each other, or punish each other's discards, stop here.
DEEPEST = 8
NO_SITE = "there is no spy’s site for it"


class Line(ABC):
    end_order: ClassVar[int] = 2
    """At the end of a turn, discards come first, then promotions, then VP."""
    binds_site = False
    """It gives the lines after it another site."""
    path: str
    """Names it in a snapshot."""
    text: str

    @abstractmethod
    def run(self, table: Table, play: Play, left: int) -> list[str] | None:
        """Resolve it, or put it back on top of the play and return the actions to choose from."""

    @abstractmethod
    def can_act(self, table: Table, play: Play) -> bool:
        """Whether it would do anything now."""

    def strikes_there(self, table: Table, play: Play) -> bool | None:
        """Whether it would do anything at the play's site. None if it does not care where that is."""
        return None

    def pass_over(self, table: Table, play: Play, why: str) -> None:
        text = f"{table.content.cards.names[play.card]}: “{self.text}” was skipped, as {why}."
        table.events.append(Event("skip", text, {"seat": play.seat, "card": play.card}))


Todo = list[tuple[Line, int]]


class Compiler(Protocol):
    def enter(self, line: Line) -> None: ...

    def compile(self, effects: Sequence[AnyEffect], path: str) -> Todo: ...


class EffectLine(Line, Generic[E]):
    def __init__(self, effect: E, path: str, compiler: Compiler) -> None:
        self.effect = effect
        self.path = path
        self.text = clause(effect)
        self.needs_site = needs_spy_site(effect)
        # Looked up once, because a model is slow to say that it lacks a field.
        self.count: int | Literal["all"] = getattr(effect, "count", 1)
        self.up_to: bool = getattr(effect, "up_to", False)
        self._scaled = effect if isinstance(effect, Scaled) else None
        compiler.enter(self)
        self.prepare(compiler)

    def prepare(self, compiler: Compiler) -> None:
        """Make any lines that are inside this one, or that follow from it."""

    def scale(self, table: Table, play: Play) -> int:
        scaled = self._scaled
        return tally(scaled.per, table, play) // scaled.every if scaled and scaled.per else 1

    def strikes_there(self, table: Table, play: Play) -> bool | None:
        return self.can_act(table, play) if self.needs_site else None


class Deed(EffectLine[E]):
    """A line that asks nothing."""

    @abstractmethod
    def do(self, table: Table, play: Play) -> None: ...

    def obstacle(self, table: Table, play: Play) -> str:
        """Why it can do nothing, if so."""
        return "" if self.scale(table, play) else "it counts to 0"

    def can_act(self, table: Table, play: Play) -> bool:
        return not self.obstacle(table, play)

    def run(self, table: Table, play: Play, left: int) -> None:
        if why := self.obstacle(table, play):
            self.pass_over(table, play, why)
        else:
            self.do(table, play)


class Question(EffectLine[E]):
    """A line that asks, once for each repeat, so that each answer can change the next one's options."""

    ask: ClassVar[str]
    lack: ClassVar[str] = "there is nothing to choose"
    """Why there are no options."""

    @abstractmethod
    def options(self, table: Table, play: Play) -> list[str]: ...

    @abstractmethod
    def take(self, table: Table, play: Play, words: list[str]) -> None: ...

    def repeats(self, table: Table, play: Play) -> int:
        return ALL if self.count == "all" else self.count * self.scale(table, play)

    def begin(self, play: Play) -> None:
        """Forget what an earlier line of this kind bound."""

    def is_optional(self, table: Table, play: Play) -> bool:
        return self.up_to

    def asks(self, table: Table, play: Play) -> str:
        return self.ask

    def lacks(self, table: Table, play: Play) -> str:
        return NO_SITE if self.needs_site and play.site == NOWHERE else self.lack

    def labels(self, table: Table, play: Play) -> dict[str, str]:
        """Words for the actions that point at no card or location."""
        return {}

    def promising(self, table: Table, play: Play) -> int:
        """The sites on offer where what follows has a target."""
        return 0

    def can_act(self, table: Table, play: Play) -> bool:
        fresh = play.copy()
        self.begin(fresh)
        return bool(self.repeats(table, play) and self.has_options(table, fresh))

    def has_options(self, table: Table, play: Play) -> bool:
        """A line that can have an option for every location answers this without listing them."""
        return bool(self.options(table, play))

    def offer(self, table: Table, play: Play) -> list[str]:
        options = self.options(table, play)
        return [*options, SKIP] if options and self.is_optional(table, play) else options

    def run(self, table: Table, play: Play, left: int) -> list[str] | None:
        begun = left > 0
        if not begun:
            left = self.repeats(table, play)
            self.begin(play)
        if not left:
            self.pass_over(table, play, "it counts to 0")
        elif self.settles(table, play, left):
            pass
        elif actions := self.offer(table, play):
            play.todo.append((self, left))
            return actions
        elif not (begun and left > ALL // 2):
            self.pass_over(table, play, self.lacks(table, play))
        return None

    def settles(self, table: Table, play: Play, left: int) -> bool:
        """Resolve it unasked, where there is nothing to choose."""
        return False

    def answer(self, table: Table, play: Play, words: list[str]) -> None:
        _, left = play.todo.pop()
        if words[0] == SKIP:
            deed = f"passed on “{self.text}” from {table.content.cards.names[play.card]}"
            table.tell("decline", play.seat, deed, {"card": play.card})
            return
        if left > 1:
            play.todo.append((self, left - 1))
        self.take(table, play, words)


def any_can_act(todo: Todo, table: Table, play: Play) -> bool:
    return any(line.can_act(table, play) for line, _ in todo)


def any_strikes_there(todo: Todo, table: Table, play: Play) -> bool | None:
    bound = takewhile(lambda entry: not entry[0].binds_site, reversed(todo))
    return any_verdict([line.strikes_there(table, play) for line, _ in bound])


def any_verdict(verdicts: list[bool | None]) -> bool | None:
    return None if all(verdict is None for verdict in verdicts) else any(verdicts)


def sites_that_serve(todo: Todo, sites: int, table: Table, play: Play) -> int:
    """Those of the sites where these lines would do something."""
    trial, board, found = play.copy(), table.board, 0
    # Lines tell sites apart only by the pieces on them, and most sites of a large map have the same.
    verdicts: dict[tuple[int, ...], bool] = {}
    for trial.site in each(sites):
        pieces = (*board.troops(trial.site), *(spies >> trial.site & 1 for spies in board.spies))
        if pieces not in verdicts:
            verdicts[pieces] = bool(any_strikes_there(todo, table, trial))
        found |= verdicts[pieces] << trial.site
    return found
