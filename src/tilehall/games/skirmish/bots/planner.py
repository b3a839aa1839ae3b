"""The `normal` and `hard` bots, which plan a whole turn."""

from collections.abc import Hashable, Iterator, Sequence
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.planning import MOST_WORK, QUICK, Effort, Move, Outlook, Planner, search
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights
from tilehall.games.skirmish.bots.card_values import spell_damage
from tilehall.games.skirmish.bots.evaluation import WIN_WORTH, Evaluator, shipped_weights
from tilehall.games.skirmish.bots.features import armies_of
from tilehall.games.skirmish.bots.hand_choices import card_to_replace, opening_swap
from tilehall.games.skirmish.bots.turn_moves import fight_moves, placing_moves, target_moves
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.rules import reach
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT
from tilehall.games.skirmish.rules.playing_cards import cost_of
from tilehall.games.skirmish.rules.state import DuelState, sample_duel
from tilehall.games.skirmish.rules.wire import SkirmishView

_FIGHT, _PLACE, _END = range(3)
_EVENTS_PER_WORK = 4


class TurnOutlook(Outlook[DuelState]):
    """A turn in three stages: attacks and spells, then moves and summons, then ending the turn."""

    stages = 3
    uphill = frozenset([_PLACE])
    replace_effort = QUICK._replace(work=MOST_WORK / 10)
    """The effort of the search that picks a card to replace. Its work is in addition to the plan's."""
    always_replaces = False
    """Whether a spare card is replaced even if it is better than the deck's average."""

    def __init__(self, evaluator: Evaluator, start: DuelState, seat: int) -> None:
        self._evaluator, self._seat, self._turn = evaluator, seat, start.turn
        self._cards = start.content.cards
        self._summon_gains: dict[tuple[int, tuple[tuple[str, int], ...]], float] = {}
        self._events = 0
        """How many events the last move had. A pack's long chains take time too."""

    def moves(self, state: DuelState, stage: int) -> Iterator[Move]:
        if state.pending:
            return target_moves(state, ())
        if stage == _END:
            return iter([("end",)])
        return (fight_moves if stage == _FIGHT else placing_moves)(state, self._seat)

    def may_stop(self, state: DuelState, stage: int) -> bool:
        return stage < _END and not state.pending

    def after(self, state: DuelState, move: Move) -> DuelState | None:
        state, self._events = state.copy(), 0
        for action in move:
            # An aura that a move gains or loses can rule out the attack that was to follow it.
            if action is not move[0] and action.startswith("attack ") and not _can_attack(state, action):
                return None
            self._events += state.perform_quietly(action)
        return state

    def work(self, state: DuelState) -> float:
        # Scoring compares every unit with every enemy.
        units = len(state.units)
        return 2 + 0.15 * units + 0.005 * units * units + self._events / _EVENTS_PER_WORK

    def family(self, state: DuelState) -> Hashable:
        """Plans are alike if they differ only in where the minions stand."""
        units = sorted([(unit.id, unit.attack, unit.health) for unit in state.units.values()])
        side = state.sides[self._seat]
        return *units, *side.hand, side.mana, state.generals().get(self._seat)

    def is_done(self, state: DuelState) -> bool:
        return state.turn != self._turn or state.to_move is None

    def worth(self, state: DuelState) -> float:
        return self._evaluator.worth(state, self._seat)

    def promise(self, state: DuelState, stage: int) -> float:
        if stage == _END:
            return 0
        side = state.sides[self._seat]
        minions = (card for name in side.hand if (card := self._cards[name]).type == "minion")
        hand = tuple(
            (card.id, cost_of(state, self._seat, card) if side.cost_changes else card.cost)
            for card in minions
        )
        finish = WIN_WORTH if stage == _FIGHT and self._could_win(state) else 0
        return finish + self._best_summon_gain(side.mana, hand)

    def _best_summon_gain(self, mana: int, hand: tuple[tuple[str, int], ...]) -> float:
        """The largest gain from summoning some of these minions, each with its cost, for this much mana."""
        if hand and (mana, hand) not in self._summon_gains:
            (name, cost), best = hand[0], self._best_summon_gain(mana, hand[1:])
            if cost <= mana:
                gain = self._evaluator.summon_gain(self._cards[name])
                best = max(best, gain + self._best_summon_gain(mana - cost, hand[1:]))
            self._summon_gains[mana, hand] = best
        return self._summon_gains.get((mana, hand), 0)

    def _could_win(self, state: DuelState) -> bool:
        """Whether the remaining attacks and spells may be enough to win. A narrow search keeps such plans."""
        side, goal = state.sides[self._seat], state.generals()[1 - self._seat]
        needed, mana = state.units[goal].health, side.mana
        for card in sorted(map(self._cards.__getitem__, side.hand), key=lambda card: card.cost):
            if card.cost <= mana and card.type != "minion":
                more = (
                    card.attack
                    if card.type == "relic"
                    else spell_damage(card) or getattr(card.effects[0], "attack", 0)
                )
                if more and more > 0:
                    needed, mana = needed - more, mana - card.cost
        ready = {
            at: unit.attack * (unit.rounds - unit.attacks) + unit.traits.sneak
            for at, unit in state.units.items()
            if unit.seat == self._seat and reach.can_attack(unit)
        }
        if sum(ready.values()) < needed:
            return False
        return sum(ready.get(it.at, 0) for it in armies_of(state)[self._seat] if it.can_hit(goal)) >= needed

    def opening(self, state: DuelState) -> str | None:
        """Swaps the opening hand, or replaces a card that the plan leaves unplayed."""
        side = state.sides[self._seat]
        if swap := opening_swap(state, self._seat):
            return swap
        if state.replaced or state.pending or not side.deck or not side.hand:
            return None
        plan = search(self, state, self.replace_effort)[0]
        if plan.state.to_move is None and plan.worth > 0:
            return None
        spare = side.hand[:]
        for verb, *words in map(str.split, plan.actions):
            if verb == "play" and words[0] in spare:
                spare.remove(words[0])
        playable = {action.split(" ")[1] for action in state.legal_actions() if action.startswith("play ")}
        worst = card_to_replace(state, self._seat, spare, playable, always=self.always_replaces)
        return worst and f"replace {worst}"


def _can_attack(state: DuelState, action: str) -> bool:
    _, start, end = action.split(" ")
    return state.to_move is not None and reach.is_legal_attack(
        state.units, CELL_BY_TEXT[start], CELL_BY_TEXT[end]
    )


class NormalBot(Planner[DuelState]):
    effort = Effort(width=2, steps=1000)

    def __init__(self, setup: Setup, rng: Rng, weights: Weights | None = None) -> None:
        super().__init__(setup, rng)
        self._content, self._evaluator = content_of(setup), Evaluator(weights or shipped_weights())

    def choose(self, view: Json, actions: Sequence[str]) -> str:
        return self.rng.choice(actions) if actions[0].startswith("deck ") else super().choose(view, actions)

    def imagine(self, view: Json, rng: Rng) -> DuelState:
        return sample_duel(self._content, cast(SkirmishView, view), rng)

    def outlook(self, state: DuelState, seat: int) -> TurnOutlook:
        return TurnOutlook(self._evaluator, state, seat)


class HardBot(NormalBot):
    effort = Effort(width=24, steps=4000, finalists=24, guesses=4)
