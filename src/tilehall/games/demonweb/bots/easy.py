"""The `easy` bot, which plays every card and takes the action that looks best now, with no planning."""

from collections.abc import Sequence
from typing import cast

from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.games.demonweb.bots.card_features import card_features, rate
from tilehall.games.demonweb.bots.long_turns import CardLengths, TurnSoFar, may_play_more
from tilehall.games.demonweb.bots.map_values import MapValues
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules.constants import ASSASSINATE_COST, COLOUR_NUMBERS, RETURN_SPY_COST
from tilehall.games.demonweb.rules.effects.base import SKIP
from tilehall.games.demonweb.rules.effects.nesting import Choose
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.match_content import MatchContent, content_of
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.prompts import open_question
from tilehall.games.demonweb.rules.public_json import read_public
from tilehall.games.demonweb.rules.views import DemonwebView

# The rough value of one of each effect, in influence.
_RATES = {
    "assassinate": 2.8,
    "borrow": 3.0,
    "deploy": 1.0,
    "draw": 1.5,
    "placeSpy": 1.8,
    "promote": 1.8,
    "recruit": 3.0,
    "supplant": 3.8,
}
# These base scores order the main phase: play cards, spend gems, spend power, then recruit.
_PLAY, _GEM, _FIGHT, _RECRUIT = 4000, 3000, 2000, 1000


class EasyBot(Bot):
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        turn = TurnSoFar.read(self.notes, view)
        turn.note_decision(self.notes)
        return turn.action_to_end(actions) or self._best(view, actions)

    def _best(self, view: Json, actions: Sequence[str]) -> str:
        seen, content = cast(DemonwebView, view), content_of(self.setup)
        if prompt := seen["prompt"]:
            asking = content.rules_by_path[seen["turn"]["stack"][-1]["todo"][-1]["line"]].effect
            if isinstance(asking, e.May | e.Focus):
                return actions[0] if rate(card_features(asking.then)) >= 0 else SKIP
            actions = [action for action in actions if action not in prompt["idle"]] or actions
        if len(actions) == 1:
            return actions[0]
        scorer = _ActionScorer(content, read_public(content, seen, seen["players"], self.rng), seen)
        steps = (action for action in actions if action != DEPLOY_ALL)
        best = max(steps, key=lambda action: scorer.worth(action.split(" ")) + self.rng.below(100) / 1000)
        # A deploy for VP changes nothing on the map, so it would be the best action again and again.
        return DEPLOY_ALL if best == "deploy" and DEPLOY_ALL in actions else best


def _rate(effects: Sequence[e.AnyEffect]) -> float:
    total = 0.0
    for effect in effects:
        match effect:
            case e.Gain():
                total += 1.2 * effect.power + effect.influence + effect.vp
            case e.Choose():
                total += effect.times * max(map(_rate, effect.branches))
            case e.Pay() | e.Focus() | e.If():
                total += 0.7 * _rate(effect.then)
            case e.May():
                total += max(0, _rate(effect.then))
            case e.EndOfTurn():
                total += _rate(effect.then)
            case _:
                count = getattr(effect, "count", 1)
                total += _RATES.get(effect.do, 1.0) * (2 if count == "all" else count)
    return total


