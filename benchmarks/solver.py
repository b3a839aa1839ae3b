"""How short the Unscramble solver's solutions are, beside the lower bound and a greedy search."""

import subprocess
import sys
import time
from math import inf
from statistics import mean, stdev

import numpy as np
import psutil

import tilehall
from tilehall.core.match import Match
from tilehall.games.unscramble.rules.formats import read_position
from tilehall.games.unscramble.rules.operators import OPERATORS, VERTEX
from tilehall.games.unscramble.solver import solve
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.endgame import complete_solution
from tilehall.games.unscramble.solver.model import model_of
from tilehall.games.unscramble.solver.pricing import Pricer

OPERATOR_SETS = {"all four": list(OPERATORS), "vertex only": [VERTEX]}
# Each run is a board, the seconds allowed and the number of positions.
RANDOM_RUNS = [("4x5", 1, 20), ("11x9", 0.3, 20), ("11x9", 3, 20), ("23x17", 30, 2)]
SCRAMBLES = (5, 10, 20, 40)
THIN_BOARDS = ("332x3", "2x399")


def greedy(match: Match) -> list[str]:
    """Makes the move that lowers the bound most, for as long as one does, and then runs the endgame."""
    position = read_position(match.view(0))
    model = model_of(position.board, position.operators)
    pricer, state, moves = Pricer(model, model.weighted_distances), model.state_of(position), []
    while (prices := pricer.all_moves(state[None])).changes.min() < 0:
        moves.append(int(prices.choices(np.array([prices.changes.argmin()]))[1][0]))
        state = model.after(state, moves[-1:])
    rest = complete_solution(model, state, [], Budget(inf, True, None), inf, ignore_budget=True) or []
    return [str(model.moves[move]) for move in moves + rest]


def checked_length(match: Match, moves: list[str]) -> int:
    match = match.copy()
    for move in moves:
        match.play(move)
    if not match.is_over:
        raise RuntimeError("a solution does not solve its position")
    return len(moves)


def print_row(size: str, name: str, scramble: int | str, seconds: float, count: int) -> None:
    results = []
    for seed in range(count):
        match = tilehall.new("unscramble", seed, size=size, operators=OPERATOR_SETS[name], scramble=scramble)
        start = time.perf_counter()
        solution = solve(match.view(0), seconds)
        taken = time.perf_counter() - start
        results.append(
            (
                checked_length(match, solution.moves),
                solution.lower_bound,
                checked_length(match, greedy(match)),
                taken,
            )
        )
    lengths, bounds, greedy_lengths, times = zip(*results, strict=True)
    line = f"{size:6}{scramble:>7}  {name:12}{seconds:4g} s"
    margin = 1.96 * stdev(lengths) / count**0.5
    line += f"{mean(lengths):8.1f} ±{margin:5.1f}"
    line += f"{mean(bounds):8.1f}{mean(greedy_lengths):8.1f}{max(times):8.2f} s"
    if isinstance(scramble, int):
        proven = sum(length == bound for length, bound, *_ in results)
        line += f"  {sum(length <= scramble for length in lengths)} of {count} no longer, {proven} proven"
    print(line, flush=True)


def print_largest(name: str, seconds: float, board: str = "--cells=1000") -> None:
    """Solves a 1,000-cell board with the command, so that the memory measured is the solver's alone."""
    command = [sys.executable, "-m", "tilehall", "unscramble"]
    making = [
        "new",
        board,
        "--scramble=random",
        "--seed=0",
        f"--operators={','.join(OPERATOR_SETS[name])}",
    ]
    position = subprocess.check_output([*command, *making])
    report = (
        "import resource, subprocess, sys, json; out = json.loads(subprocess.check_output(sys.argv[1:]));"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(len(out['moves']), out['lowerBound'], used.ru_maxrss, used.ru_utime + used.ru_stime)"
    )
    solving = [sys.executable, "-c", report, *command, "solve", "-", f"--seconds={seconds}"]
    moves, bound, peak, taken = map(float, subprocess.check_output(solving, input=position).split())
    megabytes = peak / 1e6 if psutil.MACOS else peak * 1024 / 1e6
    print(
        f"{board}, {name}, {seconds} s: {moves:g} (bound {bound:g}) in {taken:.1f} CPU s, {megabytes:.0f} MB"
    )


def main() -> None:
    print(f"{'Board  Scramble, operators, time':33}  Solver  (95%)   Bound  Greedy   Slowest")
    for name in OPERATOR_SETS:
        for size, seconds, count in RANDOM_RUNS:
            print_row(size, name, "random", seconds, count)
        for scramble in SCRAMBLES:
            print_row("11x9", name, scramble, 1, 60 if (name, scramble) == ("all four", 40) else 20)
    for name in OPERATOR_SETS:
        for seconds in (0, 60):
            print_largest(name, seconds)
    for size in THIN_BOARDS:
        print_largest("all four", 0, f"--size={size}")


if __name__ == "__main__":
    main()
