"""Everything that changes in a game, as plain data."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeVarTuple

from tilehall.core.events import Event
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import COLOURS, NOBODY, NOWHERE, SPIES, TROOPS

if TYPE_CHECKING:
    from tilehall.games.demonweb.rules.effects.base import PendingEffects
    from tilehall.games.demonweb.rules.match_content import MatchContent

Phase = Literal["setup", "main", "ending", "over"]
Facts = TypeVarTuple("Facts")


class Player:
    """One player's piles and pieces.

    The top of the deck is its last card. The hand is kept sorted, so it does not show the order of drawing.
    """

    __slots__ = (
        "deck",
        "discard",
        "gems",
        "hand",
        "inner_circle",
        "owed_influence",
        "owed_power",
        "spies",
        "troops",
        "trophies",
        "vp",
    )

    def __init__(self) -> None:
        self.deck: list[str] = []
        self.hand: list[str] = []
        self.discard: list[str] = []
        self.inner_circle: list[str] = []
        self.trophies = [0] * len(COLOURS)
        self.troops = TROOPS
        self.spies = SPIES
        self.gems = self.vp = 0
        self.owed_power = self.owed_influence = 0
        """The power and influence that a triad pays at the start of the next turn."""

    def copy(self) -> "Player":
        copied = object.__new__(Player)
        copied.deck, copied.hand, copied.discard = self.deck[:], self.hand[:], self.discard[:]
        copied.inner_circle, copied.trophies = self.inner_circle[:], self.trophies[:]
        copied.troops, copied.spies, copied.gems, copied.vp = self.troops, self.spies, self.gems, self.vp
        copied.owed_power, copied.owed_influence = self.owed_power, self.owed_influence
        return copied


class CardPlay:
    """A card that is being resolved: its remaining effects, and what its earlier ones did.

    The remaining effects are a list in the position, so a game can be saved in the middle of a card.
    """

    __slots__ = (
        "attacker",
        "card",
        "deployed",
        "depth",
        "hall",
        "has_left",
        "index",
        "kills",
        "pending",
        "picked",
        "seat",
        "site",
        "slot",
        "victim",
    )

    def __init__(self, card: str, seat: int, pending: "PendingEffects", index: int = NOWHERE) -> None:
        self.card = card
        self.seat = seat
        """The seat that answers its questions. In a forced discard, that is the victim."""
        self.pending = pending
        """The remaining effects, with the next one last."""
        self.index = index
        """Its index in `Turn.plays`, which tells it from other copies of the card."""
        self.site = self.slot = NOWHERE
        """The site of the spy last placed or taken back, and the market slot of a borrowed card."""
        self.victim = self.attacker = NOBODY
        """The owner of the troop last killed, and the seat that forced this card's discard."""
        self.deployed = self.kills = self.depth = 0
        """The locations just deployed to, the troops killed, and how many plays this one is inside."""
        self.picked = NOWHERE, NOBODY
        """A troop that awaits its destination: its location or the seat that holds it, and its colour."""
        self.hall = NOBODY
        """The seat whose trophy was last redeployed."""
        self.has_left = False
        """Whether a borrowed or reacting card has been moved, so that "this card" cannot mean a copy."""

    @property
    def is_from_inner_circle(self) -> bool:
        """Whether the card was borrowed from the inner circle, and has not devoured itself."""
        return bool(self.depth) and self.index != NOWHERE and self.slot == NOWHERE and not self.has_left

    def copy(self) -> "CardPlay":
        copied = object.__new__(CardPlay)
        copied.card, copied.seat, copied.pending, copied.index = (
            self.card,
            self.seat,
            self.pending[:],
            self.index,
        )
        copied.site, copied.slot, copied.victim, copied.attacker = (
            self.site,
            self.slot,
            self.victim,
            self.attacker,
        )
        copied.deployed, copied.kills, copied.depth, copied.picked = (
            self.deployed,
            self.kills,
            self.depth,
            self.picked,
        )
        copied.hall, copied.has_left = self.hall, self.has_left
        return copied


