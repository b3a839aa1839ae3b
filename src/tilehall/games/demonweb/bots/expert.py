"""The `expert` bot: the planner of the other levels, with a network that values positions."""

from tilehall.core.game import Setup
from tilehall.core.network import Network
from tilehall.core.planning import Effort
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.network_evaluation import NetworkEvaluator, shipped_network
from tilehall.games.demonweb.bots.planner import NormalBot, TurnOutlook
from tilehall.games.demonweb.rules.state import DemonwebState


class NetworkOutlook(TurnOutlook):
    def worth(self, state: DemonwebState) -> float:
        # The network already counts the cards that a rival has had to discard.
        return self._evaluator.worth(state.position)


class ExpertBot(NormalBot):
    effort = Effort(width=128, steps=16_000, work=90_000, alike=12, skips_repeats=True)

    def __init__(self, setup: Setup, rng: Rng, network: Network | None = None) -> None:
        super().__init__(setup, rng)
        self._network = network or shipped_network()
        self._evaluators: dict[int, NetworkEvaluator] = {}

    def outlook(self, state: DemonwebState, seat: int) -> TurnOutlook:
        # The network values the end of the seat's own turn, so a forced discard is chosen without it.
        if state.position.active != seat:
            return super().outlook(state, seat)
        return NetworkOutlook(self.evaluator(seat), state.position, seat)

    def evaluator(self, seat: int) -> NetworkEvaluator:
        if seat not in self._evaluators:
            self._evaluators[seat] = NetworkEvaluator(self._network, self._content, self.setup.seats, seat)
        return self._evaluators[seat]
