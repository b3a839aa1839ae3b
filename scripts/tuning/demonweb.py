"""Describes Demonweb to the tuner."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from scripts.tuning.fitting import Floats, Recipe
from scripts.tuning.tunable import TunableGame
from tilehall.core.events import Json
from tilehall.core.game import Outcome, Setup
from tilehall.core.network import Inputs, Network
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.evaluation import AT_THE_END, HORIZONS, shipped_weights
from tilehall.games.demonweb.bots.expert import ExpertBot
from tilehall.games.demonweb.bots.network_evaluation import NETWORK_FILE
from tilehall.games.demonweb.bots.network_inputs import PART_INPUTS, TOTAL_INPUTS
from tilehall.games.demonweb.bots.planner import NormalBot
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.rules.state import DemonwebState

_MAPS: list[Json] = [*[{"layout": "2-player"}] * 3, {"layout": "2-player-compact"}, {"map_type": "static"}]


class TunableDemonweb(TunableGame):
    name = "demonweb"
    file = NETWORK_FILE
    recipe = Recipe(layers=(32, 32), unit=20, is_odds=False, trace=0.75, pull=600, decay=60, passes=8)

    def options(self, seed: int) -> Json:
        pairs = list(combinations([deck.id for deck in shipped_pack().half_decks], 2))
        return {"half_decks": list(pairs[seed % len(pairs)]), **_MAPS[seed // len(pairs) % len(_MAPS)]}

    def guess(self) -> Floats:
        rows = []
        for name in *TOTAL_INPUTS, *PART_INPUTS:
            feature = name.removeprefix("rivals_")
            # The network is given the lead so far, so its weights are for what is still to come.
            own = np.array(shipped_weights().get(feature, [0] * len(HORIZONS))) - AT_THE_END.get(feature, 0)
            rows.append([0, *own] if feature == name else [-own[0], *-own])
        return np.array(rows, np.float32)

    def bot(self, setup: Setup, rng: Rng, network: Network | None) -> NormalBot:
        return ExpertBot(setup, rng, network) if network else NormalBot(setup, rng)

    def reader(self, setup: Setup) -> Callable[[DemonwebState, int], Inputs]:
        expert = ExpertBot(setup, Rng(0))
        return lambda state, seat: expert.evaluator(seat).rivalries[1 - seat].inputs(state.position)

    def result(self, outcome: Outcome, seat: int) -> float:
        return outcome.scores[seat] - outcome.scores[1 - seat]
