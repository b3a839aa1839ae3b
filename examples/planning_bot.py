"""A Demonweb bot on Tilehall's planner: `--bots examples/planning_bot.py:Planning:width=8,normal`."""

from collections.abc import Iterator
from math import log
from typing import Any

from tilehall.core.game import State
from tilehall.core.judge import Judge
from tilehall.core.planning import Effort, Move, Outlook, Planner
from tilehall.core.registry import find_game

DEMONWEB = find_game("demonweb")
PLAY, FIGHT, RECRUIT, END = range(4)
STAGE_OF = {"play": PLAY, "play-all": PLAY, "recruit": RECRUIT, "end": END}


class Turn(Outlook[State]):
    """Plays all the cards, then spends the power, then recruits, and then ends the turn."""

    stages = 4

    def __init__(self, judge: Judge[State], start: State, seat: int) -> None:
        self.judge, self.seat, self.turn = judge, seat, judge.turn(start)

    def moves(self, state: State, stage: int) -> Iterator[Move]:
        actions = state.legal_actions()
        for action in actions:
            # Without `end`, the actions answer a card's question.
            if "end" not in actions or STAGE_OF.get(action.split()[0], FIGHT) == stage:
                yield (action,)

    def after(self, state: State, move: Move) -> State:
        state = state.copy()
        state.advance(*move)
        # An opponent who has to discard is assumed to take the first card.
        while state.to_move != self.seat and self.judge.turn(state) == self.turn:
            state.advance(state.legal_actions()[0])
        return state

    def is_done(self, state: State) -> bool:
        return state.to_move != self.seat or self.judge.turn(state) != self.turn

    def may_stop(self, state: State, stage: int) -> bool:
        return stage != END and "end" in state.legal_actions()

    def worth(self, state: State) -> float:
        """The logarithm of the odds of winning, which still tells moves apart when one side is far ahead."""
        chance = self.judge.chance(state, self.seat)
        return log((chance + 1e-12) / (1 - chance + 1e-12))

    def promise(self, state: State, stage: int) -> float:
        """The judge ignores what is not yet spent, so each power, influence and card counts a little."""
        view = state.view(self.seat)
        power, influence, hand = view["turn"]["power"], view["turn"]["influence"], len(view["hand"])
        asking = view["prompt"] is not None
        unspent = (
            (hand + 2 * asking) * (stage == PLAY) + power * (stage <= FIGHT) + influence * (stage < END) / 2
        )
        return 0.1 * float(unspent)


class Planning(Planner[State]):
    width = 6

    def __init__(self, setup: Any, rng: Any) -> None:
        super().__init__(setup, rng)
        self.effort, self.judge = Effort(width=self.width, steps=2000), DEMONWEB.judge(setup)

    def imagine(self, view: dict[str, Any], rng: Any) -> State:
        return DEMONWEB.sample(self.setup, view, rng)

    def outlook(self, state: State, seat: int) -> Turn:
        assert self.judge
        return Turn(self.judge, state, seat)
