"""Has a bot make one decision in a worker. It gets only a seat's view, its actions and its own notes."""

import json
from functools import lru_cache, partial

from tilehall.core.game import Setup
from tilehall.core.json_text import to_text
from tilehall.core.registry import find_game
from tilehall.core.rng import Rng, secret_seed
from tilehall.core.suggestions import Answer, Question, consult
from tilehall.tables.jobs import JobKind, Jobs


async def ask_bot(jobs: Jobs, game: str, setup: bytes, question: Question, kind: JobKind) -> Answer:
    """`setup` is the match's set-up as JSON. Raises ValueError if the bot's action is not legal."""
    reply = await jobs.run(partial(_decide, game, setup), to_text(question).encode(), kind)
    answer = Answer(*json.loads(reply))
    if answer.action not in question.actions:
        raise ValueError(f"the bot chose {answer.action!r}, which is not legal")
    return answer


def _decide(game: str, setup: bytes, asked: bytes) -> str:
    question, rules, rng = Question(*json.loads(asked)), find_game(game), Rng(secret_seed())
    if question.level not in rules.bots():
        return json.dumps(Answer(rng.choice(question.actions), {}))
    return json.dumps(consult(rules, _read_setup(setup), question, rng))


@lru_cache(maxsize=16)
def _read_setup(setup: bytes) -> Setup:
    """Returns the same object each time, which lets a game keep what it has worked out from it."""
    return Setup(**json.loads(setup))
