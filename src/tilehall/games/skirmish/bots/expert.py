"""The `expert` bot: the planner of the other levels, with a network that values positions."""

from math import sqrt

from tilehall.core.game import Setup
from tilehall.core.network import Network
from tilehall.core.planning import Effort
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.network_evaluation import NetworkEvaluator, shipped_network
from tilehall.games.skirmish.bots.planner import NormalBot, TurnOutlook
from tilehall.games.skirmish.rules.state import DuelState


class ExpertOutlook(TurnOutlook):
    replace_effort = Effort(width=8, steps=1500, work=10_000, alike=2)
    always_replaces = True


class ExpertBot(NormalBot):
    effort = Effort(width=32, steps=6000, finalists=32, guesses=5, work=100_000, replies=16, alike=3)

    def __init__(self, setup: Setup, rng: Rng, network: Network | None = None) -> None:
        super().__init__(setup, rng)
        self._evaluator = NetworkEvaluator(network or shipped_network(), self._content)

    def outlook(self, state: DuelState, seat: int) -> ExpertOutlook:
        return ExpertOutlook(self._evaluator, state, seat)

    def payoff(self, worth: float) -> float:
        """A curve like that of the chance to win, so that one lucky guess does not outweigh the rest."""
        return worth / sqrt(4 + worth * worth)
