"""How often each place in Demonweb's turn order wins, between `normal` bots.

`tune` plays without the head start, and says how many VP each place is behind. `check` plays other seeds with
it. Each game is a line of the results file, so a run can be stopped, and goes on from where it was.
Start a new file after changing the rules, the cards or the bots.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import tilehall
from tilehall.arena import Rate
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.constants import HEAD_STARTS

FIRST_SEEDS = {"tune": 0, "check": 1_000_000}
_Z = 1.96


class Played(NamedTuple):
    """One game. Both lists are by place in the turn order."""

    seed: int
    head_starts: list[int]
    scores: list[int]


def head_starts(stage: str, players: int) -> list[int]:
    return list(HEAD_STARTS[players]) if stage == "check" else [0] * players


def play(stage: str, players: int, seed: int) -> Played:
    match = tilehall.new("demonweb", seed, players=players, first=0, compensation=stage == "check")
    given = [player["vp"] for player in match.view(None)["players"]]
    bots = [match.game.bots()["normal"](match.setup, Rng(10 * seed + seat + 1)) for seat in range(players)]
    while (seat := match.to_move) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal_actions()))
    assert match.outcome is not None
    return Played(seed, given, match.outcome.scores)


def read(results: Path, stage: str, players: int) -> list[Played]:
    """The games of that stage. Those that were checked with another head start are left out."""
    lines = results.read_text().splitlines() if results.exists() else []
    games = {
        game.seed: game
        for game in (Played(**json.loads(line)) for line in lines)
        if _fits(game, stage, players)
    }
    return list(games.values())


def _fits(game: Played, stage: str, players: int) -> bool:
    is_check = game.seed >= FIRST_SEEDS["check"]
    return is_check == (stage == "check") and game.head_starts == head_starts(stage, players)


def extend(results: Path, stage: str, counts: Sequence[int], games: int) -> None:
    """Plays the missing games, taking the numbers of players in turn."""
    done = {(players, game.seed) for players in counts for game in read(results, stage, players)}
    for seed in range(FIRST_SEEDS[stage], FIRST_SEEDS[stage] + games):
        for players in counts:
            if (players, seed) not in done:
                line = json.dumps(play(stage, players, seed)._asdict())
                with results.open("a") as file:
                    print(line, file=file)


def report(stage: str, games: Sequence[Played]) -> str:
    scores = np.array([game.scores for game in games])
    leaders = scores == scores.max(axis=1, keepdims=True)
    wins = (leaders / leaders.sum(axis=1, keepdims=True)).sum(axis=0)
    behind = scores[:, :1] - scores
    lines = [f"{stage}: {len(games)} games of {scores.shape[1]} players, head starts {games[0].head_starts}"]
    for place, won in enumerate(wins):
        low, high = Rate(won, len(games)).interval
        line = f"  place {place + 1} wins {won / len(games):.1%} ({low:.1%} to {high:.1%})"
        if place:
            error = _Z * behind[:, place].std(ddof=1) / len(games) ** 0.5
            line += f", and ends {behind[:, place].mean():.1f} ± {error:.1f} VP behind the first"
        lines.append(line)
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", choices=list(FIRST_SEEDS), nargs="?", default="check")
    parser.add_argument(
        "--players", type=int, nargs="+", choices=list(HEAD_STARTS), default=list(HEAD_STARTS)
    )
    parser.add_argument("--games", type=int, default=1000, help="for each number of players; 0 only reports")
    parser.add_argument("--results", type=Path, default=Path("fairness.jsonl"))
    arguments = parser.parse_args()
    extend(arguments.results, arguments.stage, arguments.players, arguments.games)
    for players in arguments.players:
        if len(games := read(arguments.results, arguments.stage, players)) > 1:
            print(report(arguments.stage, games))


if __name__ == "__main__":
    main()
