"""Trains the network of the `expert` level, and writes it into the package.

In each round the bots play each other, and a new network is fitted to all the games so far. The first round
is played with the weights of `hard`. Its seeds begin at a million, so lower ones are free for measuring.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from scripts.tuning.demonweb import TunableDemonweb
from scripts.tuning.fitting import Fitter, Turns
from scripts.tuning.odds import fit_odds
from scripts.tuning.selfplay import play
from scripts.tuning.skirmish import TunableSkirmish
from scripts.tuning.tunable import TunableGame

GAMES = {tunable.name: tunable for tunable in (TunableDemonweb(), TunableSkirmish())}
FIRST_SEED = 1_000_000
# A network is too sure of the games that it was fitted to, so every tenth is kept back for fitting its odds.
_HELD_OUT = 10


def tune(tunable: TunableGame, rounds: int, games: int, jobs: int | None, path: Path) -> None:
    network, played = None, list[Turns]()
    with ProcessPoolExecutor(jobs) as pool:
        for number in range(rounds):
            seeds = range(FIRST_SEED + number * games, FIRST_SEED + (number + 1) * games)
            played += pool.map(partial(play, tunable, network), seeds, chunksize=20)
            fitter = Fitter(tunable.recipe, tunable.guess(), played[:games])
            fitter.fit([game for place, game in enumerate(played, 1) if place % _HELD_OUT])
            held_out = played[_HELD_OUT - 1 :: _HELD_OUT] or played
            network = fitter.network(fit_odds(fitter, held_out, draw=tunable.recipe.is_odds / 2))
            network.write(path)
            print(f"Round {number + 1} of {rounds} is in {path}", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--output", type=Path, help="in place of the package's file")
    options = parser.parse_args(arguments)
    tunable = GAMES[options.game]
    tune(tunable, options.rounds, options.games, options.jobs, options.output or tunable.file)


if __name__ == "__main__":
    main()
