"""Reports how often each card is recruited and each tile is held, and how that relates to winning."""

from collections import Counter
from collections.abc import Iterable, Iterator

from scripts.balance.tallies import Rates, replayed, share_of_win
from tilehall.arena.regression import marginal_gains
from tilehall.core.match import Match
from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.rules.constants import NOBODY
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.state import DemonwebState

# Later cards are bought mostly for their points, and by whoever is ahead.
_EARLY_ROUNDS = 9


class _Census:
    def __init__(self) -> None:
        self.wins, self.taken, self.occupied, self.starts = Rates(), Rates(), Rates(), Rates()
        self.cards: dict[str, Card] = {}
        self.recruits: list[Counter[str]] = []
        self.leads: list[float] = []

    def count(self, match: Match) -> None:
        assert match.outcome is not None
        tile_of = {name: it["hexId"] for name, it in match.setup.content["map"]["locations"].items()}
        chances, recruits = dict[tuple[int, int, str], bool](), Counter[str]()
        for state, step in replayed(match):
            assert isinstance(state, DemonwebState)
            position, (verb, *words) = state.position, step.action.split(" ")
            if verb == "start":
                site = position.board.map.ids[position.board.map.by_word[words[0]]]
                self.starts[tile_of[site]].append(share_of_win(match, step.seat))
            if position.round <= _EARLY_ROUNDS:
                for action in state.legal_actions():
                    if action.startswith("recruit"):
                        key = position.round, step.seat, action.split(" ")[1]
                        chances[key] = chances.get(key, False) or action == step.action
                if verb == "recruit":
                    recruits[words[0]] += -1 if step.seat else 1
        for (_, _, card), taken in chances.items():
            self.taken[card].append(taken)
        for at in bits_of(position.board.map.sites):
            self.occupied[tile_of[position.board.map.ids[at]]].append(position.board.controller(at) != NOBODY)
        self.cards |= position.content.catalogue.cards
        self.wins["moving first"].append(share_of_win(match, position.first))
        if match.seats == 2:
            self.recruits.append(recruits)
            self.leads.append(match.outcome.scores[0] - match.outcome.scores[1])


def report(matches: Iterable[Match]) -> Iterator[str]:
    census = _Census()
    for match in matches:
        census.count(match)
    yield f"moving first wins {census.wins.shown('moving first')}"
    yield f"\n{'card':16} cost  taken if affordable  lead for each, in VP (rounds 1 to {_EARLY_ROUNDS})"
    leads = marginal_gains(census.recruits, census.leads) if census.leads else {}
    for name in sorted(census.taken, key=lambda name: (census.cards[name].cost, name)):
        card, lead = census.cards[name], "{:+.0f} ± {:.0f}".format(*leads[name]) if name in leads else ""
        yield f"{card.name:16} {card.cost:4}  {census.taken.shown(name):19}  {lead}"
    yield f"\n{'tile':8} sites held at the end  a start there wins"
    for tile in sorted(census.occupied):
        yield f"{tile:8} {census.occupied.shown(tile):21}  {census.starts.shown(tile)}"
