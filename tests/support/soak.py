"""Plays many games of Demonweb, checking after every action that nothing has appeared or vanished.

Run it as `python -m tests.support.soak`. A game's seed is its number, so a failure can be played again.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, product

from rich.console import Console
from rich.progress import track

import tilehall
from tilehall.core.events import Event, Json
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS, NEUTRAL
from tilehall.games.demonweb.rules.piece_counts import count_fault, troops_of
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.demonweb.rules.turns import ROUND_CAP

# Many times what the longest game takes, so that a turn without end fails instead of hanging.
MOST_ACTIONS = 100_000


class BrokenRules(Exception):
    """The rules have gone wrong."""


class PieceCounter:
    """Checks a game's pieces after each action, allowing for the neutrals that a triad adds and
    spent gems.
    """

    def __init__(self, state: DemonwebState) -> None:
        self.state = state
        self.neutrals = troops_of(state.position, NEUTRAL)
        self.gems = self._gems()

    def _gems(self) -> int:
        position = self.state.position
        return position.board.gems.bit_count() + sum(player.gems for player in position.players)

    def check(self, events: Sequence[Event]) -> None:
        self.neutrals += sum(event.data["trophies"] for event in events if event.kind == "triad")
        self.gems -= sum(event.kind == "spend-gem" for event in events)
        if cause := self._fault():
            raise BrokenRules(cause)

    def _fault(self) -> str:
        state, position = self.state, self.state.position
        if troops_of(position, NEUTRAL) != self.neutrals:
            return f"there are not {self.neutrals} neutral troops"
        if self._gems() != self.gems:
            return f"there are not {self.gems} gems"
        counts = [position.turn.power, position.turn.influence, position.junk, *position.supply.values()]
        for player in position.players:
            counts += player.troops, player.spies, player.gems, *player.trophies
        if min(counts) < 0:
            return "something has been overspent"
        if (state.to_move is None) == bool(state.legal_actions()):
            return f"seat {state.to_move} is to move, with {len(state.legal_actions())} legal actions"
        return count_fault(position)


def checked_play(match: Match, levels: Sequence[str]) -> Iterator[DemonwebState]:
    """Plays the match from its start with a bot of each level, and yields the checked state after each
    action.
    """
    state = match.start.copy()
    assert isinstance(state, DemonwebState)
    rng, counter = Rng(-1 - match.seed), PieceCounter(state)
    bots = [match.game.bots()[level](match.setup, rng) for level in levels]
    for _ in range(MOST_ACTIONS):
        if (seat := state.to_move) is None:
            return
        # A view costs far more than an action, and random play does not look.
        view = {} if levels[seat] == "random" else state.view(seat)
        counter.check(state.apply(bots[seat].choose(view, state.legal_actions())))
        yield state
    raise BrokenRules(f"the game has not ended after {MOST_ACTIONS} actions")


def set_ups() -> list[Json]:
    """Every map with every pair of half-decks."""
    pack = shipped_pack()
    maps: list[Json] = [
        {"layout": layout, "experimental": experimental}
        for experimental, layout in product((False, True), pack.layouts)
    ]
    maps += [{"map_type": "static", "players": n} for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)]
    pairs = list(combinations([deck.id for deck in pack.half_decks], 2))
    # Both change from one game to the next, so that a short run is varied too.
    return [
        {**options, "half_decks": list(pairs[(number + shift) % len(pairs)])}
        for shift in range(len(pairs))
        for number, options in enumerate(maps)
    ]


def play(seed: int, options: Json, levels: Sequence[str]) -> tilehall.Outcome:
    """Plays one whole game. The levels repeat round the seats."""
    try:
        match = tilehall.new("demonweb", seed=seed, **options)
        *_, state = checked_play(match, [levels[seat % len(levels)] for seat in range(match.seats)])
        assert state.outcome is not None
        if state.outcome.reason == ROUND_CAP and "random" not in levels:
            raise BrokenRules("it reached the round cap")
    except Exception as error:
        game = f"seed {seed}, options {json.dumps(options)}, bots {' and '.join(levels)}"
        raise BrokenRules(f"{game}: {error!r}") from error
    return state.outcome


def _games(count: int, options: Sequence[Json], title: str) -> Iterator[tuple[int, Json]]:
    console = Console(stderr=True)
    seeds = track(range(count), title, console=console, transient=True, disable=not console.is_terminal)
    for seed, chosen in zip(seeds, cycle(options)):
        if not console.is_terminal and seed and not seed % 100:
            console.print(f"{title}: {seed} of {count}")
        yield seed, chosen


def soak(level: str, games: int) -> int:
    """Returns how many reached the round cap."""
    outcomes = (play(seed, options, [level]) for seed, options in _games(games, set_ups(), level))
    return sum(outcome.reason == ROUND_CAP for outcome in outcomes)


def duels(games: int) -> int:
    """Returns how many two-player games easy won outright against random, changing seats each game."""
    layouts = shipped_pack().layouts
    for_two = [one for one in set_ups() if (one.get("players") or layouts[one["layout"]].player_count) == 2]
    wins = 0
    for seed, options in _games(games, for_two, "easy against random"):
        levels = ["random", "easy"] if seed % 2 else ["easy", "random"]
        wins += play(seed, options, levels).winners == [seed % 2]
    return wins


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--random", type=int, default=1000, metavar="GAMES", help="of random play")
    parser.add_argument("--easy", type=int, default=300, metavar="GAMES", help="between easy bots")
    parser.add_argument("--duels", type=int, default=200, metavar="GAMES", help="of easy against random")
    asked = parser.parse_args(arguments)
    try:
        for level, games in (("random", asked.random), ("easy", asked.easy)):
            print(f"{level}: {games} games, {soak(level, games)} reached the round cap", flush=True)
        print(f"easy against random: {asked.duels} games, {duels(asked.duels)} won")
    except BrokenRules as failure:
        sys.exit(f"Failed with {failure}")


if __name__ == "__main__":
    main()
