"""A Skirmish bot with a search of its own: `--bots examples/beam_bot.py:Beam:width=6,normal`."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from tilehall import Bot
from tilehall.core.game import State
from tilehall.core.registry import find_game

SKIRMISH = find_game("skirmish")
Line = tuple[str, ...]


class Beam(Bot):
    width = 4
    """How many unfinished turns the search keeps."""

    def __init__(self, setup: Any, rng: Any) -> None:
        super().__init__(setup, rng)
        judge = SKIRMISH.judge(setup)
        assert judge
        self.judge = judge

    def choose(self, view: dict[str, Any], actions: Sequence[str]) -> str:
        plan = self.notes.get("plan")
        if not plan or plan[0] not in actions:
            plan = self.notes["plan"] = self.replace(view, actions) or list(self.plan(view))
        return str(plan.pop(0))

    def replace(self, view: dict[str, Any], actions: Sequence[str]) -> list[str]:
        """Replaces the dearest card that cannot be played now, to go by the cards in `setup.content`."""
        costs = {card["id"]: card.get("cost", 0) for card in self.setup.content["pack"]["cards"]}
        playable = {action.split()[1] for action in actions if action.startswith("play ")}
        spare = [card for card in view["hand"] if card not in playable and f"replace {card}" in actions]
        return [f"replace {max(spare, key=costs.__getitem__)}"] if spare else []

    def plan(self, view: dict[str, Any]) -> Line:
        seat, start = view["seat"], SKIRMISH.sample(self.setup, view, self.rng)
        beam: list[tuple[float, Line, State]] = [(0, (), start)]
        finished: list[tuple[float, Line]] = []
        # Many orders of actions reach one position, which is searched only once.
        seen: set[Hashable] = set()
        while beam:
            longer = []
            for _, line, state in beam:
                for more, after in self.moves(state):
                    if (key := after.key()) in seen:
                        continue
                    seen.add(key)
                    chance = self.judge.chance(after, seat)
                    if after.to_move == seat:
                        longer.append((chance, line + more, after))
                    else:
                        finished.append((chance, line + more))
            beam = sorted(longer, key=lambda found: -found[0])[: self.width]
        return max(finished)[1]

    def moves(self, state: State, start: str = "") -> Iterator[tuple[Line, State]]:
        """Each action, and each move with an attack after it, since a move alone seldom looks good."""
        for action in state.legal_actions():
            if action.startswith(start) and not action.startswith(("replace", "swap")):
                after = state.copy()
                after.advance(action)
                yield (action,), after
                if action.startswith("move "):
                    for more, last in self.moves(after, f"attack {action.split()[2]}"):
                        yield (action, *more), last