class _ActionScorer:
    """Scores each legal action. Skipping and ending the turn score 0."""

    def __init__(self, content: MatchContent, position: Position, view: DemonwebView) -> None:
        assert view["seat"] is not None
        self.catalogue, self.position, self.view, self.seat = content.catalogue, position, view, view["seat"]
        self.map_values = MapValues(position.board, self.seat)
        self._lengths = CardLengths(position, self.seat)

    def worth(self, words: list[str]) -> float:
        if words[0] in ("skip", "end"):
            return 0
        return self._answer(words) if self.view["prompt"] or words[0] == "start" else self._main(words)

    def _main(self, words: list[str]) -> float:
        match words:
            case ["play", _] | ["play-all"] if not may_play_more(self.position):
                return -1
            case ["play", card] if self._lengths.is_too_long(card):
                return -1
            case ["play", card] if card == self.catalogue.junk:
                # Putting junk back costs a card from the hand, so it is done only if there is a weak one.
                return (
                    _PLAY + 1
                    if any(self._value_of_keeping(other) < 1 for other in self.view["hand"] if other != card)
                    else -1
                )
            case ["play", card] if card not in self.catalogue.plain:
                draws = any(
                    effect.do == "draw" for effect in e.every_effect(self.catalogue.cards[card].effects)
                )
                return _PLAY + 2 + draws
            case ["play-all"]:
                return _PLAY
            case ["spend-gem", resource]:
                return _GEM + (
                    (resource == "influence") == (self.view["round"] < 9 and not self.view["ending"])
                )
            case ["take-gem", _]:
                return _FIGHT + (-_FIGHT - 1 if self.view["ending"] else 3)
            case ["deploy"]:
                return _FIGHT + 1
            case ["deploy", _]:
                return _FIGHT + self._answer(words)
            case ["assassinate", *_]:
                # Space is scarce, so a kill is worth more than the deploys that its power would buy.
                return _FIGHT + 1.6 * self._answer(words) / ASSASSINATE_COST
            case ["return-spy", *_]:
                return _FIGHT + self._answer(words) / RETURN_SPY_COST
            case ["recruit", *_]:
                worth = self._answer(words)
                return _RECRUIT + worth if worth > 0 else -1
        return -1

    def _value_of_keeping(self, card: str) -> float:
        """How much it would hurt to lose the card."""
        return -2 if card == self.catalogue.junk else self.catalogue.costs[card]

    def _answer(self, words: list[str]) -> float:
        verb, *rest = words
        if verb in ("recruit", "borrow", "promote", "devour", "discard"):
            return self._of_card(verb, *rest)
        if verb == "choose":
            rule = open_question(self.position)
            assert isinstance(rule, Choose)
            return _rate(rule.effect.branches[int(rest[0]) - 1]) + self.position.rng.below(100) / 100
        if verb == "target":
            return self.view["players"][COLOUR_NUMBERS[rest[0]]]["score"]["total"]
        if verb == "trophy":
            holder, colour = (COLOUR_NUMBERS[word] for word in rest)
            return -1 if holder == self.seat else 1 + 2 * (colour == self.seat) + 0.5 * (rest[1] == "neutral")
        if verb == "promote-top":
            return 1
        return self._of_piece(verb, self.position.board.map.by_word[rest[0]], rest[1:])

    def _of_card(self, verb: str, name: str, zone: str = "") -> float:
        card, late = self.catalogue.cards[name], bool(self.view["ending"])
        if verb == "recruit":
            return (
                card.deck_vp
                if late
                else card.cost + 0.1 * _rate(card.effects) - 0.6 * (name in self.catalogue.supply) - 1
            )
        if verb == "borrow":
            return 1 + _rate(card.effects)
        if verb == "promote":
            # Early on, promoting weak cards thins the deck. At the end only the points matter.
            return (
                1 + card.inner_vp - card.deck_vp if late else max(0.2, 5 - 0.7 * self._value_of_keeping(name))
            )
        if zone == "market":
            return 0.5
        if zone == "inner":
            return 2.5 - card.inner_vp
        if zone == "this":
            return 1 if late or self.view["round"] > 8 else self.position.rng.below(2) - 0.5
        return 3 - self._value_of_keeping(name) + 3 * bool(card.reaction and verb == "discard")

    def _of_piece(self, verb: str, at: int, rest: list[str]) -> float:
        map_values, prompt = self.map_values, self.view["prompt"]
        colour = COLOUR_NUMBERS[rest[0]] if rest else self.seat
        promise = 4 * bool(prompt and self.position.board.map.ids[at] in prompt["promising"])
        match verb:
            case "start":
                return map_values.start(at)
            case "deploy":
                return map_values.deploy(at)
            case "assassinate":
                return map_values.kill(at, colour)
            case "supplant":
                return map_values.supplant(at, colour)
            case "move" | "return-troop":
                return -1 if colour == self.seat else 0.2 + map_values.change(at, remove=colour)
            case "to":
                colour = self.position.turn.stack[-1].picked[1]
                near = self.position.board.presence(self.seat) >> at & 1
                return (
                    map_values.deploy(at) if colour == self.seat else map_values.change(at, add=colour) - near
                )
            case "return-spy":
                return -1 if colour == self.seat else map_values.return_spy(at)
            case "spy":
                return 0.5 + promise + map_values.spy(at)
        return 1 + promise - 0.1 * map_values.spy(at)
