"""What the server hands to its worker processes. Each takes bytes, which are cheap to send."""

import json
from functools import lru_cache

from pydantic_core import to_json

from tilehall.api import deal
from tilehall.core.errors import BadInput
from tilehall.core.game import Files, PictureRef, Setup
from tilehall.core.registry import find_game, find_tool
from tilehall.core.rng import Rng, secret_seed
from tilehall.core.suggestions import Answer, Question, consult
from tilehall.core.text import parse_json
from tilehall.pictures.picture import Picture


def read_picture(data: bytes) -> Picture:
    """Only workers import the decoders, which keeps the server quick to start."""
    from tilehall.pictures import reading

    return reading.read_picture(data)


def use_tool(name: str, body: bytes) -> bytes:
    """Reading and writing the JSON is part of it, since a pack or a drawing is large."""
    request = parse_json(body)
    if not isinstance(request, dict):
        raise BadInput("the body should be a JSON object")
    return to_json(find_tool(name)(request))


def deal_apart(game: str, options: bytes) -> bytes:
    """It returns the new match's record."""
    return json.dumps(deal(game, json.loads(options), _NoFiles()).record()).encode()


class _NoFiles(Files):
    def picture(self, name: str) -> PictureRef:
        raise BadInput("this game is played without a picture")


def ask_bot(game: str, setup: bytes, asked: bytes) -> str:
    """The question is a seat's view, its actions and the bot's own notes: all that it can know."""
    question, rules, rng = Question(*json.loads(asked)), find_game(game), Rng(secret_seed())
    if question.level not in rules.bots():
        return json.dumps(Answer(rng.choice(question.actions), {}))
    return json.dumps(consult(rules, _read_setup(setup), question, rng))


@lru_cache(maxsize=64)
def _read_setup(setup: bytes) -> Setup:
    """The same object each time, which lets a game keep what it has worked out from it."""
    return Setup(**json.loads(setup))
