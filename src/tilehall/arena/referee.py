"""Plays a run's games one at a time, and rules on forfeits."""

import json

from tilehall.arena.bot_process import BotProcess
from tilehall.arena.bot_runner import BotRunner, Fault
from tilehall.arena.entries import Entry
from tilehall.arena.plan import Plan
from tilehall.arena.played_game import Forfeit, PlayedGame
from tilehall.arena.tracebacks import describe_error
from tilehall.core.match import Match
from tilehall.core.registry import find_game
from tilehall.core.rng import Rng
from tilehall.core.seeds import derive_seed, game_seed

# These limits are counts, so that they fall on the same step on any machine. Real play is far below both.
MAX_TURN_DECISIONS = 1000
MAX_GAME_ACTIONS = 100_000


class Referee:
    """Holds one bot for each entry, and plays games between them."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._bots = [self._make_bot(entry) for entry in plan.entries]

    def _make_bot(self, entry: Entry) -> BotRunner | BotProcess:
        if entry.source:
            return BotProcess(entry.source, self._plan.time_limit)
        # A game's own level is trusted as the rules are, so it has no process and no time limit.
        return BotRunner(find_game(self._plan.factory.game).bots()[entry.name])

    def play(self, number: int) -> PlayedGame:
        """Plays the game with this number, counting from 1. An error in the rules leaves it unfinished."""
        plan = self._plan
        played = PlayedGame(number, plan.seating(number), turn_seconds=[[] for _ in plan.entries])
        match = None
        try:
            match = plan.factory.new_match(game_seed(plan.seed, plan.deal(number)))
            played.first = match.to_move
            self._play_out(match, played)
            played.outcome = match.outcome
        except Exception as error:
            # A fault in one deal or one card should not cost the rest of a long run.
            played.trouble = f"the game raised {describe_error(error)}"
        if match and plan.keeps_records:
            names = [plan.entries[entry].title for entry in played.seating]
            played.record = json.dumps({**match.record(), "players": names}).encode()
        return played

    def _play_out(self, match: Match, played: PlayedGame) -> None:
        bots = [self._bots[entry] for entry in played.seating]
        for seat, bot in enumerate(bots):
            bot.start_game(match.setup, derive_seed(match.seed, f"seat {seat}"))
        resigned_rng = Rng(derive_seed(match.seed, "stand-in"))
        last, turn_length = None, 0
        while (mover := match.to_move) is not None:
            if len(match.steps) >= MAX_GAME_ACTIONS:
                played.trouble = f"it was still going after {MAX_GAME_ACTIONS:,} actions"
                return
            last, turn_length = mover, turn_length + 1 if mover == last else 1
            if mover in match.resigned:
                match.play(resigned_rng.choice(match.legal_actions()))
                continue
            actions = tuple(match.legal_actions())
            action, seconds, lacks_files = bots[mover].decide(match.view(mover), actions)
            if turn_length == 1:
                played.turn_seconds[mover].append(0)
            played.turn_seconds[mover][-1] += seconds
            if turn_length > MAX_TURN_DECISIONS:
                action = Fault("stalled", f"made {MAX_TURN_DECISIONS:,} decisions without ending its turn")
            if isinstance(action, Fault):
                entry = played.seating[mover]
                played.forfeits.append(Forfeit(played.number, entry, mover, len(match.steps), *action))
                if lacks_files:
                    played.missing_files_forfeit = played.forfeits[-1]
                match.resign(mover)
            else:
                match.play(action)
