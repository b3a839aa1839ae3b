"""The `normal` and `hard` bots: play cards and spend power, then recruit, then end the turn."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.planning import Budget, Effort, Move, Outlook, Planner
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights
from tilehall.games.demonweb.bots.card_features import RATES, card_features, deck_features, rate
from tilehall.games.demonweb.bots.evaluation import Evaluator, rounds_left, shipped_weights
from tilehall.games.demonweb.bots.long_turns import CardLengths, TurnSoFar, may_play_more
from tilehall.games.demonweb.bots.work_meter import WorkMeter
from tilehall.games.demonweb.rules.effects.base import SKIP, EffectRule
from tilehall.games.demonweb.rules.effects.nesting import Focus
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.piles import for_sale
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.prompts import open_question
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.demonweb.rules.views import DemonwebView, sample_position

_ACT, _RECRUIT, _END = range(3)
# One power gains about this many VP.
_POWER = 1.3
# These break ties: a card played beats one still in hand, and spare influence beats none.
_UNPLAYED, _SPARE = 0.99, 0.001
# A plan gives no value to influence beyond this.
_MOST_INFLUENCE = 24
# A plan ends once opponents have made this many forced discards in a row.
_MOST_DISCARDS = 40
# Each card revealed needs a new plan. After this many full budgets in a turn, a plan gets only this share of
# one.
_BUDGETS_A_TURN, _LATE_SHARE = 5, 0.02


def _distinct_answers(position: Position, actions: Sequence[str]) -> Sequence[str]:
    """The answers to the open question, without those that lead to the same position as another."""
    rule = open_question(position)
    if isinstance(rule, Focus):
        return actions[0], SKIP
    idle = rule.idle_options(position, position.turn.stack[-1])
    return actions[: len(actions) - len(idle) + 1]


class PositionValues(Protocol):
    """What the search needs of an evaluator."""

    meter: WorkMeter

    def worth(self, position: Position) -> float: ...

    def value_of_recruiting(self, position: Position, card: str) -> float: ...


class TurnOutlook(Outlook[DemonwebState]):
    """Tells the planner which moves a Demonweb turn has in each stage, and what positions are worth."""

    stages = 3
    uphill = frozenset([_RECRUIT])

    def __init__(self, evaluator: PositionValues, start: Position, seat: int) -> None:
        self._evaluator = evaluator
        self._seat, self._catalogue = seat, start.content.catalogue
        self._active, self._round, self._rates = (
            start.active,
            start.round,
            deck_features(self._catalogue).rates,
        )
        self._on_sale = {card for card, _ in for_sale(start, 1 << 32)} | {*start.devoured[-1:]}
        self._value_of_influence = self._best_buys(start)
        self._pending_values: dict[tuple[EffectRule[Any], int], float] = {}
        self._opponents_cards_at_start = self._opponents_cards(start)
        self._lengths = CardLengths(start, seat)

    def _best_buys(self, position: Position) -> list[float]:
        """For each amount of influence, the most that recruiting with it would gain."""
        best = [0.0] * (_MOST_INFLUENCE + 1)
        for card, _ in for_sale(position, _MOST_INFLUENCE):
            cost, gain = self._catalogue.costs[card], self._evaluator.value_of_recruiting(position, card)
            for _ in range(2 if card in position.supply else 1):
                for influence in range(_MOST_INFLUENCE, cost - 1, -1):
                    best[influence] = max(best[influence], best[influence - cost] + gain)
        return best

    def moves(self, state: DemonwebState, stage: int) -> Iterator[Move]:
        position, actions = state.position, state.legal_actions()
        if position.turn.stack:
            return ((action,) for action in _distinct_answers(position, actions))
        if position.phase == "setup":
            return ((action,) for action in actions)
        self._evaluator.meter.add_options(state)
        if stage == _END:
            return iter([("end",)])
        if DEPLOY_ALL in actions:
            # Power with a better use is spent first, so single deploys would reach no new position.
            actions = [action for action in actions if action != "deploy"]
        return ((action,) for action in actions if self._stage_of(position, *action.split(" ")[:2]) == stage)

    def _stage_of(self, position: Position, verb: str, what: str = "") -> int | None:
        if verb == "recruit":
            # A card that reached the market only in this guess at the deck may never really come.
            return _RECRUIT if what in self._on_sale else None
        if verb in ("play", "play-all"):
            is_left_out = what in self._catalogue.plain or (
                verb == "play" and self._lengths.is_too_long(what)
            )
            return _ACT if may_play_more(position) and not is_left_out else None
        return _END if verb == "end" else _ACT

    def after(self, state: DemonwebState, move: Move) -> DemonwebState:
        state = state.copy()
        self._apply(state, *move)
        # An opponent who must discard is assumed to give up their weakest card.
        for _ in range(_MOST_DISCARDS):
            if self._active != self._seat or not state.position.turn.stack or state.to_move == self._seat:
                break
            least = min(state.legal_actions(), key=lambda act: self._rates.get(act.split(" ")[-1], 0))
            self._apply(state, least)
        return state

    def _apply(self, state: DemonwebState, action: str) -> None:
        state.advance(action)
        self._evaluator.meter.add_action(state)
        # The state would otherwise keep this list for as long as the search keeps the state.
        state.position.untold.clear()

    def work(self, state: DemonwebState) -> float:
        return self._evaluator.meter.total(state.position)

    def is_done(self, state: DemonwebState) -> bool:
        position = state.position
        return state.to_move != self._seat or (position.active, position.round) != (self._active, self._round)

    def may_stop(self, state: DemonwebState, stage: int) -> bool:
        return stage != _END and state.position.phase == "main" and not state.position.turn.stack

    def worth(self, state: DemonwebState) -> float:
        # In an opponent's turn, the hand matters because the seat's next turn is played with it.
        if self._active != self._seat:
            in_hand = self._hand(state.position)
        else:
            in_hand = RATES["forceDiscard"] * (
                self._opponents_cards_at_start - self._opponents_cards(state.position)
            )
        return self._evaluator.worth(state.position) + _POWER * in_hand

    def _opponents_cards(self, position: Position) -> int:
        return sum(len(player.hand) for seat, player in enumerate(position.players) if seat != self._seat)

    def _hand(self, position: Position) -> float:
        total = 0.0
        for card in position.players[self._seat].hand:
            total += self._rates[card]
        return total

    def promise(self, state: DemonwebState, stage: int) -> float:
        position, turn = state.position, state.position.turn
        power, influence = 0.0, turn.influence if stage != _END else 0
        for play in (*turn.stack, *turn.delayed):
            for entry in play.pending:
                power += self._pending_value(*entry)
        if stage == _ACT:
            power += turn.power + _UNPLAYED * self._hand(position)
            plain = sum(
                self._catalogue.plain.get(card, (0, 0))[1] for card in position.players[self._seat].hand
            )
            power, influence = power - plain * RATES["influence"], influence + plain
        return _POWER * power + self._value_of_influence[min(influence, _MOST_INFLUENCE)] + _SPARE * influence

    def _pending_value(self, rule: EffectRule[Any], left: int) -> float:
        if (rule, left) not in self._pending_values:
            part = left / rule.count if left and rule.count != "all" and left < rule.count else 1
            # Focus asks only when there is a card to show.
            focus = 1 if left and isinstance(rule, Focus) else 0.5
            self._pending_values[rule, left] = part * rate(card_features([rule.effect], focus))
        return self._pending_values[rule, left]

    def opening(self, state: DemonwebState) -> str | None:
        """A card that does nothing but gain and draw cannot be played too early."""
        position = state.position
        if position.turn.stack or position.phase != "main" or not may_play_more(position):
            return None
        for card in dict.fromkeys(position.players[self._seat].hand):
            kinds = {effect.do for effect in self._catalogue.cards[card].effects}
            if "draw" in kinds and kinds <= {"draw", "gain"}:
                return f"play {card}"
        return None


class NormalBot(Planner[DemonwebState]):
    effort = Effort(width=2, steps=1000)

    def __init__(self, setup: Setup, rng: Rng, weights: Weights | None = None) -> None:
        super().__init__(setup, rng)
        self._content, self._weights = content_of(setup), weights or shipped_weights()
        self._budget = super().budget()

    def choose(self, view: Json, actions: Sequence[str]) -> str:
        turn, work = TurnSoFar.read(self.notes, view), self.effort.most_work
        self._budget = Budget(work if turn.work < _BUDGETS_A_TURN * work else _LATE_SHARE * work)
        action = turn.action_to_end(actions) or super().choose(view, actions)
        turn.note_decision(self.notes, self._budget.spent)
        return action

    def budget(self) -> Budget:
        return self._budget

    def imagine(self, view: Json, rng: Rng) -> DemonwebState:
        return DemonwebState(sample_position(self._content, cast(DemonwebView, view), rng))

    def outlook(self, state: DemonwebState, seat: int) -> TurnOutlook:
        start = state.position
        return TurnOutlook(Evaluator(self._weights, start, seat, rounds_left(start) - 1), start, seat)


class HardBot(NormalBot):
    effort = Effort(width=48, steps=6000)
