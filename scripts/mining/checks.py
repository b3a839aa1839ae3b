"""What makes a position a poor puzzle."""

from collections.abc import Sequence

from scripts.mining.lines import best_line, obvious_line, shortened
from scripts.mining.positions import duel_from, match_from
from tilehall.core.events import Json
from tilehall.core.planning import Move
from tilehall.core.rng import Rng

_EASY_TRIES = 20


def bot_wins(position: Json, level: str, seed: int = 0) -> bool:
    match = match_from(position, seed)
    bot = match.game.bots()[level](match.setup, Rng(seed))
    while match.to_move == 0:
        match.play(bot.choose(match.view(0), match.legal_actions()))
    return match.outcome is not None and match.outcome.winners == [0]


def why_too_easy(position: Json) -> str | None:
    if not obvious_line(duel_from(position)).health:
        return "the obvious line wins"
    return "the easy bot wins" if any(bot_wins(position, "easy", it) for it in range(_EASY_TRIES)) else None


def shorter_solution(position: Json, solution: Sequence[str], width: int) -> Move | None:
    """One that a beam of that width finds. Finding none does not prove that there is none."""
    found = best_line(duel := duel_from(position), width)
    shorter = None if found.health else shortened(duel, found.actions)
    return shorter if shorter and len(shorter) < len(solution) else None
