"""The `normal` and `hard` bots, which plan a whole turn."""

from collections.abc import Iterator
from math import fsum
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.planning import MOST_WORK, QUICK, Effort, Move, Outlook, Planner, search
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights
from tilehall.games.skirmish.bots.evaluation import WIN_WORTH, Evaluator, shipped_weights
from tilehall.games.skirmish.bots.features import armies_of
from tilehall.games.skirmish.content.cards import Card, content_of
from tilehall.games.skirmish.rules import board
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT
from tilehall.games.skirmish.rules.duel import MAX_MANA
from tilehall.games.skirmish.rules.state import DuelState, sample_duel
from tilehall.games.skirmish.rules.wire import SkirmishView

_FIGHT, _PLACE, _END = range(3)
# The effort of the search that picks a card to replace. Its work is in addition to the plan's.
_REPLACE_EFFORT = QUICK._replace(work=MOST_WORK / 10)


class TurnOutlook(Outlook[DuelState]):
    """A turn in three stages: attacks and spells, then moves and summons, then ending the turn."""

    stages = 3
    uphill = frozenset([_PLACE])

    def __init__(self, evaluator: Evaluator, start: DuelState, seat: int) -> None:
        self._evaluator, self._seat, self._turn, self._cards = (
            evaluator,
            seat,
            start.turn,
            start.content.cards,
        )
        self._summon_gains: dict[tuple[int, tuple[str, ...]], float] = {}

    def moves(self, state: DuelState, stage: int) -> Iterator[Move]:
        if stage == _END:
            yield ("end",)
            return
        general = CELL_TEXT[state.generals()[self._seat]]
        for action in state.legal_actions():
            verb, *words = action.split(" ")
            if verb in ("replace", "end"):
                continue
            placing = verb == "move" or (verb == "play" and not self._cards[words[0]].spell)
            # Some moves belong to the fight too: a mana tile may pay for a spell, and a general chooses
            # between attacking and retreating.
            early = placing and (CELL_BY_TEXT[words[1]] in state.mana_tiles or words[0] == general)
            if early or placing == (stage == _PLACE):
                yield (action,)
            if verb == "move" and stage == _FIGHT:
                unit, at = state.units[CELL_BY_TEXT[words[0]]], CELL_BY_TEXT[words[1]]
                if unit.attack and "ranged" not in unit.card.traits:
                    for cell in board.enemies_in(
                        state.units, board.attack_range(state.units, unit, at), unit.seat
                    ):
                        yield action, f"attack {words[1]} {CELL_TEXT[cell]}"

    def after(self, state: DuelState, move: Move) -> DuelState:
        state = state.copy()
        for action in move:
            state.perform(action)
        return state

    def work(self, state: DuelState) -> float:
        # Scoring compares every unit with every enemy.
        units = len(state.units)
        return 2 + 0.1 * units + 0.005 * units * units

    def is_done(self, state: DuelState) -> bool:
        return state.turn != self._turn or state.to_move is None

    def worth(self, state: DuelState) -> float:
        return self._evaluator.worth(state, self._seat)

    def promise(self, state: DuelState, stage: int) -> float:
        if stage == _END:
            return 0
        side = state.sides[self._seat]
        finish = WIN_WORTH if stage == _FIGHT and self._could_win(state) else 0
        return finish + self._best_summon_gain(side.mana, tuple(side.hand))

    def _best_summon_gain(self, mana: int, hand: tuple[str, ...]) -> float:
        """The largest gain from summoning minions out of this hand with this much mana."""
        if hand and (mana, hand) not in self._summon_gains:
            card, best = self._cards[hand[0]], self._best_summon_gain(mana, hand[1:])
            if not card.spell and card.cost <= mana:
                best = max(
                    best,
                    self._evaluator.summon_gain(card) + self._best_summon_gain(mana - card.cost, hand[1:]),
                )
            self._summon_gains[mana, hand] = best
        return self._summon_gains.get((mana, hand), 0)

    def _could_win(self, state: DuelState) -> bool:
        """Whether the remaining attacks and spells may be enough to win. A narrow search keeps such plans."""
        armies, side = armies_of(state), state.sides[self._seat]
        enemy_at, enemy, _, _ = armies[1 - self._seat][0]
        ready = [
            fighter.unit
            for fighter in armies[self._seat]
            if not fighter.unit.attacked and fighter.can_hit(enemy_at)
        ]
        damage, mana = sum(unit.attack for unit in ready), side.mana
        for card in sorted(map(self._cards.__getitem__, side.hand), key=lambda card: card.cost):
            if card.spell and card.cost <= mana:
                more = card.spell.damage or card.spell.attack * any(unit.id >= 2 for unit in ready)
                damage, mana = damage + more, mana - card.cost * bool(more)
        return damage >= enemy.health

    def opening(self, state: DuelState) -> str | None:
        """Replaces the least useful card that the plan leaves unplayed, if the deck's average is better."""
        side = state.sides[self._seat]
        if state.replaced or not side.deck or not side.hand:
            return None
        plan = search(self, state, _REPLACE_EFFORT)[0]
        if plan.state.to_move is None and plan.worth > 0:
            return None
        spare = side.hand[:]
        for verb, *words in map(str.split, plan.actions):
            if verb == "play":
                spare.remove(words[0])
        mana = min(MAX_MANA, side.full_mana + 1)
        usual = fsum(_usefulness(self._cards[name], mana) for name in side.deck) / len(side.deck)
        worst = min(spare, key=lambda name: _usefulness(self._cards[name], mana), default=None)
        return f"replace {worst}" if worst and _usefulness(self._cards[worst], mana) < usual else None


def _usefulness(card: Card, mana: int) -> float:
    """A card with a higher cost is more useful, but only if there is enough mana for it."""
    return min(card.cost, mana) - 1.5 * max(0, card.cost - mana) + bool(card.spell and card.spell.damage)


class NormalBot(Planner[DuelState]):
    effort = Effort(width=2, steps=1000)

    def __init__(self, setup: Setup, rng: Rng, weights: Weights | None = None) -> None:
        super().__init__(setup, rng)
        self._content, self._evaluator = content_of(setup), Evaluator(weights or shipped_weights())

    def imagine(self, view: Json, rng: Rng) -> DuelState:
        return sample_duel(self._content, cast(SkirmishView, view), rng)

    def outlook(self, state: DuelState, seat: int) -> TurnOutlook:
        return TurnOutlook(self._evaluator, state, seat)


class HardBot(NormalBot):
    effort = Effort(width=24, steps=4000, finalists=24, guesses=4)
