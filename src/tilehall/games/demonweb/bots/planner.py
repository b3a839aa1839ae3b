"""The `normal` and `hard` bots: play cards and spend power, then recruit, then end the turn."""

from collections.abc import Iterator, Sequence
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.planning import Budget, Effort, Move, Outlook, Planner
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights
from tilehall.games.demonweb.bots.card_features import RATES, rate, yield_of, yields_of
from tilehall.games.demonweb.bots.evaluation import Judge, rounds_left, shipped_weights
from tilehall.games.demonweb.bots.long_turns import CardLengths, TurnSoFar, may_play_more
from tilehall.games.demonweb.rules.effects.base import EffectLine, Line
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.piles import for_sale
from tilehall.games.demonweb.rules.position import Table
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.demonweb.rules.views import DemonwebView, sample_table

_ACT, _RECRUIT, _END = range(3)
# About what a power gains, in VP.
_POWER = 1.3
# These keep lines apart that differ only in which card has been played, or in influence that buys nothing.
_UNPLAYED, _SPARE = 0.99, 0.001
# More influence than this is all the same to a plan.
_RICH = 24
# A plan ends where rivals have made this many discards in a row, and still have more to make.
_MOST_DISCARDS = 40
# Each new card calls for a new plan. After this many full budgets in a turn, a plan gets a share of one.
_BUDGETS_A_TURN, _LATE_SHARE = 5, 0.02


class Turn(Outlook[DemonwebState]):
    stages = 3
    uphill = frozenset([_RECRUIT])

    def __init__(self, weights: Weights, start: Table, seat: int) -> None:
        self._judge = Judge(weights, start, seat, rounds_left(start) - 1)
        self._seat, self._cards = seat, start.content.cards
        self._active, self._round, self._rates = start.active, start.round, yields_of(self._cards).rates
        self._on_sale = {card for card, _ in for_sale(start, 1 << 32)} | {*start.devoured[-1:]}
        self._shopping = self._best_buys(start)
        self._lines: dict[tuple[Line, int], float] = {}
        self._rivals_held = self._rivals_hold(start)
        self._lengths = CardLengths(start, seat)

    def _best_buys(self, table: Table) -> list[float]:
        """What each amount of influence would gain."""
        best = [0.0] * (_RICH + 1)
        for card, _ in for_sale(table, _RICH):
            cost, gain = self._cards.costs[card], self._judge.recruiting(table, card)
            for _ in range(2 if card in table.supply else 1):
                for influence in range(_RICH, cost - 1, -1):
                    best[influence] = max(best[influence], best[influence - cost] + gain)
        return best

    def moves(self, state: DemonwebState, stage: int) -> Iterator[Move]:
        table, actions = state.table, state.legal_actions()
        if table.turn.stack or table.phase == "setup":
            return ((action,) for action in actions)
        self._judge.meter.add_options(state)
        if stage == _END:
            return iter([("end",)])
        if DEPLOY_ALL in actions:
            # Power that has a better use is spent first, so single deploys lead nowhere new.
            actions = [action for action in actions if action != "deploy"]
        return ((action,) for action in actions if self._stage_of(table, *action.split(" ")[:2]) == stage)

    def _stage_of(self, table: Table, verb: str, what: str = "") -> int | None:
        if verb == "recruit":
            # A card that this guess brings to the market may never come.
            return _RECRUIT if what in self._on_sale else None
        if verb in ("play", "play-all"):
            is_left_out = what in self._cards.plain or (verb == "play" and self._lengths.is_too_long(what))
            return _ACT if may_play_more(table) and not is_left_out else None
        return _END if verb == "end" else _ACT

    def after(self, state: DemonwebState, move: Move) -> DemonwebState:
        state = state.copy()
        self._apply(state, *move)
        # A rival who must discard is taken to part with the least card.
        for _ in range(_MOST_DISCARDS):
            if self._active != self._seat or not state.table.turn.stack or state.to_move == self._seat:
                break
            least = min(state.legal_actions(), key=lambda act: self._rates.get(act.split(" ")[-1], 0))
            self._apply(state, least)
        return state

    def _apply(self, state: DemonwebState, action: str) -> None:
        events = state.apply(action)
        self._judge.meter.add_action(state)
        # The state would otherwise keep them for as long as the search keeps it.
        events.clear()

    def work(self, state: DemonwebState) -> float:
        return self._judge.meter.total(state.table)

    def is_done(self, state: DemonwebState) -> bool:
        table = state.table
        return state.to_move != self._seat or (table.active, table.round) != (self._active, self._round)

    def may_stop(self, state: DemonwebState, stage: int) -> bool:
        return stage != _END and state.table.phase == "main" and not state.table.turn.stack

    def worth(self, state: DemonwebState) -> float:
        # In another's turn, the hand is what the next turn will be played with.
        if self._active != self._seat:
            in_hand = self._hand(state.table)
        else:
            in_hand = RATES["forceDiscard"] * (self._rivals_held - self._rivals_hold(state.table))
        return self._judge.worth(state.table) + _POWER * in_hand

    def _rivals_hold(self, table: Table) -> int:
        return sum(len(player.hand) for seat, player in enumerate(table.players) if seat != self._seat)

    def _hand(self, table: Table) -> float:
        total = 0.0
        for card in table.players[self._seat].hand:
            total += self._rates[card]
        return total

    def promise(self, state: DemonwebState, stage: int) -> float:
        table, turn = state.table, state.table.turn
        power, influence = 0.0, turn.influence if stage != _END else 0
        for play in (*turn.stack, *turn.delayed):
            for entry in play.todo:
                power += self._unresolved(*entry)
        if stage == _ACT:
            power += turn.power + _UNPLAYED * self._hand(table)
            plain = sum(self._cards.plain.get(card, (0, 0))[1] for card in table.players[self._seat].hand)
            power, influence = power - plain * RATES["influence"], influence + plain
        return _POWER * power + self._shopping[min(influence, _RICH)] + _SPARE * influence

    def _unresolved(self, line: Line, left: int) -> float:
        if (line, left) not in self._lines:
            assert isinstance(line, EffectLine)
            part = left / line.count if left and line.count != "all" and left < line.count else 1
            self._lines[line, left] = part * rate(yield_of([line.effect]))
        return self._lines[line, left]

    def opening(self, state: DemonwebState) -> str | None:
        """A card that does nothing but gain and draw cannot be played too early."""
        table = state.table
        if table.turn.stack or table.phase != "main" or not may_play_more(table):
            return None
        for card in dict.fromkeys(table.players[self._seat].hand):
            kinds = {effect.do for effect in self._cards.cards[card].effects}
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
        action = turn.way_out(actions) or super().choose(view, actions)
        turn.note_decision(self.notes, self._budget.spent)
        return action

    def budget(self) -> Budget:
        return self._budget

    def imagine(self, view: Json, rng: Rng) -> DemonwebState:
        return DemonwebState(sample_table(self._content, cast(DemonwebView, view), rng))

    def outlook(self, state: DemonwebState, seat: int) -> Turn:
        return Turn(self._weights, state.table, seat)


class HardBot(NormalBot):
    effort = Effort(width=48, steps=6000)