class Turn:
    """What the active player has done so far."""

    __slots__ = (
        "buys_devoured",
        "delayed",
        "influence",
        "paid_markers",
        "plays",
        "power",
        "removed",
        "stack",
        "took_gem",
    )

    def __init__(self) -> None:
        self.power = self.influence = 0
        self.plays: list[str] = []
        self.removed = 0
        """A mask of the plays that are no longer in the play area. They still count for focus."""
        self.paid_markers = 0
        """The sites whose markers have paid their influence this turn."""
        self.took_gem = self.buys_devoured = False
        self.stack: list[CardPlay] = []
        """The cards that are resolving, with the innermost last."""
        self.delayed: list[CardPlay] = []
        """The effects that wait for the end of the turn.

        They do not change, so copies of a turn share them.
        """

    def copy(self) -> "Turn":
        copied = object.__new__(Turn)
        copied.power, copied.influence, copied.removed, copied.paid_markers = (
            self.power,
            self.influence,
            self.removed,
            self.paid_markers,
        )
        copied.took_gem, copied.buys_devoured = self.took_gem, self.buys_devoured
        copied.plays, copied.delayed = self.plays[:], self.delayed[:]
        copied.stack = [play.copy() for play in self.stack]
        return copied

    def play_area(self) -> list[str]:
        if not self.removed:
            return self.plays[:]
        return [card for index, card in enumerate(self.plays) if not self.removed >> index & 1]

    def in_play(self, index: int) -> bool:
        return index != NOWHERE and not self.removed >> index & 1


class Position:
    """Where every card and piece is, and whose turn it is."""

    __slots__ = (
        "active",
        "board",
        "content",
        "devoured",
        "end_reason",
        "events",
        "first",
        "junk",
        "market",
        "market_deck",
        "phase",
        "players",
        "rng",
        "round",
        "supply",
        "turn",
        "untold",
    )

    def __init__(self, content: "MatchContent", seats: int, rng: Rng) -> None:
        """Makes a position with nothing dealt."""
        self.content = content
        self.rng = rng
        self.board = Board(content.map)
        self.players = [Player() for _ in range(seats)]
        self.market: list[str | None] = []
        self.market_deck: list[str] = []
        self.supply: dict[str, int] = {}
        self.junk = 0
        self.devoured: list[str] = []
        self.phase: Phase = "setup"
        self.first = self.active = self.round = 0
        self.end_reason = ""
        """Why this is the last round. It is empty until then."""
        self.turn = Turn()
        self.events: list[Event] | None = None
        """The events of the action that is being applied. It is None when nobody will read them."""
        self.untold: list[Callable[..., Event]] = []
        """While `events` is None, the functions that would build them. A search's work meter reads it."""

    def copy(self) -> "Position":
        copied = object.__new__(Position)
        copied.content, copied.rng, copied.board = self.content, self.rng.copy(), self.board.copy()
        copied.players = [player.copy() for player in self.players]
        copied.market, copied.market_deck, copied.devoured = (
            self.market[:],
            self.market_deck[:],
            self.devoured[:],
        )
        copied.supply, copied.junk, copied.phase, copied.end_reason = (
            self.supply.copy(),
            self.junk,
            self.phase,
            self.end_reason,
        )
        copied.first, copied.active, copied.round = self.first, self.active, self.round
        copied.turn, copied.events, copied.untold = self.turn.copy(), None, []
        return copied

    def log(self, tell: Callable[["Position", *Facts], Event], *facts: *Facts) -> None:
        """Adds the event that `tell` builds from this position and the facts, if events are wanted."""
        if self.events is None:
            self.untold.append(tell)
        else:
            self.events.append(tell(self, *facts))

    def opponents_of(self, seat: int) -> list[int]:
        """The other seats, in turn order from the active player."""
        seats = len(self.players)
        return [other for step in range(seats) if (other := (self.active + step) % seats) != seat]

    def trigger_end(self, cause: str) -> None:
        """Makes this the last round, unless it already is."""
        if not self.end_reason:
            self.end_reason = cause
            self.log(Position._tell_last_round)

    def _tell_last_round(self) -> Event:
        return Event("last-round", f"This is the last round, because {self.end_reason}.", {})
