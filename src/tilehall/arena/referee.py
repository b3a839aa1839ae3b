"""Plays a run's games one at a time, and rules on forfeits."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.arena.entrants import Entrant
from tilehall.arena.minds import Fault, Kind, Mind, describe
from tilehall.arena.plan import Plan, derive, game_seed
from tilehall.arena.players import Guest
from tilehall.core.game import Outcome
from tilehall.core.match import Match
from tilehall.core.registry import find_game
from tilehall.core.rng import Rng

# Counts and not times, so that they fall on the same step on any machine. Honest play is far below both.
LONGEST_TURN = 1000
LONGEST_GAME = 100_000


class Forfeit(NamedTuple):
    game: int
    entry: int
    seat: int
    step: int
    """How many steps the game's record has before the resignation."""
    kind: Kind
    cause: str


@dataclass(slots=True)
class Played:
    """One game. Lists are by seat."""

    number: int
    seating: list[int]
    first: int | None = None
    outcome: Outcome | None = None
    trouble: str | None = None
    """Why there is no outcome."""
    forfeits: list[Forfeit] = field(default_factory=list)
    turn_seconds: list[list[float]] = field(default_factory=list, compare=False, repr=False)
    record: bytes | None = field(default=None, compare=False, repr=False)
    lacking: Forfeit | None = field(default=None, compare=False, repr=False)
    """A forfeit for want of a module or file."""


class Referee:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._players = [self._player(entrant) for entrant in plan.entrants]

    def _player(self, entrant: Entrant) -> Mind | Guest:
        if entrant.source:
            return Guest(entrant.source, self._plan.time_limit)
        # A game's own level is trusted as the rules are, so it has no process and no time limit.
        return Mind(find_game(self._plan.dealer.game).bots()[entrant.name])

    def play(self, number: int) -> Played:
        plan = self._plan
        played = Played(number, plan.seating(number), turn_seconds=[[] for _ in plan.entrants])
        match = None
        try:
            match = plan.dealer.deal(game_seed(plan.seed, number))
            played.first = match.to_move
            self._play_out(match, played)
            played.outcome = match.outcome
        except Exception as error:
            # A fault in one deal or one card should not cost the rest of a long run.
            played.trouble = f"the game raised {describe(error)}"
        if match and plan.keeps_records:
            names = [plan.entrants[entry].title for entry in played.seating]
            played.record = json.dumps({**match.record(), "players": names}).encode()
        return played

    def _play_out(self, match: Match, played: Played) -> None:
        players = [self._players[entry] for entry in played.seating]
        for seat, player in enumerate(players):
            player.sit(match.setup, derive(match.seed, f"seat {seat}"))
        stand_in = Rng(derive(match.seed, "stand-in"))
        last, run = None, 0
        while (mover := match.to_move) is not None:
            if len(match.steps) >= LONGEST_GAME:
                played.trouble = f"it was still going after {LONGEST_GAME:,} actions"
                return
            last, run = mover, run + 1 if mover == last else 1
            if mover in match.resigned:
                match.play(stand_in.choice(match.legal_actions()))
                continue
            actions = tuple(match.legal_actions())
            action, seconds, lacks_files = players[mover].decide(match.view(mover), actions)
            if run == 1:
                played.turn_seconds[mover].append(0)
            played.turn_seconds[mover][-1] += seconds
            if run > LONGEST_TURN:
                action = Fault("stalled", f"made {LONGEST_TURN:,} decisions without ending its turn")
            if isinstance(action, Fault):
                entry = played.seating[mover]
                played.forfeits.append(Forfeit(played.number, entry, mover, len(match.steps), *action))
                if lacks_files:
                    played.lacking = played.forfeits[-1]
                match.resign(mover)
            else:
                match.play(action)
