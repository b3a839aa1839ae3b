"""Tunes the weights that the `normal` and `hard` bots judge positions by, and writes them into the package.

It starts from a first guess. In each round the bots play each other with the weights so far, and new ones are
fitted to the latest rounds' games. Its seeds begin at a million, so lower ones are free for measuring.
"""

import argparse
import json
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from scripts.tuning.demonweb import TunableDemonweb
from scripts.tuning.selfplay import play
from scripts.tuning.skirmish import TunableSkirmish
from scripts.tuning.tunable import TunableGame
from tilehall.arena.regression import TrainingGame, fit
from tilehall.core.weights import FORMAT, Weights

GAMES = {tunable.name: tunable for tunable in (TunableDemonweb(), TunableSkirmish())}
FIRST_SEED = 1_000_000
_ROUNDS_KEPT = 4
# The expected error of a first guess, as a share of that guess.
_GUESS_ERROR = 0.35


def write(weights: Weights, path: Path) -> None:
    lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(each)}" for name, each in weights.items())
    path.write_text(f'{{\n  "format": {FORMAT},\n  "weights": {{\n{lines}\n  }}\n}}\n')


def tune(tunable: TunableGame, rounds: int, games: int, jobs: int | None, path: Path) -> None:
    weights, prior = tunable.prior, np.array(list(tunable.prior.values()), float)
    penalty = tunable.noise / (_GUESS_ERROR * abs(prior) + tunable.leeway) ** 2
    played: list[TrainingGame] = []
    with ProcessPoolExecutor(jobs) as pool:
        for number in range(rounds):
            seeds = range(FIRST_SEED + number * games, FIRST_SEED + (number + 1) * games)
            played += pool.map(partial(play, tunable, weights), seeds)
            fitted = fit(played[-_ROUNDS_KEPT * games :], prior.ravel(), penalty.ravel(), odds=tunable.odds)
            rows = fitted.reshape(prior.shape).round(3) + 0
            weights = {name: row.tolist() for name, row in zip(tunable.prior, rows, strict=True)}
            write(weights, path)
            print(f"Round {number + 1} of {rounds} is in {path}", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--games", type=int, default=300, help="in each round")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--output", type=Path, help="in place of the package's file")
    options = parser.parse_args(arguments)
    tunable = GAMES[options.game]
    tune(
        tunable, options.rounds or tunable.rounds, options.games, options.jobs, options.output or tunable.file
    )


if __name__ == "__main__":
    main()
