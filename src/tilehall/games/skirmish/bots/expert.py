"""The `expert` bot: the planner of the other levels, with a network that values positions."""

from tilehall.core.game import Setup
from tilehall.core.network import Network
from tilehall.core.planning import Effort
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.network_evaluation import NetworkEvaluator, shipped_network
from tilehall.games.skirmish.bots.planner import NormalBot


class ExpertBot(NormalBot):
    effort = Effort(width=32, steps=6000, finalists=32, guesses=5)

    def __init__(self, setup: Setup, rng: Rng, network: Network | None = None) -> None:
        super().__init__(setup, rng)
        self._evaluator = NetworkEvaluator(network or shipped_network(), self._content)
