"""A Skirmish bot that looks one action ahead: `--bots examples/my_bot.py:Greedy,random`."""

from collections.abc import Sequence
from typing import Any

from tilehall import Bot
from tilehall.core.registry import find_game


class Greedy(Bot):
    def choose(self, view: dict[str, Any], actions: Sequence[str]) -> str:
        def worth(action: str) -> float:
            state = find_game("skirmish").sample(self.setup, view, self.rng)
            state.apply(action)
            if state.outcome:
                return 1000 if state.outcome.winners == [view["seat"]] else -1000
            lead = self.rng.below(100) / 100 - (action == "end")  # Chance breaks ties.
            for unit in state.view(None)["units"]:
                lead += (unit["attack"] + unit["health"]) * (1 if unit["seat"] == view["seat"] else -1)
            return lead

        return max(actions, key=worth)
