"""Measures the slowest decision and the slowest action on extreme packs and crowded boards.

Each level plays each game in a process of its own: from the start, from early in the first turn, and from
late in a very long turn. Times are CPU time, and memory is the peak of the whole process.
"""

import argparse
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from typing import TypeVar

import tilehall
from tests.support.extreme_games import PACKS, without_ending
from tests.support.skirmish_extremes import CHAINS, chained_skirmish, crowded_skirmish
from tilehall.core.game import State
from tilehall.core.rng import Rng

T = TypeVar("T")

GAMES: dict[str, Callable[[], tilehall.Match]] = {
    **{name: partial(tilehall.new, "demonweb", seed=1, **options) for name, options in PACKS.items()},
    **{f"Skirmish, {units} units": partial(crowded_skirmish, units) for units in (13, 23, 35)},
    **{f"Skirmish, {name}": partial(chained_skirmish, name) for name in CHAINS},
}
LEVELS = "easy", "normal", "hard", "expert"
_EARLY = 5
# macOS gives the peak in bytes, and Linux in kilobytes.
_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


class Slowest(defaultdict[str, float]):
    """The longest that each kind of call has taken."""

    def time(self, kind: str, call: Callable[..., T], *arguments: object) -> T:
        start = time.process_time()
        result = call(*arguments)
        self[kind] = max(self[kind], time.process_time() - start)
        return result


def play(match: tilehall.Match, state: State, level: str, seconds: float, slowest: Slowest) -> int:
    """Returns the most decisions that one seat made in a turn."""
    bots = [match.game.bots()[level](match.setup, Rng(seat)) for seat in range(match.seats)]
    end, longest, decisions = time.process_time() + seconds, 0, [0] * match.seats
    while (seat := state.to_move) is not None and time.process_time() < end:
        action = slowest.time("decision", bots[seat].choose, state.view(seat), state.legal_actions())
        decisions[seat] += 1
        longest = max(longest, decisions[seat])
        if any(event.kind == "turn" for event in state.apply(action)):
            decisions = [0] * match.seats
    return longest


def measure_level(game: str, level: str, seconds: float, actions: int) -> str:
    match, slowest = GAMES[game](), Slowest(float)
    # Only these turns are the bot's own. In the others it must finish the cards that the player began.
    longest = play(match, match.start.copy(), level, seconds, slowest)
    for played in (_EARLY, actions):
        state = match.start.copy()
        for action in islice(without_ending(state, Rng(1)), played):
            state.apply(action)
        play(match, state, level, seconds, slowest)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _MEGABYTE
    return f"| {game} | {level} | {slowest['decision']:.2f} | {peak:.0f} | {longest} |"


def measure_rules(game: str, actions: int) -> str:
    slowest, rng = Slowest(float), Rng(1)
    match = slowest.time("set-up", GAMES[game])
    state = match.start.copy()
    for number, action in enumerate(islice(without_ending(state, rng), actions), 1):
        # The slowest calls are timed only at intervals, since a turn's state only grows.
        if number % 41 == 0 or number == actions:
            view = slowest.time("view", state.view, state.to_move)
            sample = slowest.time("sample", match.game.sample, match.setup, view, rng)
            legal = slowest.time("legal_actions", sample.legal_actions)
            slowest.time("guides", match.game.presentation.guides, match.setup, view, legal)
            slowest.time("apply", sample.apply, legal[-1])
        slowest.time("apply", state.apply, action)
    kinds = "set-up", "apply", "legal_actions", "view", "guides", "sample"
    return f"| {game} | " + " | ".join(f"{1000 * slowest[kind]:.0f}" for kind in kinds) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="*", choices=GAMES, default=list(GAMES))
    parser.add_argument("--levels", nargs="*", choices=LEVELS, default=LEVELS)
    parser.add_argument("--seconds", type=float, default=3, help="of play from each starting point")
    parser.add_argument("--actions", type=int, default=1000, help="in a turn that is drawn out")
    asked = parser.parse_args()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as child:
        print("| Game, slowest ms | Set-up | apply | legal_actions | view | guides | sample |")
        print("|---" * 7 + "|")
        for game in asked.games:
            print(child.submit(measure_rules, game, asked.actions).result(), flush=True)
        print("\n| Game | Level | Slowest decision, s | Peak MB | Most decisions in a turn |")
        print("|---" * 5 + "|")
        for game in asked.games:
            for level in asked.levels:
                row = child.submit(measure_level, game, level, asked.seconds, asked.actions)
                print(row.result(), flush=True)


if __name__ == "__main__":
    main()
