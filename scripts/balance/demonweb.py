"""Which cards are recruited, which tiles are fought for, and what comes of it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from scripts.balance.tallies import Rates, replayed, share_of_win
from tilehall.arena.regression import effects
from tilehall.core.match import Match
from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.rules.board_map import each
from tilehall.games.demonweb.rules.constants import NOBODY
from tilehall.games.demonweb.rules.state import DemonwebState

# Later cards are bought mostly for their points, and by whoever is ahead.
_EARLY_ROUNDS = 9


class _Census:
    def __init__(self) -> None:
        self.wins, self.taken, self.held, self.starts = Rates(), Rates(), Rates(), Rates()
        self.cards: dict[str, Card] = {}
        self.recruits: list[Counter[str]] = []
        self.leads: list[float] = []

    def count(self, match: Match) -> None:
        assert match.outcome is not None
        tile_of = {name: it["hexId"] for name, it in match.setup.content["map"]["locations"].items()}
        chances, recruits = dict[tuple[int, int, str], bool](), Counter[str]()
        for state, step in replayed(match):
            assert isinstance(state, DemonwebState)
            table, (verb, *words) = state.table, step.action.split(" ")
            if verb == "start":
                site = table.board.caverns.ids[table.board.caverns.by_word[words[0]]]
                self.starts[tile_of[site]].append(share_of_win(match, step.seat))
            if table.round <= _EARLY_ROUNDS:
                for action in state.legal_actions():
                    if action.startswith("recruit"):
                        key = table.round, step.seat, action.split(" ")[1]
                        chances[key] = chances.get(key, False) or action == step.action
                if verb == "recruit":
                    recruits[words[0]] += -1 if step.seat else 1
        for (_, _, card), taken in chances.items():
            self.taken[card].append(taken)
        for at in each(table.board.caverns.sites):
            self.held[tile_of[table.board.caverns.ids[at]]].append(table.board.controller(at) != NOBODY)
        self.cards |= table.content.cards.cards
        self.wins["moving first"].append(share_of_win(match, table.first))
        if match.seats == 2:
            self.recruits.append(recruits)
            self.leads.append(match.outcome.scores[0] - match.outcome.scores[1])


def report(matches: Iterable[Match]) -> Iterator[str]:
    census = _Census()
    for match in matches:
        census.count(match)
    yield f"moving first wins {census.wins.shown('moving first')}"
    yield f"\n{'card':16} cost  taken if affordable  lead for each, in VP (rounds 1 to {_EARLY_ROUNDS})"
    leads = effects(census.recruits, census.leads) if census.leads else {}
    for name in sorted(census.taken, key=lambda name: (census.cards[name].cost, name)):
        card, lead = census.cards[name], "{:+.0f} ± {:.0f}".format(*leads[name]) if name in leads else ""
        yield f"{card.name:16} {card.cost:4}  {census.taken.shown(name):19}  {lead}"
    yield f"\n{'tile':8} sites held at the end  a start there wins"
    for tile in sorted(census.held):
        yield f"{tile:8} {census.held.shown(tile):21}  {census.starts.shown(tile)}"
