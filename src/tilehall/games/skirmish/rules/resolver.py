"""The effect queue. It carries out one action's consequences, first in, first out."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar, TypeVarTuple

from tilehall.core.events import Event
from tilehall.games.skirmish.content.cards import EGG, Card
from tilehall.games.skirmish.content.effects import Trigger
from tilehall.games.skirmish.rules import effects, narration
from tilehall.games.skirmish.rules.auras import attach_bonuses, current_bonuses
from tilehall.games.skirmish.rules.duel import Duel, Relic
from tilehall.games.skirmish.rules.masks import cells_in
from tilehall.games.skirmish.rules.targeting import is_whose, meets
from tilehall.games.skirmish.rules.tasks import NO_CAUSES, Causes, Death, Fire, Hit, Source, Task
from tilehall.games.skirmish.rules.units import SPENT, Unit, new_unit, restated
from tilehall.grid.square import Cell

T = TypeVar("T")
Facts = TypeVarTuple("Facts")
Chooser = Callable[[int], int]
"""Picks a number below its argument. A forecast passes its own, to try every outcome of a random effect."""

MAX_CHAIN = 600
"""Abilities rest once their effects and those effects' targets come to this many in a turn.

Only a pack can get there, such as with a minion that readies itself whenever it attacks.
"""


class Resolver:
    """Changes a duel, and tells what happens in `events`, if it is given any. One is made for each action."""

    __slots__ = (
        "_choose",
        "_events",
        "_fallen",
        "_first_new_id",
        "_is_over",
        "_origins",
        "auras_are_stale",
        "duel",
        "queue",
        "told",
    )

    def __init__(self, duel: Duel, events: list[Event] | None = None, choose: Chooser | None = None) -> None:
        self.duel = duel
        self.queue: list[Task] = []
        self.told = 0
        """The number of events so far, whether or not they were built."""
        self.auras_are_stale = True
        """Whether the units' bonuses or the relics may have changed since the last `settle`."""
        self._events = events
        self._choose = choose
        self._fallen: list[tuple[Unit, Cell, Causes]] = []
        self._first_new_id = duel.next_id
        self._is_over = False
        self._origins: dict[int, Causes] = {}
        """What led to each token of this action. If an aura kills one, that follows from the same causes."""

    def tell(self, narrate: Callable[[*Facts], Event], *facts: *Facts) -> None:
        """Adds the event that a function of `narration` makes of the facts."""
        self.told += 1
        if self._events is not None:
            self._events.append(narrate(*facts))

    def _take_back_last_event(self) -> None:
        self.told -= 1
        if self._events is not None:
            self._events.pop()

    def pick(self, options: Sequence[T]) -> T:
        """One of the options at random. That reveals something, so it stops undo."""
        if len(options) == 1:
            return options[0]
        self.tell(narration.chance, len(options))
        return options[(self._choose or self.duel.rng.below)(len(options))]

    # Running the queue

    def drain(self) -> None:
        """Carries out tasks until the queue is empty."""
        while self.queue:
            task = self.queue.pop(0)
            if isinstance(task, Hit):
                self.hit(task)
            elif isinstance(task, Fire):
                self._fire(task)
            else:
                self._die(task)

    def settle(self) -> bool:
        """Drains the queue and tidies the board, until that queues nothing. Returns whether play goes on."""
        duel = self.duel
        while True:
            if self.queue:
                self.drain()
            if self._is_over:
                attach_bonuses(duel)
                return False
            while self._fallen:
                unit, at, causes = self._fallen.pop(0)
                self.announce("anotherDies", unit, at, causes)
            if self.auras_are_stale:
                if duel.sides[0].relics or duel.sides[1].relics:
                    self._drop_spent_relics()
                self._refresh_auras()
            if not self.queue:
                return True

    def _drop_spent_relics(self) -> None:
        for seat, side in enumerate(self.duel.sides):
            for relic in side.relics:
                if not relic.charges:
                    side.relics = tuple(other for other in side.relics if other.charges)
                    self.tell(narration.relic_broke, seat, self.duel.content.cards[relic.card])

    def _refresh_auras(self) -> None:
        bonuses, units = current_bonuses(self.duel), self.duel.units
        self.auras_are_stale = False
        outdated = []
        for at in cells_in(self.duel.layout.boosted):
            if at not in bonuses:
                outdated.append(at)
        for at, auras in bonuses.items():
            if auras != units[at].auras:
                outdated.append(at)
        outdated.sort()
        for at in outdated:
            self.restate(
                at, restated(units[at], bonuses.get(at, ())), self._origins.get(units[at].id, NO_CAUSES)
            )

    def restate(self, at: Cell, after: Unit, causes: Causes = NO_CAUSES) -> None:
        """Replaces a unit whose bonuses have changed, and tells of any change to its numbers."""
        before = self.update(at, after, causes)
        if (before.attack, before.health) != (after.attack, after.health):
            self.tell(narration.restated, after)

    def update(self, at: Cell, after: Unit, causes: Causes, killer: int | None = None) -> Unit:
        """Replaces a unit, and queues its death if that leaves it at 0. Returns the unit as it was."""
        before = self.duel.replace(at, after)
        if before.health and not after.health:
            self.queue.append(Death(after.id, killer, causes))
        return before

    # The three kinds of task

    def hit(self, hit: Hit) -> None:
        """Lands damage. Its amount has the additions in it; multipliers and then reductions apply here."""
        duel = self.duel
        if (at := duel.find(hit.target)) is None:
            return
        unit, amount = duel.units[at], hit.amount
        if not hit.is_unstoppable:
            keywords = unit.traits.keywords
            amount = (
                0
                if "immune" in keywords
                else (2 if "exposed" in keywords else 1) * amount - unit.traits.armor
            )
            if amount > 0 and "shield" in keywords and not unit.shield_used:
                amount, duel.units[at] = 0, unit._replace(shield_used=True)
        if amount <= 0:
            self.tell(narration.blocked, unit)
            return
        hurt = duel.units[at] = unit.copy()
        hurt.health = max(0, unit.health - amount)
        self.tell(narration.damaged, hurt, amount)
        if unit.id < 2 and (side := duel.sides[unit.id]).relics:
            side.relics = tuple([Relic(card, max(0, charges - 1)) for card, charges in side.relics])
            self.auras_are_stale = True
        dealer_at = None if hit.dealer is None else duel.find(hit.dealer)
        dealer = duel.units[dealer_at] if dealer_at else None
        answers: list[tuple[Trigger, Unit, Cell, Unit | None, Cell | None]] = []
        if hurt.traits.abilities:
            answers.append(("damaged", hurt, at, dealer, dealer_at))
        if dealer and dealer_at and dealer.traits.abilities:
            is_first = self._place_in_order(dealer) < self._place_in_order(unit)
            answers.insert(0 if is_first else 1, ("dealsDamage", dealer, dealer_at, hurt, at))
        for answer in answers:
            self.trigger(*answer, hit.causes)
        if unit.health and not hurt.health:
            self.queue.append(Death(unit.id, hit.dealer, hit.causes))
            if dealer and dealer_at:
                self.trigger("kills", dealer, dealer_at, hurt, at, hit.causes)

    def _fire(self, fire: Fire) -> None:
        duel, source = self.duel, fire.source
        if source.is_spell:
            for effect in fire.effects:
                effects.carry_out(self, effect, source)
            return
        if duel.chain >= MAX_CHAIN:
            return
        self.tell(narration.triggered, source.unit, source.at)
        told = self.told
        for effect in fire.effects:
            duel.chain += 1 + effects.carry_out(self, effect, source)
        if self.told == told:
            self._take_back_last_event()
        if duel.chain >= MAX_CHAIN:
            self.tell(narration.abilities_rest)

    def _die(self, death: Death) -> None:
        duel = self.duel
        if (at := duel.find(death.unit)) is None:
            return
        unit, self.auras_are_stale = duel.take(at), True
        self.tell(narration.fell, unit)
        if unit.is_general:
            self._is_over = True
            return
        self._fallen.append((unit, at, death.causes))
        killer_at = None if death.killer is None else duel.find(death.killer)
        self.trigger("dies", unit, at, duel.units[killer_at] if killer_at else None, killer_at, death.causes)
        # An egg that left an egg could never be cleared away.
        if "rehatch" in unit.traits.keywords and unit.card is not EGG:
            self.make(EGG, unit.seat, at, death.causes, hatches=unit.card.id)

    # Triggers

    def _place_in_order(self, unit: Unit) -> tuple[bool, int]:
        """The side whose turn it is answers first. In a side, the general does, and then units by arrival."""
        return unit.seat != self.duel.turn % 2, unit.id

    @property
    def _is_resting(self) -> bool:
        """Whether the abilities in the queue will use up all that abilities can do in this turn."""
        return self.duel.chain + len(self.queue) >= MAX_CHAIN

    def _listeners(self, when: Trigger) -> Iterable[tuple[Cell, Unit]]:
        cells, units = self.duel.layout.having[when], self.duel.units
        if not cells or self._is_resting:
            return ()
        found = [(at, units[at]) for at in cells_in(cells) if units[at].health]
        return sorted(found, key=lambda pair: self._place_in_order(pair[1])) if len(found) > 1 else found

    def trigger(
        self,
        when: Trigger,
        unit: Unit,
        at: Cell,
        other: Unit | None = None,
        other_at: Cell | None = None,
        causes: Causes = NO_CAUSES,
        seat: int | None = None,
    ) -> None:
        """Queues the unit's abilities that have this trigger. It is about `other`, or about a seat."""
        for ability in unit.traits.abilities:
            if ability.when != when:
                continue
            if seat is not None:
                if not is_whose(ability.whose, seat, unit.seat):
                    continue
            elif other and other_at:
                if not meets(self.duel, ability, other, other_at, unit.seat, at):
                    continue
            elif ability.conditions:
                continue
            # Units that this action made count as one, or each new copy could keep a loop going.
            cause = unit.id if unit.id < self._first_new_id else None, ability.key
            if cause not in causes and not self._is_resting:
                source = Source(
                    unit, at, False, other.id if other else None, other_at, None, causes | {cause}
                )
                self.queue.append(Fire(ability.effects, source))

    def announce(self, when: Trigger, subject: Unit, at: Cell, causes: Causes = NO_CAUSES) -> None:
        """Tells the units that something happened to one. Only a heal is told to that unit too."""
        for cell, unit in self._listeners(when):
            if unit.id != subject.id or when == "healed":
                self.trigger(when, unit, cell, subject, at, causes)

    def announce_of_side(self, when: Trigger, seat: int, causes: Causes = NO_CAUSES) -> None:
        for cell, unit in self._listeners(when):
            self.trigger(when, unit, cell, causes=causes, seat=seat)

    # Arriving

    def summon(
        self, card: Card, seat: int, at: Cell, *, token: bool = False, hatches: str | None = None
    ) -> Unit:
        """Puts a new minion on an empty cell. The caller announces it."""
        duel = self.duel
        unit = new_unit(duel.next_id, card, seat, 0 if "quick" in card.keywords else SPENT, token=token)
        unit.hatches = hatches
        duel.put(at, unit)
        self.auras_are_stale = True
        duel.next_id += 1
        self.tell(narration.summoned, unit, at)
        self.collect_mana(at)
        return unit

    def make(self, card: Card, seat: int, at: Cell, causes: Causes, hatches: str | None = None) -> None:
        """Summons a token. Its `played` ability does not fire."""
        self._origins[self.duel.next_id] = causes
        self.announce("summoned", self.summon(card, seat, at, token=True, hatches=hatches), at, causes)

    def collect_mana(self, at: Cell) -> None:
        duel = self.duel
        if at in duel.mana_tiles:
            seat = duel.units[at].seat
            duel.mana_tiles = tuple(cell for cell in duel.mana_tiles if cell != at)
            duel.sides[seat].mana += 1
            self.tell(narration.mana_collected, seat, at)
