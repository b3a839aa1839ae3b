"""A match's map and cards, made ready for the rules. It never changes, so all its states share it."""

from threading import Lock

from pydantic import BaseModel

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.validation import parse
from tilehall.games.demonweb.rules.caverns import Caverns
from tilehall.games.demonweb.rules.rulebook import rulebook_of


class _Map(BaseModel):
    """What only the drawing reads. `Caverns` reads the rest."""

    format: int
    hexes: list[Json]
    sections: list[str]


class _Stored(BaseModel):
    map: _Map
    board: Json
    cards: Json


class Content:
    def __init__(self, stored: Json) -> None:
        rulebook = rulebook_of(parse(_Stored, stored).cards)
        self.cards, self.lines = rulebook.cards, rulebook.lines
        self.effects, self.reactions = rulebook.effects, rulebook.reactions
        self.caverns = Caverns(stored["map"])


_MOST_KEPT = 64
# By identity, as hashing a set-up would cost more than a bot's sample. Holding the key keeps its id unique.
_recent: dict[int, tuple[Json, Content]] = {}
_lock = Lock()


def content_of(setup: Setup) -> Content:
    with _lock:
        key = id(setup.content)
        _recent[key] = _recent.pop(key) if key in _recent else (setup.content, Content(setup.content))
        if len(_recent) > _MOST_KEPT:
            del _recent[next(iter(_recent))]
        return _recent[key][1]
