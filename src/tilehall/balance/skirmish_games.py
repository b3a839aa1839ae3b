"""Plays Skirmish's decks against each other, and notes what happened in each game."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from tilehall.arena.local import cores
from tilehall.arena.seeds import derive_seed, game_seed
from tilehall.core.errors import BadInput
from tilehall.core.game import Setup
from tilehall.core.processes import abandon, worker_pool
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.decks import find_deck
from tilehall.games.skirmish.content.match_content import stored_content
from tilehall.games.skirmish.content.pack import DeckList, Pack
from tilehall.games.skirmish.game import Skirmish
from tilehall.grid.square import Cell

# The opening hand and this many draws depend only on luck, so a link with winning shows cause.
_LUCKY_DRAWS = 3


class Plan(NamedTuple):
    pack: Pack
    decks: dict[str, DeckList]
    """By id, or by code for one that is not ready-made."""
    pairings: list[tuple[str, str]]
    """West's and East's deck in each game."""
    bot: str
    seed: int


class SeatFacts(NamedTuple):
    deck: str
    result: float
    """1 for a win, a half for a draw and 0 for a loss."""
    early: Counter[str]
    """The cards at the top of its deck as it was shuffled."""
    held: set[str]
    """The cards that it could have played at some time."""
    played: set[str]
    """Those that it did, and the tokens that it made."""
    tiles: set[Cell]


class GameFacts(NamedTuple):
    seats: list[SeatFacts]
    turns: int


def plan_games(pack: Pack, wanted: str, games: int, bot: str, seed: int) -> Plan:
    """Each pair of decks plays from both seats in turn. A short run meets every deck as early as it can."""
    if bot not in (levels := Skirmish().bots()):
        raise BadInput(f"there is no bot {quote(bot)}; {suggest(bot, levels)}")
    ready = {"all": list(pack.decks_by_id), "starters": [pack.starters[it.id].id for it in pack.factions]}
    names = ready.get(wanted) or list(dict.fromkeys(name.strip() for name in wanted.split(",")))
    decks = {name: find_deck(pack, name) for name in names}
    pairs = sorted(combinations(range(len(names)), 2), key=lambda pair: (pair[1] - pair[0], pair[0] % 2)) or [
        (0, 0)
    ]
    both_ways = [(names[a], names[b]) for pair in pairs for a, b in (pair, pair[::-1])]
    return Plan(pack, decks, [both_ways[number % len(both_ways)] for number in range(games)], bot, seed)


def play_games(plan: Plan, jobs: int | None, show_progress: Callable[[float], None]) -> list[GameFacts]:
    setups = {
        pair: Setup(2, "", {}, stored_content(plan.pack, [plan.decks[name] for name in pair], None, ()))
        for pair in set(plan.pairings)
    }
    seeds = [game_seed(plan.seed, number) for number in range(len(plan.pairings))]
    pool, played = worker_pool(min(len(seeds), jobs or cores())), []
    try:
        for facts in pool.map(
            partial(play_game, plan.bot), plan.pairings, map(setups.get, plan.pairings), seeds
        ).result():
            played.append(facts)
            show_progress(len(played) / len(seeds))
    finally:
        abandon(pool)
    return played


def play_game(level: str, decks: tuple[str, str], setup: Setup, seed: int) -> GameFacts:
    game = Skirmish()
    duel = game.start(setup, Rng(seed))
    bots = [game.bots()[level](setup, Rng(derive_seed(seed, f"bot {seat}"))) for seat in (0, 1)]
    seats = [
        SeatFacts(name, 0, Counter(side.hand + side.deck[-_LUCKY_DRAWS:]), set(), set(), set())
        for name, side in zip(decks, duel.sides, strict=True)
    ]
    while (seat := duel.to_move) is not None:
        actions = duel.legal_actions()
        seats[seat].held.update(action.split(" ")[1] for action in actions if action.startswith("play "))
        for kind, _, data, *_ in duel.apply(bots[seat].choose(duel.view(seat), actions)):
            if kind in ("summon", "spell", "relic"):
                seats[data["seat"]].played.add(data["card"])
            elif kind == "mana":
                seats[data["seat"]].tiles.add((data["at"][0], data["at"][1]))
    winners = duel.outcome.winners if duel.outcome else []
    return GameFacts(
        [it._replace(result=(seat in winners) / len(winners)) for seat, it in enumerate(seats)], duel.turn + 1
    )
