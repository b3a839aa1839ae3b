"""A two-seat game with hidden cards, installed beside the real ones to test what they do not use.

A turn is any number of bids and then a pass or a draw. The better hand, less its bids, wins.
"""

from dataclasses import asdict, dataclass

from tilehall import BadInput, IllegalAction, Outcome
from tilehall.core.events import Event, Secret
from tilehall.core.game import Game, Setup, State

CARDS = range(1, 9)
TURNS = 6


@dataclass
class Round(State):
    deck: list
    hands: list
    bids: list
    turn: int = 0

    @property
    def to_move(self):
        return self.turn % 2 if self.turn < TURNS else None

    @property
    def outcome(self):
        if self.turn < TURNS:
            return None
        scores = [sum(hand) - bid for hand, bid in zip(self.hands, self.bids, strict=True)]
        return Outcome([seat for seat in (0, 1) if scores[seat] == max(scores)], scores, "out of turns")

    def legal_actions(self):
        return ("bid", "pass", "draw") if self.turn < TURNS else ()

    def apply(self, action):
        if action not in self.legal_actions():
            raise IllegalAction(f"{action!r} is not legal")
        seat = self.to_move
        if action == "bid":
            self.bids[seat] += 1
            return [Event("bid", f"Seat {seat} bid.", {})]
        self.turn += 1
        if action == "pass":
            return [Event("pass", f"Seat {seat} passed.", {})]
        card = self.deck.pop()
        self.hands[seat].append(card)
        secret = Secret(seat, f"You drew {card}.", {"card": card})
        return [Event("draw", f"Seat {seat} drew.", {}, reveals=True, secret=secret)]

    def view(self, seat):
        hand = [] if seat is None else list(self.hands[seat])
        sizes = [len(hand) for hand in self.hands]
        return {"seat": seat, "hand": hand, "sizes": sizes, "bids": list(self.bids), "turn": self.turn}

    def copy(self):
        return Round(**asdict(self))

    def snapshot(self):
        return {"version": 1, "round": asdict(self)}


class Whispers(Game):
    name = "whispers"
    title = "Whispers"
    blurb = "Draw in secret."
    rules_version = 1

    def setup(self, options, files, rng):
        if options:
            raise BadInput(f"there is no option {next(iter(options))!r}")
        return Setup(2, "Whispers for two", {})

    def start(self, setup, rng):
        deck = list(CARDS)
        rng.shuffle(deck)
        return Round(deck, [[], []], [0, 0])

    def display(self, setup, start):
        return {"secrets": True}

    def restore(self, setup, snapshot):
        return Round(**snapshot["round"]).copy()

    def sample(self, setup, view, rng):
        deck = [card for card in CARDS if card not in view["hand"]]
        rng.shuffle(deck)
        hands = [
            list(view["hand"]) if seat == view["seat"] else [deck.pop() for _ in range(size)]
            for seat, size in enumerate(view["sizes"])
        ]
        return Round(deck, hands, list(view["bids"]), view["turn"])
