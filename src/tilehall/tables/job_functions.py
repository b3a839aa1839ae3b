"""What the server hands to its worker processes. Each takes bytes, which are cheap to send."""

import json
from functools import lru_cache

from pydantic_core import to_json

from tilehall.api import deal
from tilehall.core.errors import BadInput
from tilehall.core.game import Files, PictureRef, Setup
from tilehall.core.json_text import parse_json, to_text
from tilehall.core.match import Match
from tilehall.core.registry import find_game, find_tool
from tilehall.core.rng import Rng, secret_seed
from tilehall.core.suggestions import Answer, Question, consult
from tilehall.pictures.gallery import GALLERY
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


class PictureWanted(Exception):
    """A deal needs the uploaded picture that this names, and must be started again with it."""


class _KnownPictures(Files):
    """Options name pictures by id here, so no request can make the server open a path."""

    def __init__(self, pictures: dict[str, PictureRef]) -> None:
        self._pictures = {**GALLERY, **pictures}

    def picture(self, name: str) -> PictureRef:
        if name not in self._pictures:
            raise PictureWanted(name)
        return self._pictures[name]


def deal_record(game: str, pictures: dict[str, PictureRef], options: bytes) -> bytes:
    return to_text(deal(game, json.loads(options), _KnownPictures(pictures)).record()).encode()


def deal_display(game: str, pictures: dict[str, PictureRef], options: bytes) -> bytes:
    return to_text(deal(game, json.loads(options), _KnownPictures(pictures)).display()).encode()


def deal_again(game: str, setup: bytes) -> bytes:
    """The record of a new match with that set-up."""
    rules, same, rng = find_game(game), _read_setup(setup), Rng(secret_seed())
    return to_text(Match(rules, same, rng.seed, rules.start(same, rng)).record()).encode()


def ask_bot(game: str, setup: bytes, asked: bytes) -> str:
    """The question is a seat's view, its actions and the bot's own notes: all that it can know."""
    question, rules, rng = Question(*json.loads(asked)), find_game(game), Rng(secret_seed())
    if question.level not in rules.bots():
        return json.dumps(Answer(rng.choice(question.actions), {}))
    return json.dumps(consult(rules, _read_setup(setup), question, rng))


@lru_cache(maxsize=16)
def _read_setup(setup: bytes) -> Setup:
    """The same object each time, which lets a game keep what it has worked out from it."""
    return Setup(**json.loads(setup))
