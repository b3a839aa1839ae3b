"""How quickly Demonweb is played at random, beside catanatron, a pure-Python engine for Catan.

It takes the folder that catanatron is installed in, which `make bench` makes.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module, metadata
from random import Random
from statistics import median

import tilehall
from tilehall.core.game import State
from tilehall.games.demonweb.content.reading import shipped_pack

GAMES = 100
COPIES = 2000

Player = Callable[[Callable[[], None], int, int], int]
"""Plays a game with that many seats and that seed, says when it is set up, and counts its decisions."""


def demonweb(seats: int, seed: int) -> tilehall.Match:
    decks = Random(seed).sample([deck.id for deck in shipped_pack().half_decks], 2)
    return tilehall.new("demonweb", seed=seed, players=seats, half_decks=decks)


def play_demonweb(is_set_up: Callable[[], None], seats: int, seed: int) -> int:
    match, choose = demonweb(seats, seed), Random(seed).choice
    is_set_up()
    while actions := match.legal_actions():
        match.play(choose(actions))
    return len(match.steps)


def play_catanatron(is_set_up: Callable[[], None], seats: int, seed: int) -> int:
    # It is imported by name, so that type checking does not need it installed.
    engine = import_module("catanatron.game")
    game = engine.Game([engine.Player(colour) for colour in list(engine.Color)[:seats]], seed=seed)
    choose = Random(seed).choice
    is_set_up()
    # This is catanatron's loop without its players. Like `Match.play`, `execute` checks and logs the action.
    while game.winning_color() is None and game.state.num_turns < engine.TURNS_LIMIT:
        game.execute(choose(game.state.playable_actions))
    return len(game.state.actions)


@dataclass
class Tally:
    decisions: int = 0
    seconds: float = 0
    setting_up: float = 0

    def add(self, play: Player, seats: int, seed: int) -> None:
        start = time.process_time()

        def is_set_up() -> None:
            self.setting_up += time.process_time() - start

        self.decisions += play(is_set_up, seats, seed)
        self.seconds += time.process_time() - start

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds


def rows(seats: int) -> list[str]:
    engines: dict[str, Player] = {"Demonweb": play_demonweb, "catanatron": play_catanatron}
    tallies = {name: Tally() for name in engines}
    # An untimed game does each engine's imports and reads its data.
    for play in engines.values():
        Tally().add(play, seats, GAMES + 1)
    # The engines take turns, so that a busy machine slows both alike. catanatron reads a seed of 0 as none.
    for seed in range(1, GAMES + 1):
        for name, play in engines.items():
            tallies[name].add(play, seats, seed)
    return [
        f"| {seats} | {name} | {tally.rate:,.0f} | {tally.rate / tallies['catanatron'].rate:.2f} "
        f"| {GAMES / tally.seconds:.1f} | {tally.decisions / GAMES:,.0f} "
        f"| {1000 * tally.setting_up / GAMES:.1f} "
        f"| {tally.decisions / (tally.seconds - tally.setting_up):,.0f} |"
        for name, tally in tallies.items()
    ]


def mid_game(seats: int, seed: int) -> State:
    match, choose = demonweb(seats, seed), Random(seed).choice
    while actions := match.legal_actions():
        match.play(choose(actions))
    state = match.start.copy()
    for step in match.steps[: len(match.steps) // 2]:
        state.apply(step.action)
    return state


def copy_microseconds(state: State) -> float:
    start = time.process_time()
    for _ in range(COPIES):
        state.copy()
    return 1e6 * (time.process_time() - start) / COPIES


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Name the folder that catanatron is installed in, or run make bench.")
    sys.path.append(sys.argv[1])
    print(f"{GAMES} random games each, by CPU time with set-up; catanatron {metadata.version('catanatron')}")
    print("| Players | Engine | Decisions/s | Ratio | Games/s | Decisions a game | Set-up ms | Without it |")
    print("|---" * 8 + "|")
    for seats in (2, 4):
        print(*rows(seats), sep="\n", flush=True)
    for seats in (2, 4):
        times = [copy_microseconds(mid_game(seats, seed)) for seed in range(10)]
        print(f"A mid-game copy, {seats} players: median {median(times):.1f} µs, worst {max(times):.1f} µs")


if __name__ == "__main__":
    main()
