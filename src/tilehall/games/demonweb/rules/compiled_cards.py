"""Turns each effect of a match's cards into a rule that can resolve it."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tilehall.content.derived import per_model
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.content.effects import AnyEffect
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.effects import nesting, on_cards, on_map, on_players
from tilehall.games.demonweb.rules.effects.base import EffectRule, PendingEffects

_RULES: dict[str, type[EffectRule[Any]]] = {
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
    "may": nesting.May,
    "focus": nesting.Focus,
    "if": nesting.If,
    "endOfTurn": nesting.EndOfTurn,
}
"""The rule for each kind of effect, by the effect's `do`."""


class _CompiledCard:
    """The rules of one card's effects and reaction."""

    def __init__(self, card: Card, name: str) -> None:
        self.rules_by_path: dict[str, EffectRule[Any]] = {}
        self.effects = self.compile(card.effects, f"{name} effects")
        self.reaction = self.compile(card.reaction, f"{name} reaction")

    def register(self, rule: EffectRule[Any]) -> None:
        self.rules_by_path[rule.path] = rule

    def compile(self, effects: Sequence[AnyEffect], path: str) -> PendingEffects:
        """Makes the rules for a list of effects, with the first effect last."""
        rules = [_RULES[effect.do](effect, f"{path}.{index}", self) for index, effect in enumerate(effects)]
        return [(rule, 0) for rule in reversed(rules)]


_compiled_card = per_model(_CompiledCard)


class CompiledCards:
    """The rules of every card of a match. Matches with the same cards share one of these."""

    def __init__(self, pack: Pack) -> None:
        self.catalogue = Catalogue(pack)
        cards = {name: _compiled_card(card, name) for name, card in self.catalogue.cards.items()}
        self.effects = {name: card.effects for name, card in cards.items()}
        self.reactions = {name: card.reaction for name, card in cards.items()}
        self.rules_by_path = {
            path: rule for card in cards.values() for path, rule in card.rules_by_path.items()
        }


def compiled_cards_of(cards: Json) -> CompiledCards:
    return _compile(json.dumps(cards))


# Reading and compiling take as long as playing a game.
@lru_cache(maxsize=16)
def _compile(cards: str) -> CompiledCards:
    return CompiledCards(parse(Pack, json.loads(cards)))
