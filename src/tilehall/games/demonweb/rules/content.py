"""A match's map and cards, made ready for the rules. It never changes, so all its states share it."""

from collections.abc import Sequence
from threading import Lock
from typing import Any

from pydantic import BaseModel

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.validation import parse
from tilehall.games.demonweb.packs.effects import AnyEffect
from tilehall.games.demonweb.packs.models import Pack
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.caverns import Caverns
from tilehall.games.demonweb.rules.lines import nesting, on_cards, on_map, on_players
from tilehall.games.demonweb.rules.lines.line import EffectLine, Line, Todo

_LINES: dict[str, type[EffectLine[Any]]] = {
    "gain": on_cards.Gain,
    "draw": on_cards.Draw,
    "deploy": on_map.Deploy,
    "assassinate": on_map.Assassinate,
    "supplant": on_map.Supplant,
    "move": on_map.Move,
    "return": on_map.Return,
    "placeSpy": on_map.PlaceSpy,
    "redeploy": on_map.Redeploy,
    "promote": on_cards.Promote,
    "devourMarket": on_cards.DevourMarket,
    "recruit": on_cards.Recruit,
    "giveJunk": on_players.GiveJunk,
    "forceDiscard": on_players.ForceDiscard,
    "dumpDeck": on_cards.DumpDeck,
    "borrow": on_cards.Borrow,
    "buyDevoured": on_cards.BuyDevoured,
    "putBack": on_cards.PutBack,
    "choose": nesting.Choose,
    "pay": nesting.Pay,
    "focus": nesting.Focus,
    "if": nesting.If,
    "endOfTurn": nesting.EndOfTurn,
}


class _Map(BaseModel):
    """What only the drawing reads. `Caverns` reads the rest."""

    format: int
    hexes: list[Json]
    sections: list[str]


class _Stored(BaseModel):
    map: _Map
    board: Json
    cards: Pack


class Content:
    def __init__(self, stored: Json) -> None:
        self.cards = Catalogue(parse(_Stored, stored).cards)
        self.caverns = Caverns(stored["map"])
        self.lines: dict[str, Line] = {}
        cards = self.cards.cards.items()
        self.effects = {name: self.compile(card.effects, f"{name} effects") for name, card in cards}
        self.reactions = {name: self.compile(card.reaction, f"{name} reaction") for name, card in cards}

    def enter(self, line: Line) -> None:
        self.lines[line.path] = line

    def compile(self, effects: Sequence[AnyEffect], path: str) -> Todo:
        lines = [_LINES[effect.do](effect, f"{path}.{index}", self) for index, effect in enumerate(effects)]
        return [(line, 0) for line in reversed(lines)]


_MOST_KEPT = 16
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
