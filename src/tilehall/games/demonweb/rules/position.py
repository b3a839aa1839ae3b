"""Everything that changes in a game, as plain data."""

from typing import TYPE_CHECKING, Literal

from tilehall.core.events import Event, Json
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import COLOURS, HOUSES, NOBODY, NOWHERE, SPIES, TROOPS

if TYPE_CHECKING:
    from tilehall.games.demonweb.rules.effects.base import Line
    from tilehall.games.demonweb.rules.match_content import Content

Phase = Literal["setup", "main", "ending", "over"]


class Player:
    """A deck's top is its end. Hands are kept sorted, so that they say nothing of the order of drawing."""

    __slots__ = (
        "deck",
        "discard",
        "gems",
        "hand",
        "inner",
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
        self.inner: list[str] = []
        self.trophies = [0] * len(COLOURS)
        self.troops = TROOPS
        self.spies = SPIES
        self.gems = self.vp = 0
        self.owed_power = self.owed_influence = 0
        """What a triad pays at the start of the next turn."""

    def copy(self) -> "Player":
        twin = object.__new__(Player)
        twin.deck, twin.hand, twin.discard = self.deck[:], self.hand[:], self.discard[:]
        twin.inner, twin.trophies = self.inner[:], self.trophies[:]
        twin.troops, twin.spies, twin.gems, twin.vp = self.troops, self.spies, self.gems, self.vp
        twin.owed_power, twin.owed_influence = self.owed_power, self.owed_influence
        return twin


class Play:
    """A card that is being resolved: what is left to do, and what its earlier lines have bound."""

    __slots__ = (
        "attacker",
        "card",
        "deployed",
        "depth",
        "index",
        "kills",
        "picked",
        "seat",
        "site",
        "slot",
        "todo",
        "victim",
    )

    def __init__(self, card: str, seat: int, todo: "list[tuple[Line, int]]", index: int = NOWHERE) -> None:
        self.card = card
        self.seat = seat
        """Who decides. In a forced discard, it is the victim."""
        self.todo = todo
        """The next is last. With each line go its repeats left, or 0 before it has begun."""
        self.index = index
        """Its place among this turn's plays, which tells it from its twins."""
        self.site = self.slot = NOWHERE
        """A spy's site, and the market slot of a borrowed card."""
        self.victim = self.attacker = NOBODY
        self.deployed = self.kills = self.depth = 0
        self.picked = NOWHERE, NOBODY
        """The location or hall, and the colour, of a troop that waits for its destination."""

    def copy(self) -> "Play":
        twin = object.__new__(Play)
        twin.card, twin.seat, twin.todo, twin.index = self.card, self.seat, self.todo[:], self.index
        twin.site, twin.slot, twin.victim, twin.attacker = self.site, self.slot, self.victim, self.attacker
        twin.deployed, twin.kills, twin.depth, twin.picked = (
            self.deployed,
            self.kills,
            self.depth,
            self.picked,
        )
        return twin


class Turn:
    """What the active player has done so far."""

    __slots__ = (
        "buys_devoured",
        "delayed",
        "gone",
        "influence",
        "paid",
        "plays",
        "power",
        "stack",
        "took_gem",
    )

    def __init__(self) -> None:
        self.power = self.influence = 0
        self.plays: list[str] = []
        self.gone = 0
        """A bit for each play that is not in the play area. Focus still counts it."""
        self.paid = 0
        """The markers that have paid their influence."""
        self.took_gem = self.buys_devoured = False
        self.stack: list[Play] = []
        self.delayed: list[Play] = []
        """These wait unchanged, so copies of a turn share them."""

    def copy(self) -> "Turn":
        twin = object.__new__(Turn)
        twin.power, twin.influence, twin.gone, twin.paid = self.power, self.influence, self.gone, self.paid
        twin.took_gem, twin.buys_devoured = self.took_gem, self.buys_devoured
        twin.plays, twin.delayed = self.plays[:], self.delayed[:]
        twin.stack = [play.copy() for play in self.stack]
        return twin

    def play_area(self) -> list[str]:
        return [card for index, card in enumerate(self.plays) if not self.gone >> index & 1]

    def in_play(self, index: int) -> bool:
        return index != NOWHERE and not self.gone >> index & 1


class Table:
    __slots__ = (
        "active",
        "board",
        "content",
        "devoured",
        "ending",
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
    )

    def __init__(self, content: "Content", seats: int, rng: Rng) -> None:
        """A bare one, with nothing dealt."""
        self.content = content
        self.rng = rng
        self.board = Board(content.caverns)
        self.players = [Player() for _ in range(seats)]
        self.market: list[str | None] = []
        self.market_deck: list[str] = []
        self.supply: dict[str, int] = {}
        self.junk = 0
        self.devoured: list[str] = []
        self.phase: Phase = "setup"
        self.first = self.active = self.round = 0
        self.ending = ""
        """Why this is the last round, once it is."""
        self.turn = Turn()
        self.events: list[Event] = []
        """Those of the action being applied."""

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.content, twin.rng, twin.board = self.content, self.rng.copy(), self.board.copy()
        twin.players = [player.copy() for player in self.players]
        twin.market, twin.market_deck, twin.devoured = self.market[:], self.market_deck[:], self.devoured[:]
        twin.supply, twin.junk, twin.phase, twin.ending = (
            self.supply.copy(),
            self.junk,
            self.phase,
            self.ending,
        )
        twin.first, twin.active, twin.round = self.first, self.active, self.round
        twin.turn, twin.events = self.turn.copy(), []
        return twin

    def tell(self, kind: str, seat: int, deed: str, data: Json, reveals: bool = False) -> None:
        """Log what a player did. No event is a secret: a draw says only how many."""
        data["seat"] = seat
        self.events.append(Event(kind, f"{HOUSES[seat]} {deed}.", data, reveals))

    def others(self, seat: int) -> list[int]:
        """In turn order from the active player."""
        seats = len(self.players)
        return [other for step in range(seats) if (other := (self.active + step) % seats) != seat]

    def trigger_end(self, cause: str) -> None:
        if not self.ending:
            self.ending = cause
            self.events.append(Event("last-round", f"This is the last round, because {cause}.", {}))
