"""Suggested moves: what a bot is asked, and how the log keeps its answer from the other seats."""

import json
from collections.abc import Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

from tilehall.core.events import Event, Json, Secret
from tilehall.core.rng import Rng

if TYPE_CHECKING:
    from tilehall.core.game import Game, Setup


class Suggestion(NamedTuple):
    action: str
    text: str
    """The action in a player's words."""
    marks: Json
    """What a client needs to point it out, if the action itself is not enough."""


class Question(NamedTuple):
    """All that a bot is given for one decision. It is JSON-ready, so another process can answer it."""

    level: str
    view: Json
    actions: Sequence[str]
    notes: Json


class Answer(NamedTuple):
    action: str
    notes: Json
    """The bot's notes for its next question, if this action is played."""


def consult(game: "Game", setup: "Setup", question: Question, rng: Rng) -> Answer:
    """Makes a bot of the question's level, and has it choose."""
    bot = game.bots()[question.level](setup, rng)
    bot.notes = question.notes
    return Answer(bot.choose(question.view, question.actions), bot.notes)


def hash_of_view(view: Json) -> str:
    """Identifies a position by what the seat can see, and by nothing else."""
    return blake2b(json.dumps(view, sort_keys=True).encode(), digest_size=12).hexdigest()


def suggestion_event(seat: int, title: str, answered: Json) -> Event:
    """An action can name a card in the hand, so only the asker's copy of the event has the answer."""
    text, data = f"{title} asked for a suggestion.", {"seat": seat}
    return Event("suggestion", text, data, secret=Secret(seat, text, {**data, **answered}))


def stored_answer(events: Sequence[Event]) -> Json:
    """The `position` and `action` in a suggestion's event, or nothing if they are damaged."""
    kept = events[0].secret.data if events and events[0].secret else {}
    answered = {key: kept.get(key) for key in ("position", "action")}
    return answered if all(isinstance(value, str) for value in answered.values()) else {}
