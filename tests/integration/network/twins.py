"""What a table would have told a viewer, had everything hidden from them been different.

A twin is the true state with another seed and counter, every deck in another order, and the other hand dealt
again. Whatever is exactly what a twin gives does not depend on a secret, however that might be encoded.
"""

import json
from contextlib import suppress
from functools import cache
from itertools import takewhile
from random import Random
from typing import NamedTuple

import tilehall
from tilehall.core.events import ASKS
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Answer

_HIDDEN = ("seed", "market", "own deck", "other hand")
_TRIES = 5


class Leak(AssertionError):
    pass


def same(told, expected, what):
    # JSON has no tuples.
    if told == expected or told == json.loads(json.dumps(expected, default=repr)):
        return
    if isinstance(told, dict) and isinstance(expected, dict):
        for key in {*told, *expected}:
            same(told.get(key, ...), expected.get(key, ...), f"{what}.{key}")
    raise Leak(f"{what}: {told!r:.400} and not {expected!r:.400}")


def shown(events, viewer):
    return [event.shown_to(viewer) for event in events]


class Moment(NamedTuple):
    """The table at one version, and the change that made it."""

    match: tilehall.Match
    state: object
    """Only ever copied, so that it remembers no legal actions for a twin to inherit."""
    line: tuple[int, ...]
    """The versions with the state before each of the match's steps, and this one."""
    kind: str = ""
    events: tuple = ()


class Twins:
    def __init__(self, record, changes):
        self._random = Random(1)
        match = tilehall.load({**record, "steps": [], "undone": [], "snapshot": record["start"]})
        self.game, self.setup = match.game, match.setup
        self.moments = [Moment(match.copy(), self.game.restore(self.setup, record["start"]), (0,))]
        for version, (kind, action) in enumerate(changes, 1):
            if kind == "suggest":
                events = match.note_suggestion(Answer(action, {}))
            else:
                events = match.play(action) if kind == "play" else getattr(match, kind)()
            line = self.moments[-1].line[: len(match.steps)]
            if kind == "undo":
                # The requests for suggestions that it reached past are now in the earlier position.
                stayed = len(list(takewhile(lambda step: step.action == ASKS, reversed(match.steps))))
                line = (*line[: len(line) - stayed], *[version] * stayed)
            line = (*line, version)
            state = self.game.restore(self.setup, match.snapshot())
            self.moments.append(Moment(match.copy(), state, line, kind, tuple(events)))
        assert match.snapshot() == record["snapshot"]
        self.state, self.idle_guides = cache(self._state), cache(self._idle_guides)

    def _twin(self, version, viewer, hidden=_HIDDEN):
        twin = self.moments[version].state.copy()
        position = getattr(twin, "position", twin)
        if "seed" in hidden:
            position.rng = Rng(self._random.getrandbits(128), self._random.randrange(1000))
        if "market" in hidden:
            self._random.shuffle(getattr(position, "market_deck", []))
        for seat, player in enumerate(getattr(position, "players", None) or position.sides):
            if ("own deck" if seat == viewer else "other hand") in hidden:
                held = 0 if seat == viewer else len(player.hand)
                cards = player.deck + player.hand[:held]
                self._random.shuffle(cards)
                player.deck, player.hand = cards[held:], sorted(cards[:held] + player.hand[held:])
        return twin

    def _state(self, version, viewer):
        twin, match = self._twin(version, viewer), self.moments[version].match
        deciding = viewer is not None and twin.to_move == viewer
        view, actions = twin.view(viewer), list(twin.legal_actions()) if deciding else []
        suggested = deciding and match.suggestion
        return {
            "game": self.game.name,
            "title": self.setup.title,
            "seat": viewer,
            "seats": [{"kind": "me"}, {"kind": "invite"}],
            "version": version,
            "toMove": twin.to_move,
            "view": view,
            "actions": actions,
            "guides": self.game.presentation.guides(self.setup, view, actions),
            "outcome": twin.outcome and twin.outcome.to_json(),
            "canUndo": match.can_undo and match.steps[-1].seat == viewer,
            "canRedo": match.can_redo and deciding,
            "canRestart": False,
            "clock": 0,
            "suggestion": self.game.suggestion(self.setup, view, suggested.action)._asdict()
            if suggested
            else None,
        }

    def _idle_guides(self, version, viewer):
        return self.game.presentation.guides(self.setup, self.state(version, viewer)["view"], [])

    def glance(self, version):
        glance = self.game.presentation.glance(self.setup, self._twin(version, None))
        conceded = self.moments[version].match.resigned
        text = "Ended by resignation" if conceded else glance.text
        return {"text": text, "done": glance.done, "assets": glance.assets}

    def display(self):
        return self.game.display(self.setup, self._twin(0, None).view(None))

    def refusal(self, version, viewer, action):
        try:
            self._twin(version, viewer).apply(action)
        except tilehall.IllegalAction as error:
            return str(error)
        raise Leak(f"{action!r} was refused because of something hidden")

    def check_events(self, viewer):
        """An action's events tell no more than the views before and after it.

        Returns the share of actions for which a twin with another hand came to the same view.
        """
        plays = [version for version, moment in enumerate(self.moments) if moment.kind == "play"]
        compared = 0
        for version in plays:
            # Focus shows a card from a hand, and leaves it there.
            if any(event.data.get("shown") for event in self.moments[version].events):
                continue
            if self._compare(version, viewer, _HIDDEN):
                compared += 1
            else:
                # The action turned something up. The rest is still hidden.
                compared += [self._compare(version, viewer, [part]) for part in _HIDDEN][-1]
        return compared / len(plays)

    def _compare(self, version, viewer, hidden):
        moment = self.moments[version]
        action = moment.match.steps[-1].action
        for _ in range(_TRIES):
            twin = self._twin(version - 1, viewer, hidden)
            with suppress(tilehall.IllegalAction):
                events = twin.apply(action)
                if twin.view(viewer) == self.state(version, viewer)["view"]:
                    if not any(event.data.get("shown") for event in events):
                        same(shown(moment.events, viewer), shown(events, viewer), f"the events of {action!r}")
                    return True
        return False
