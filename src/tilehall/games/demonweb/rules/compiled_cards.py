"""A match's cards as lines that can be resolved. Matches with the same cards share them."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.effects import AnyEffect
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.effects import nesting, on_cards, on_map, on_players
from tilehall.games.demonweb.rules.effects.base import EffectLine, Line, Todo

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


class Rulebook:
    def __init__(self, pack: Pack) -> None:
        self.cards = Catalogue(pack)
        self.lines: dict[str, Line] = {}
        cards = self.cards.cards.items()
        self.effects = {name: self.compile(card.effects, f"{name} effects") for name, card in cards}
        self.reactions = {name: self.compile(card.reaction, f"{name} reaction") for name, card in cards}

    def enter(self, line: Line) -> None:
        self.lines[line.path] = line

    def compile(self, effects: Sequence[AnyEffect], path: str) -> Todo:
        lines = [_LINES[effect.do](effect, f"{path}.{index}", self) for index, effect in enumerate(effects)]
        return [(line, 0) for line in reversed(lines)]


def rulebook_of(cards: Json) -> Rulebook:
    return _rulebook(json.dumps(cards))


# Making one costs as much as playing half a game.
@lru_cache(maxsize=16)
def _rulebook(cards: str) -> Rulebook:
    return Rulebook(parse(Pack, json.loads(cards)))
