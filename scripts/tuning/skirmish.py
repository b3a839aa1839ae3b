"""Describes Skirmish to the tuner."""

from collections.abc import Callable

import numpy as np

from scripts.tuning.fitting import Floats, Recipe
from scripts.tuning.tunable import TunableGame
from tilehall.core.events import Json
from tilehall.core.game import Outcome, Setup
from tilehall.core.network import Inputs, Network
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.evaluation import shipped_weights
from tilehall.games.skirmish.bots.expert import ExpertBot
from tilehall.games.skirmish.bots.network_evaluation import NETWORK_FILE, NetworkEvaluator, shipped_network
from tilehall.games.skirmish.bots.network_inputs import PART_INPUTS, PHASES, TOTAL_INPUTS
from tilehall.games.skirmish.bots.planner import NormalBot
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.rules.state import DuelState


class TunableSkirmish(TunableGame):
    name = "skirmish"
    file = NETWORK_FILE
    recipe = Recipe(
        layers=(32, 32), unit=1, is_odds=True, trace=0.6, pull=100, decay=25, passes=12, rate=0.003
    )

    def options(self, seed: int) -> Json:
        decks = list(shipped_pack().decks_by_id)
        return {"decks": [decks[seed % len(decks)], decks[seed // len(decks) % len(decks)]]}

    def guess(self) -> Floats:
        rows = np.zeros((len(TOTAL_INPUTS) + PART_INPUTS, PHASES), np.float32)
        for row, name in enumerate(TOTAL_INPUTS):
            feature = name.removeprefix("enemy_")
            rows[row] = shipped_weights().get(feature, (0, 0))[feature != name]
        return rows

    def bot(self, setup: Setup, rng: Rng, network: Network | None) -> NormalBot:
        return ExpertBot(setup, rng, network) if network else NormalBot(setup, rng)

    def reader(self, setup: Setup) -> Callable[[DuelState, int], Inputs]:
        return NetworkEvaluator(shipped_network(), content_of(setup)).inputs

    def result(self, outcome: Outcome, seat: int) -> float:
        return (seat in outcome.winners) / len(outcome.winners)
