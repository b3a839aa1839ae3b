"""A duel behind the `State` protocol: its actions, the view of each seat, and the snapshot that is stored."""

from collections.abc import Hashable, Sequence

from tilehall.core.actions import refusal
from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.events import Event, Json
from tilehall.core.game import State
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.rules import actions, turns
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.keys import key_of
from tilehall.games.skirmish.rules.public_json import read_public, read_side, write_public, write_side
from tilehall.games.skirmish.rules.resolver import Chooser, Resolver
from tilehall.games.skirmish.rules.wire import SideView, SkirmishView, Snapshot

SNAPSHOT_VERSION = 2


class DuelState(Duel, State):
    __slots__ = ()

    def legal_actions(self) -> Sequence[str]:
        if self._legal is None:
            self._legal = () if (seat := self.to_move) is None else tuple(actions.find_actions(self, seat))
        return self._legal

    def apply(self, action: str) -> list[Event]:
        if action in (self._legal or self.legal_actions()):
            return self.perform(action)
        # Only the ready-made decks can be listed, but any good code is a deck too.
        if self.is_dealt or not action.startswith("deck "):
            raise refusal(action, self.legal_actions(), "Skirmish", actions.VERBS, alike=2)
        try:
            return self.perform(action)
        except BadInput as error:
            raise IllegalAction(str(error)) from None

    def perform(self, action: str, choose: Chooser | None = None) -> list[Event]:
        """Plays an action without checking that it is legal, and returns its events."""
        self._legal = None
        events: list[Event] = []
        actions.perform(Resolver(self, events, choose), action)
        return events

    def perform_quietly(self, action: str) -> int:
        """The same, but it builds no events. It returns their number, which says how much work it was."""
        self._legal, resolver = None, Resolver(self)
        actions.perform(resolver, action)
        return resolver.told

    def advance(self, action: str) -> None:
        self.perform_quietly(action)

    def key(self) -> Hashable:
        return key_of(self)

    def view(self, seat: int | None) -> Json:
        view: SkirmishView = {
            **write_public(self, with_keywords=True),
            "seat": seat,
            "toMove": self.to_move,
            "hand": [] if seat is None else self.sides[seat].hand[:],
            "sides": [self._side_view(number, is_own=number == seat) for number in (0, 1)],
        }
        return dict(view)

    def _side_view(self, seat: int, *, is_own: bool) -> SideView:
        side = self.sides[seat]
        # A list stays closed until both are chosen, so that nobody builds a deck against it.
        deck = side.deck if self.is_dealt else []
        unseen = sorted(deck if is_own else deck + side.hand)
        return {**write_side(side), "handSize": len(side.hand), "deckSize": len(deck), "unseen": unseen}

    def snapshot(self) -> Json:
        snapshot: Snapshot = {
            "version": SNAPSHOT_VERSION,
            **write_public(self, with_keywords=False),
            "seed": str(self.rng.seed),
            "drawn": self.rng.drawn,
            "sides": [
                {**write_side(side), "deck": side.deck[:], "hand": side.hand[:]} for side in self.sides
            ],
        }
        return dict(snapshot)


def start_duel(content: Content, rng: Rng) -> DuelState:
    """A new duel. It is dealt at once, unless a seat has still to choose its deck."""
    duel = DuelState(content, rng.copy(), turns.undealt_sides(content.decks))
    if duel.is_dealt:
        turns.deal(Resolver(duel))
    return duel


def sample_duel(content: Content, view: SkirmishView, rng: Rng) -> DuelState:
    """Returns a duel that has this view, with the hidden cards shuffled by `rng`."""
    sides = []
    for seat, data in enumerate(view["sides"]):
        unseen = data["unseen"][:]
        rng.shuffle(unseen)
        hand = view["hand"] if seat == view["seat"] else unseen[data["deckSize"] :]
        sides.append(read_side(data, unseen[: data["deckSize"]], hand))
    duel = DuelState(content, Rng(rng.below(1 << 32)), sides)
    for side in sides:
        if side.faction and not duel.is_dealt:
            side.deck = content.pack.starters[side.faction].copies
    read_public(duel, view)
    return duel
