"""How well a review's chances match real results, and how long a review takes.

It plays games between two equal bots, with random decks, on seeds that no network was trained on.
"""

import argparse
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

import tilehall
from benchmarks.engines import demonweb, skirmish
from tilehall.core.rates import Z_95
from tilehall.core.rng import Rng
from tilehall.review import Reviewer, review

FIRST_SEED = 500_000
TENTHS = 10


def play(game: str, level: str, seed: int) -> tilehall.Match:
    match = (demonweb if game == "demonweb" else skirmish)(2, seed)
    bots = [match.game.bots()[level](match.setup, Rng(seed + seat)) for seat in range(match.seats)]
    while (seat := match.to_move) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal_actions()))
    return match


def tally(match: tilehall.Match) -> NDArray[np.float64]:
    """For each tenth: how many chances fell in it, their sum, and the wins. The last step is the result."""
    *chances, result = Reviewer(match).chances()
    sums = np.zeros((TENTHS, 3))
    for each in chances:
        for chance, won in zip(each, result, strict=True):
            sums[min(int(TENTHS * chance), TENTHS - 1)] += 1, chance, won
    return sums


def tally_of_seed(game: str, level: str, seed: int) -> NDArray[np.float64]:
    return tally(play(game, level, seed))


def print_calibration(tallies: NDArray[np.float64]) -> None:
    """One game's steps are alike, so the interval treats each game as one sample."""
    counts, predicted, won = tallies.sum(0).T
    errors = (won - predicted) / counts
    by_game = tallies[..., 2] - tallies[..., 1] - errors * tallies[..., 0]
    spreads = Z_95 * np.sqrt((by_game**2).sum(0)) / counts
    print(f"{len(tallies)} games\n| Predicted | Won | Difference |\n|---|---|---|")
    for mean, error, spread in zip(predicted / counts, errors, spreads, strict=True):
        print(f"| {mean:.1%} | {mean + error:.1%} | {100 * error:+.1f} ± {100 * spread:.1f} |")


def print_times(game: str, level: str, games: int) -> None:
    times = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        match, start = play(game, level, seed), time.process_time()
        review(match)
        times.append(time.process_time() - start)
    print(f"A review, in {games} games: median {median(times):.1f} CPU s, worst {max(times):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["demonweb", "skirmish"])
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--timed", type=int, default=7, help="how many games get a whole review")
    parser.add_argument("--records", type=Path, help="a folder of finished games, in place of new ones")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    if asked.records:
        tallies = [tally(tilehall.load(json.loads(it.read_bytes()))) for it in asked.records.rglob("*.json")]
    else:
        with ProcessPoolExecutor(asked.jobs) as pool:
            seeds = range(FIRST_SEED, FIRST_SEED + asked.games)
            tallies = list(pool.map(partial(tally_of_seed, asked.game, asked.level), seeds))
    print_calibration(np.array(tallies))
    if asked.timed:
        print_times(asked.game, asked.level, asked.timed)


if __name__ == "__main__":
    main()
