"""The base classes of the rules that resolve card effects."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from tilehall.core.events import Event
from tilehall.games.demonweb.content.effects import AnyEffect, Scaled, needs_spy_site
from tilehall.games.demonweb.content.wording import clause
from tilehall.games.demonweb.rules.constants import NOWHERE
from tilehall.games.demonweb.rules.effects.tallies import tally
from tilehall.games.demonweb.rules.narration import by_seat
from tilehall.games.demonweb.rules.position import CardPlay, Position

E = TypeVar("E", bound=AnyEffect)

SKIP = "skip"
# This is more than any pile or site holds.
UNLIMITED = 999
# Cards that borrow each other, or react to each other's discards, stop at this depth.
MOST_DEPTH = 8
NO_SITE = "there is no spy’s site for it"


PendingEffects = list[tuple["EffectRule[Any]", int]]
"""Rules that are still to run, the next one last. Each has its repeats left, or 0 if it has not begun."""


class Compiler(Protocol):
    """What a rule needs to make the rules of the effects inside it."""

    def register(self, rule: "EffectRule[Any]") -> None: ...

    def compile(self, effects: Sequence[AnyEffect], path: str) -> PendingEffects: ...


class EffectRule(ABC, Generic[E]):
    """Resolves one effect of one card. It holds no state: whatever changes is in the `CardPlay`."""

    end_order = 2
    """The order at the end of a turn: discards are 0, promotions 1 and VP 2."""
    sets_site = False
    """Whether it changes which site `there` means for the effects after it."""

    def __init__(self, effect: E, path: str, compiler: Compiler) -> None:
        self.effect = effect
        self.path = path
        """The effect's id in a snapshot, such as "sapper effects.0"."""
        self.text = clause(effect)
        self.needs_site = needs_spy_site(effect)
        # These are looked up once, because `getattr` is slow for a field that a model lacks.
        self.count: int | Literal["all"] = getattr(effect, "count", 1)
        self.up_to: bool = getattr(effect, "up_to", False)
        self._scaled = effect if isinstance(effect, Scaled) else None
        compiler.register(self)
        self.prepare(compiler)

    def prepare(self, compiler: Compiler) -> None:
        """Makes the rules of any effects inside this one, and of its follow-up questions."""

    @abstractmethod
    def run(self, position: Position, play: CardPlay, left: int) -> list[str] | None:
        """Resolves the effect, or puts it back on `play.pending` and returns the actions to choose from."""

    @abstractmethod
    def can_act(self, position: Position, play: CardPlay) -> bool:
        """Whether the effect would do anything now."""

    def tell_skipped(self, position: Position, play: CardPlay, why: str) -> Event:
        text = f"{position.content.catalogue.names[play.card]}: “{self.text}” was skipped, as {why}."
        return Event("skip", text, {"seat": play.seat, "card": play.card})

    def scale(self, position: Position, play: CardPlay) -> int:
        """The multiplier that the effect's `per` and `every` give, or 1."""
        scaled = self._scaled
        return tally(scaled.per, position, play) // scaled.every if scaled and scaled.per else 1

    def acts_at_site(self, position: Position, play: CardPlay) -> bool | None:
        """Whether the effect would do anything at the play's site. None if it does not use the site."""
        return self.can_act(position, play) if self.needs_site else None


class AutomaticRule(EffectRule[E]):
    """The rule of an effect that asks nothing."""

    @abstractmethod
    def resolve(self, position: Position, play: CardPlay) -> None:
        """Carries out the effect."""

    def why_skipped(self, position: Position, play: CardPlay) -> str:
        """Why the effect can do nothing, for the log. It is empty if it can."""
        return "" if self.scale(position, play) else "it counts to 0"

    def can_act(self, position: Position, play: CardPlay) -> bool:
        return not self.why_skipped(position, play)

    def run(self, position: Position, play: CardPlay, left: int) -> None:
        if why := self.why_skipped(position, play):
            position.log(self.tell_skipped, play, why)
        else:
            self.resolve(position, play)


class QuestionRule(EffectRule[E]):
    """The rule of an effect that asks.

    It asks once for each repeat, since an answer can change the options.
    """

    question: ClassVar[str]
    no_options_reason: ClassVar[str] = "there is nothing to choose"
    """The log's reason for skipping the effect when it has no options."""

    @abstractmethod
    def options(self, position: Position, play: CardPlay) -> list[str]:
        """The actions that answer the question, other than skipping."""

    @abstractmethod
    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        """Carries out one of the options, given as its words."""

    def repeats(self, position: Position, play: CardPlay) -> int:
        return UNLIMITED if self.count == "all" else self.count * self.scale(position, play)

    def begin(self, play: CardPlay) -> None:
        """Clears what an earlier effect of this kind left in the play."""

    def is_optional(self, position: Position, play: CardPlay) -> bool:
        return self.up_to

    def question_text(self, position: Position, play: CardPlay) -> str:
        return self.question

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        return NO_SITE if self.needs_site and play.site == NOWHERE else self.no_options_reason

    def labels(self, position: Position, play: CardPlay) -> dict[str, str]:
        """Labels for the options that name no card or location."""
        return {}

    def idle_options(self, position: Position, play: CardPlay) -> list[str]:
        """The options that would do nothing."""
        return []

    def promising_sites(self, position: Position, play: CardPlay) -> int:
        """The sites on offer where the card's next effects would have a target."""
        return 0

    def can_act(self, position: Position, play: CardPlay) -> bool:
        fresh = play.copy()
        self.begin(fresh)
        return bool(self.repeats(position, play) and self.has_options(position, fresh))

    def has_options(self, position: Position, play: CardPlay) -> bool:
        """Rules that can have an option for every location override this, to avoid listing them."""
        return bool(self.options(position, play))

    def legal_actions(self, position: Position, play: CardPlay) -> list[str]:
        """The options, and `skip` if the effect is optional."""
        options = self.options(position, play)
        return [*options, SKIP] if options and self.is_optional(position, play) else options

    def run(self, position: Position, play: CardPlay, left: int) -> list[str] | None:
        begun = left > 0
        if not begun:
            left = self.repeats(position, play)
            self.begin(play)
        if not left:
            position.log(self.tell_skipped, play, "it counts to 0")
        elif self.resolve_unasked(position, play, left):
            pass
        elif actions := self.legal_actions(position, play):
            play.pending.append((self, left))
            return actions
        # An effect on `all` is meant to run out of options, so that is not logged as a skip.
        elif not (begun and left > UNLIMITED // 2):
            position.log(self.tell_no_options, play)
        return None

    def resolve_unasked(self, position: Position, play: CardPlay, left: int) -> bool:
        """Resolves the effect if there is nothing to choose, and returns whether it did."""
        return False

    def tell_no_options(self, position: Position, play: CardPlay) -> Event:
        return self.tell_skipped(position, play, self.why_no_options(position, play))

    def tell_declined(self, position: Position, play: CardPlay) -> Event:
        phrase = f"passed on “{self.text}” from {position.content.catalogue.names[play.card]}"
        return by_seat("decline", play.seat, phrase, {"card": play.card})

    def answer(self, position: Position, play: CardPlay, words: list[str]) -> None:
        """Applies one of the legal actions, and keeps the effect pending if it has repeats left."""
        _, left = play.pending.pop()
        if words[0] == SKIP:
            position.log(self.tell_declined, play)
            return
        if left > 1:
            play.pending.append((self, left - 1))
        self.apply_option(position, play, words)
