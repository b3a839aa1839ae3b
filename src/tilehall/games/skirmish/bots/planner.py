"""The `normal` and `hard` bots: fight first, then take up positions and summon."""

from collections.abc import Iterator
from math import fsum
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.planning import MOST_WORK, QUICK, Effort, Move, Outlook, Planner, search
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights
from tilehall.games.skirmish.bots.features import armies_of
from tilehall.games.skirmish.bots.judge import WIN, Judge, shipped_weights
from tilehall.games.skirmish.content.cards import Card, content_of
from tilehall.games.skirmish.rules import field as board
from tilehall.games.skirmish.rules.duel import MOST_MANA
from tilehall.games.skirmish.rules.field import BY_WORD, WORDS
from tilehall.games.skirmish.rules.state import DuelState, SkirmishView, sample_duel

_FIGHT, _PLACE, _END = range(3)
# The search before a replacement, whose work comes on top of the plan's.
_GLANCE = QUICK._replace(work=MOST_WORK / 10)


class Turn(Outlook[DuelState]):
    stages = 3
    uphill = frozenset([_PLACE])

    def __init__(self, judge: Judge, start: DuelState, seat: int) -> None:
        self._judge, self._seat, self._turn, self._cards = judge, seat, start.turn, start.content.cards
        self._summonings: dict[tuple[int, tuple[str, ...]], float] = {}

    def moves(self, state: DuelState, stage: int) -> Iterator[Move]:
        if stage == _END:
            yield ("end",)
            return
        general = WORDS[state.generals()[self._seat]]
        for action in state.legal_actions():
            verb, *words = action.split(" ")
            if verb in ("replace", "end"):
                continue
            placing = verb == "move" or (verb == "play" and not self._cards[words[0]].spell)
            # A mana tile may pay for a spell, and a general's blow must be weighed against its retreat.
            early = placing and (BY_WORD[words[1]] in state.mana_tiles or words[0] == general)
            if early or placing == (stage == _PLACE):
                yield (action,)
            if verb == "move" and stage == _FIGHT:
                unit, at = state.units[BY_WORD[words[0]]], BY_WORD[words[1]]
                if unit.attack and "ranged" not in unit.card.traits:
                    for cell in board.enemies_in(state.units, board.reach(state.units, unit, at), unit.seat):
                        yield action, f"attack {words[1]} {WORDS[cell]}"

    def after(self, state: DuelState, move: Move) -> DuelState:
        state = state.copy()
        for action in move:
            state.perform(action)
        return state

    def work(self, state: DuelState) -> float:
        # Judging tries every unit against every enemy.
        units = len(state.units)
        return 2 + 0.1 * units + 0.005 * units * units

    def is_done(self, state: DuelState) -> bool:
        return state.turn != self._turn or state.to_move is None

    def worth(self, state: DuelState) -> float:
        return self._judge.worth(state, self._seat)

    def promise(self, state: DuelState, stage: int) -> float:
        if stage == _END:
            return 0
        side = state.sides[self._seat]
        finish = WIN if stage == _FIGHT and self._could_finish(state) else 0
        return finish + self._best_summons(side.mana, tuple(side.hand))

    def _best_summons(self, mana: int, hand: tuple[str, ...]) -> float:
        if hand and (mana, hand) not in self._summonings:
            card, best = self._cards[hand[0]], self._best_summons(mana, hand[1:])
            if not card.spell and card.cost <= mana:
                best = max(best, self._judge.summoning(card) + self._best_summons(mana - card.cost, hand[1:]))
            self._summonings[mana, hand] = best
        return self._summonings.get((mana, hand), 0)

    def _could_finish(self, state: DuelState) -> bool:
        """Whether the blows and spells that are left may be enough, which keeps a narrow search on them."""
        armies, side = armies_of(state), state.sides[self._seat]
        goal, rival, _, _ = armies[1 - self._seat][0]
        ready = [it.unit for it in armies[self._seat] if not it.unit.attacked and it.can_hit(goal)]
        damage, mana = sum(unit.attack for unit in ready), side.mana
        for card in sorted(map(self._cards.__getitem__, side.hand), key=lambda card: card.cost):
            if card.spell and card.cost <= mana:
                more = card.spell.damage or card.spell.attack * any(unit.id >= 2 for unit in ready)
                damage, mana = damage + more, mana - card.cost * bool(more)
        return damage >= rival.health

    def opening(self, state: DuelState) -> str | None:
        """Replace the least useful card that this turn can spare, if the deck is likely to do better."""
        side = state.sides[self._seat]
        if state.replaced or not side.deck or not side.hand:
            return None
        line = search(self, state, _GLANCE)[0]
        if line.state.to_move is None and line.worth > 0:
            return None
        spare = side.hand[:]
        for verb, *words in map(str.split, line.actions):
            if verb == "play":
                spare.remove(words[0])
        mana = min(MOST_MANA, side.full_mana + 1)
        usual = fsum(_usefulness(self._cards[name], mana) for name in side.deck) / len(side.deck)
        worst = min(spare, key=lambda name: _usefulness(self._cards[name], mana), default=None)
        return f"replace {worst}" if worst and _usefulness(self._cards[worst], mana) < usual else None


def _usefulness(card: Card, mana: int) -> float:
    """Dear cards do more, once they can be paid for."""
    return min(card.cost, mana) - 1.5 * max(0, card.cost - mana) + bool(card.spell and card.spell.damage)


class NormalBot(Planner[DuelState]):
    effort = Effort(width=2, steps=1000)

    def __init__(self, setup: Setup, rng: Rng, weights: Weights | None = None) -> None:
        super().__init__(setup, rng)
        self._content, self._judge = content_of(setup), Judge(weights or shipped_weights())

    def imagine(self, view: Json, rng: Rng) -> DuelState:
        return sample_duel(self._content, cast(SkirmishView, view), rng)

    def outlook(self, state: DuelState, seat: int) -> Turn:
        return Turn(self._judge, state, seat)


class HardBot(NormalBot):
    effort = Effort(width=24, steps=4000, finalists=24, guesses=4)
