"""Demonweb's first guess at the weights, and the set-ups that the tuner plays."""

from collections.abc import Sequence
from itertools import combinations

from scripts.tuning.tunable import TunableGame
from tilehall.core.events import Json
from tilehall.core.game import Outcome, State
from tilehall.games.demonweb.bots import evaluation
from tilehall.games.demonweb.bots.card_features import RATES
from tilehall.games.demonweb.bots.planner import NormalBot
from tilehall.games.demonweb.bots.training import feature_row
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.rules.state import DemonwebState

_GUESS: dict[str, Sequence[float]] = {
    **{name: (0.5 * rate, 2.8 * rate, 8 * rate) for name, rate in RATES.items()},
    "influence": (0.2, 1.6, 6),
    "draw": (0, 0, 0),
    "promotionGain": (0, 0.1, 0.2),
    "points": (0.9, 0.8, 0.7),
    "total_control": (1.9, 1.7, 1.5),
    "marker_influence": (0.3, 1.5, 4),
    "marker_vp": (0.9, 3, 7),
    "points_now": (0.1, 0.05, 0.05),
    "points_near": (0.3, 0.4, 0.4),
    "points_far": (0.1, 0.5, 0.7),
    "points_to_steal": (0.2, 0.2, 0.2),
    "marker_near": (0.2, 1.5, 4),
    "filling_near": (0.8, 1.2, 1.2),
    "marker_vp_near": (0.4, 2, 5),
    "marker_vp_far": (0, 2, 8),
    "spies_out": (0.2, 0.6, 0.8),
    "gems_underfoot": (0.3, 1, 1.2),
    "gems_near": (0.1, 0.4, 0.5),
    "spaces": (0.1, 0.15, 0.15),
    "targets": (0.1, 0.1, 0.1),
    "triad_sites": (0.1, 0.5, 1),
    "triad_income": (0.8, 2.5, 5),
    "gems": (2.5, 2.8, 2.8),
    "troops_left": (0, -0.1, -0.1),
}


class TunableDemonweb(TunableGame):
    name = "demonweb"
    file = evaluation.WEIGHTS_FILE
    bot = NormalBot
    prior = {name: _GUESS.get(name, (0, 0, 0)) for name in evaluation.FEATURES}  # noqa: RUF012
    leeway = 0.2, 0.5, 1.2
    noise = 200
    rounds = 5
    odds = False

    def options(self, seed: int) -> Json:
        pack = shipped_pack()
        pairs = list(combinations([deck.id for deck in pack.half_decks], 2))
        maps: list[Json] = [{"layout": name} for name, it in pack.layouts.items() if it.player_count == 2]
        maps.append({"map_type": "static"})
        return {"half_decks": list(pairs[seed % len(pairs)]), **maps[seed // len(pairs) % len(maps)]}

    def row(self, state: State, seat: int) -> tuple[Sequence[float], float]:
        assert isinstance(state, DemonwebState)
        return feature_row(state, seat)

    def result(self, outcome: Outcome, seat: int) -> float:
        return outcome.scores[seat] - outcome.scores[1 - seat]
