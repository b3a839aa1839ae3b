"""Plays one game of a Demonweb report, and notes what happened in it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated

from pydantic import Field

from tilehall.balance.demonweb.plan import COPIES, GIFTS, Plan, deal_game
from tilehall.balance.study import Count, ShareOfWin, seat_bots
from tilehall.content.models import ContentModel, Id
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.core.seeds import derive_seed
from tilehall.games.demonweb.content.maps.graph import region_of
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.state import DemonwebState

# Later cards are bought mostly for their points.
_EARLY_ROUNDS = 9


class SeatTally(ContentModel):
    score: Annotated[int, Field(gt=-(10**12), lt=10**12)]
    result: ShareOfWin
    gifts: Annotated[list[Count], Field(max_length=GIFTS)]
    """It is empty in an ordinary game."""
    start: Id
    """The tile that it started on."""
    nearest: list[Id]
    """The tiles to which no other seat started nearer."""


class GameTally(ContentModel):
    seats: list[SeatTally]
    """In the order of play."""
    rounds: Count
    tiles: dict[Id, tuple[Count, Count]]
    """For each tile on the map, how many of its sites were controlled at the end, and how many it has."""
    offers: list[tuple[Count, Count, Count]]
    """A card, the number of early turns in which it was recruited, and that in which it could have been."""


def play_game(plan: Plan, number: int) -> GameTally:
    match, numbers, gifts = deal_game(plan, number)
    state = match.start.copy()
    assert isinstance(state, DemonwebState)
    position = state.position
    designs = dict(zip(_for_sale(position.content.catalogue), numbers, strict=True))
    ids = {design: card for card, design in designs.items()}
    # They are extra copies, so the market is unchanged.
    for player, given in zip(position.players, gifts or (), strict=False):
        player.discard += [ids[design] for design in given] * COPIES
    dealt_starts = _shuffled_starts(match, state.copy(), plan.settings.bot) if gifts else {}

    bots = seat_bots(match.game, plan.settings.bot, match.setup, match.seed)
    starts: dict[int, str] = {}
    offers: dict[tuple[int, int, str], bool] = {}
    while (seat := state.to_move) is not None:
        actions = state.legal_actions()
        dealt = dealt_starts.get(seat, "")
        action = dealt if dealt in actions else bots[seat].choose(state.view(seat), actions)
        for offer in actions if position.round <= _EARLY_ROUNDS else ():
            if offer.startswith("recruit ") and (card := offer.split(" ")[1]) in designs:
                key = position.round, seat, card
                offers[key] = offers.get(key, False) or offer == action
        for event in state.apply(action):
            if event.kind == "deploy":
                starts.setdefault(event.data["seat"], event.data["at"])

    outcome, game_map = state.outcome, match.setup.content["map"]
    assert outcome is not None
    nearest = _nearest_tiles(game_map["adjacency"], [starts[seat] for seat in range(match.seats)])
    held = Counter(region_of(site) for player in state.view(None)["players"] for site in player["controls"])
    sites = Counter(region_of(name) for name, it in game_map["locations"].items() if it["points"])
    chances = Counter(card for _, _, card in offers)
    taken = Counter(card for (_, _, card), was_taken in offers.items() if was_taken)
    return GameTally(
        seats=[
            SeatTally(
                score=outcome.scores[seat],
                result=(seat in outcome.winners) / len(outcome.winners),
                gifts=gifts[seat] if gifts else [],
                start=region_of(starts[seat]),
                nearest=nearest[seat],
            )
            for seat in ((position.first + place) % match.seats for place in range(match.seats))
        ],
        rounds=position.round,
        tiles={tile: (held[tile], sites[tile]) for tile in map(region_of, game_map["locations"])},
        offers=[(designs[card], taken[card], count) for card, count in chances.items()],
    )


def _for_sale(catalogue: Catalogue) -> list[str]:
    """The ids in the pack's order, which tells apart cards of one name."""
    sold = {*catalogue.supply, *catalogue.market}
    return [card for card in catalogue.cards if card in sold]


def _shuffled_starts(match: Match, state: DemonwebState, level: str) -> dict[int, str]:
    """The bots pick starting sites as usual, and chance then decides who gets which."""
    bots, picked = seat_bots(match.game, level, match.setup, match.seed), list[str]()
    while len(picked) < match.seats and (seat := state.to_move) is not None:
        state.apply(action := bots[seat].choose(state.view(seat), state.legal_actions()))
        if action.startswith("start "):
            picked.append(action)
    Rng(derive_seed(match.seed, "starts")).shuffle(picked)
    return dict(enumerate(picked))


def _nearest_tiles(adjacency: dict[str, list[str]], starts: Sequence[str]) -> list[list[str]]:
    """For each start, the tiles whose locations no other start reaches in fewer steps on average."""
    distances = [_distances_to_tiles(adjacency, start) for start in starts]
    least = {tile: min(it[tile] for it in distances) for tile in distances[0]}
    return [[tile for tile, distance in own.items() if distance == least[tile]] for own in distances]


def _distances_to_tiles(adjacency: dict[str, list[str]], start: str) -> dict[str, float]:
    steps, queue = {start: 0}, [start]
    for location in queue:
        for other in adjacency[location]:
            if other not in steps:
                steps[other] = steps[location] + 1
                queue.append(other)
    by_tile = defaultdict(list)
    for location in adjacency:
        by_tile[region_of(location)].append(steps.get(location, len(adjacency)))
    return {tile: fmean(each) for tile, each in by_tile.items()}
