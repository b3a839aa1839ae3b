"""How quickly Demonweb and Skirmish are played at random, beside catanatron, a pure-Python engine for Catan.

It takes the folder that catanatron is installed in, which `make bench` makes.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import partial
from importlib import import_module, metadata
from random import Random
from statistics import median

import tilehall
from tilehall.core.game import State
from tilehall.games.demonweb.content.reading import shipped_pack as demonweb_pack
from tilehall.games.skirmish.content.reading import shipped_pack as skirmish_pack

ROUNDS = 5
GAMES_A_ROUND = 40
GAMES = ROUNDS * GAMES_A_ROUND
COPIES = 2000

Player = Callable[[Callable[[], None], int, int], int]
"""Plays a game with that many seats and that seed, says when it is set up, and counts its decisions."""
Dealer = Callable[[int, int], tilehall.Match]
"""Starts a match with that many seats and that seed."""


def demonweb(seats: int, seed: int) -> tilehall.Match:
    decks = Random(seed).sample([deck.id for deck in demonweb_pack().half_decks], 2)
    return tilehall.new("demonweb", seed=seed, players=seats, half_decks=decks)


def skirmish(_seats: int, seed: int) -> tilehall.Match:
    decks = Random(seed).sample([deck.id for deck in skirmish_pack().decks], 2)
    return tilehall.new("skirmish", seed=seed, decks=decks)


def play_ours(deal: Dealer, is_set_up: Callable[[], None], seats: int, seed: int) -> int:
    match, choose = deal(seats, seed), Random(seed).choice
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


def play_rounds(engines: dict[str, Player], seats: int) -> dict[str, list[Tally]]:
    rounds = {name: [Tally() for _ in range(ROUNDS)] for name in engines}
    # An untimed game does each engine's imports and reads its data.
    for play in engines.values():
        Tally().add(play, seats, GAMES + 1)
    # The engines take turns, so that a busy machine slows all alike. catanatron reads a seed of 0 as none.
    for game in range(GAMES):
        for name, play in engines.items():
            rounds[name][game // GAMES_A_ROUND].add(play, seats, game + 1)
    return rounds


def total(rounds: list[Tally]) -> Tally:
    return Tally(*map(sum, zip(*map(astuple, rounds), strict=True)))


def row(seats: int, name: str, rounds: list[Tally], rival: list[Tally]) -> str:
    tally = total(rounds)
    ratios = [ours.rate / theirs.rate for ours, theirs in zip(rounds, rival, strict=True)]
    spread = "" if rounds is rival else f" ({min(ratios):.2f} to {max(ratios):.2f})"
    return (
        f"| {seats} | {name} | {tally.rate:,.0f} | {tally.rate / total(rival).rate:.2f}{spread} "
        f"| {GAMES / tally.seconds:.1f} | {tally.decisions / GAMES:,.0f} "
        f"| {1000 * tally.setting_up / GAMES:.1f} "
        f"| {tally.decisions / (tally.seconds - tally.setting_up):,.0f} |"
    )


def rows(seats: int, dealers: dict[str, Dealer]) -> list[str]:
    engines: dict[str, Player] = {name: partial(play_ours, deal) for name, deal in dealers.items()}
    rounds = play_rounds(engines | {"catanatron": play_catanatron}, seats)
    return [row(seats, name, own, rounds["catanatron"]) for name, own in rounds.items()]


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
    print(f"A ratio's range is over {ROUNDS} rounds of {GAMES_A_ROUND} games")
    print("| Players | Engine | Decisions/s | Ratio | Games/s | Decisions a game | Set-up ms | Without it |")
    print("|---" * 8 + "|")
    print(*rows(2, {"Demonweb": demonweb, "Skirmish": skirmish}), sep="\n", flush=True)
    print(*rows(4, {"Demonweb": demonweb}), sep="\n", flush=True)
    for seats in (2, 4):
        times = [copy_microseconds(mid_game(seats, seed)) for seed in range(10)]
        print(f"A Demonweb copy, {seats} players: median {median(times):.1f} µs, worst {max(times):.1f} µs")


if __name__ == "__main__":
    main()
