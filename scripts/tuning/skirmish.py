"""Describes Skirmish to the tuner."""

from collections.abc import Sequence

from scripts.tuning.tunable import TunableGame
from tilehall.core.events import Json
from tilehall.core.game import Outcome, State
from tilehall.games.skirmish.bots import evaluation
from tilehall.games.skirmish.bots.planner import NormalBot
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.rules.state import DuelState

_GUESS = {
    "health": 0.08,
    "health_to_15": 0.04,
    "health_to_8": 0.06,
    "health_to_4": 0.1,
    "minions": 0.25,
    "attack": 0.14,
    "minion_health": 0.1,
    "archers": 0.2,
    "archers_attack": 0.15,
    "flyers": 0.1,
    "rooted": -0.03,
    "abilities": 0.09,
    "relics": 0.1,
    "stunned": -0.03,
    "rot": 0.025,
    "on_rot": -0.07,
    "dearer": -0.15,
    "cards": 0.15,
    "mana_to_use": 0.03,
    "distance": -0.03,
    "off_centre": -0.03,
    "mana_in_reach": 0.13,
    "threat": 0.03,
    "lethal": 1,
    "nearly_lethal": 0.4,
    "doomed": 0.015,
    "prey": 0.02,
}


class TunableSkirmish(TunableGame):
    name = "skirmish"
    file = evaluation.WEIGHTS_FILE
    bot = NormalBot
    prior = {name: [_GUESS.get(name, 0), -_GUESS.get(name, 0)] for name in evaluation.FEATURE_NAMES}  # noqa: RUF012
    leeway = 0.06, 0.06
    noise = 3
    rounds = 3
    odds = True

    def options(self, seed: int) -> Json:
        decks = list(shipped_pack().decks_by_id)
        # Both seats have one deck. Otherwise a weak deck's features, such as walls, would get its losses.
        return {"decks": [decks[seed % len(decks)]] * 2}

    def row(self, state: State, seat: int) -> tuple[Sequence[float], float]:
        assert isinstance(state, DuelState)
        both, count = evaluation.feature_vector(state, seat), len(evaluation.FEATURE_NAMES)
        return [both[side * count + number] for number in range(count) for side in (0, 1)], 0

    def result(self, outcome: Outcome, seat: int) -> float:
        return (seat in outcome.winners) - (1 - seat in outcome.winners)
