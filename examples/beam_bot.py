"""A Skirmish bot with a search of its own: `--bots examples/beam_bot.py:Beam:width=20,normal`."""

from collections.abc import Hashable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from tilehall import Bot
from tilehall.core.game import State
from tilehall.core.registry import find_game

SKIRMISH = find_game("skirmish")
Line = tuple[str, ...]
Found = tuple[float, Line, State]


class Beam(Bot):
    width = 8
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
        """Of the best few turns, the one that leaves the opponent the worst reply."""
        seat, guess = view["seat"], SKIRMISH.sample(self.setup, view, self.rng)

        def after_reply(turn: Found) -> float:
            chance, _, state = turn
            return chance + (
                1 - self.search(state, 1 - seat, 1)[0][0] if state.to_move is not None else chance
            )

        return max(self.search(guess, seat, self.width)[: self.width], key=after_reply)[1]

    def search(self, start: State, seat: int, width: int) -> list[Found]:
        """Whole turns for the seat, the best first."""
        beam: list[Found] = [(0, (), start)]
        finished: list[Found] = []
        # Many orders of actions reach one position, which is searched only once.
        seen: set[Hashable] = set()
        while beam:
            longer: list[Found] = []
            for _, line, state in beam:
                for more, after in self.moves(state):
                    if (key := after.key()) not in seen:
                        seen.add(key)
                        found = self.judge.chance(after, seat), line + more, after
                        (longer if after.to_move == seat else finished).append(found)
            beam = sorted(longer, key=itemgetter(0), reverse=True)[:width]
        return sorted(finished, key=itemgetter(0), reverse=True)

    def moves(self, state: State, start: str = "") -> Iterator[tuple[Line, State]]:
        """Each action, with the attack or target that may follow, since the first half seldom looks good."""
        for action in state.legal_actions():
            if action.startswith(start) and not action.startswith(("replace", "swap")):
                (after := state.copy()).advance(action)
                yield (action,), after
                if action.startswith(("move ", "play ", "target ")):
                    then = f"attack {action.split()[2]}" if action.startswith("move ") else "target "
                    yield from (((action, *more), last) for more, last in self.moves(after, then))
