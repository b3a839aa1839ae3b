"""Turns the tallies of many games of Demonweb into figures for each seat, half-deck, card and tile."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean

from tilehall.balance.demonweb.games import GameTally, SeatTally
from tilehall.balance.demonweb.plan import COPIES, Plan
from tilehall.balance.effects import Effect, Key, effects
from tilehall.core.events import Json
from tilehall.core.rates import Rate, rounded

_PLACES = "First", "Second", "Third", "Fourth"


def figures_of(plan: Plan, games: Sequence[GameTally]) -> Json:
    trials = [game for game in games if game.seats[0].gifts]
    per_cost = _effects(trials, lambda _, seat: {"cost": _cost(plan, seat)}, _place)
    return {
        "game": "demonweb",
        "games": len(games),
        "bot": plan.settings.bot,
        "seed": plan.settings.seed,
        "players": plan.players,
        "layout": plan.layout,
        "seatsOnly": plan.settings.seats_only,
        "trials": len(trials),
        "rounds": round(fmean(game.rounds for game in games), 1),
        "perCost": _effect_json(per_cost.get("cost")),
        "seats": _seat_rows(plan, [game for game in games if not game.seats[0].gifts]),
        "halfDecks": _half_deck_rows(plan, trials),
        "cards": _card_rows(plan, games, trials),
        "tiles": _tile_rows(plan, games, trials),
    }


def _effects(
    games: Sequence[GameTally],
    things: Callable[[int, SeatTally], Mapping[Key, float]],
    controls: Callable[[int, SeatTally], Mapping[str, float]],
    *,
    together: bool = False,
) -> dict[Key, Effect]:
    """Effects on the score. Both functions are given each seat, after its place in the order."""
    return effects(
        [[seat.score for seat in game.seats] for game in games],
        [[things(*it) for it in enumerate(game.seats)] for game in games],
        [[controls(*it) for it in enumerate(game.seats)] for game in games],
        together=together,
    )


def _given(seat: SeatTally) -> list[int]:
    return seat.gifts * COPIES


def _cost(plan: Plan, seat: SeatTally) -> int:
    return sum(plan.designs[card].card.cost for card in _given(seat))


def _place(place: int, _: SeatTally) -> dict[str, float]:
    return {_PLACES[place]: 1}


def _place_and_cost(plan: Plan, place: int, seat: SeatTally) -> dict[str, float]:
    return {**_place(place, seat), "cost": _cost(plan, seat)}


def _effect_json(effect: Effect | None) -> Json:
    if effect is None:
        return {"effect": None, "interval": None}
    value, margin = effect
    return {"effect": round(value, 2), "interval": [round(value - margin, 2), round(value + margin, 2)]}


def _seat_rows(plan: Plan, games: Sequence[GameTally]) -> list[Json]:
    leads = _effects(games, _place, lambda *_: {})
    return [
        {
            "id": place,
            "name": name,
            "games": len(games),
            **Rate(sum(game.seats[place].result for game in games), len(games)).to_json(),
            "lead": _effect_json(leads.get(name)),
        }
        for place, name in enumerate(_PLACES[: plan.players])
    ]


def _half_deck_rows(plan: Plan, games: Sequence[GameTally]) -> list[Json]:
    def decks(_: int, seat: SeatTally) -> Counter[str]:
        return Counter(deck.id for card in _given(seat) if (deck := plan.designs[card].half_deck))

    found = _effects(games, decks, partial(_place_and_cost, plan))
    given = Counter(deck for game in games for seat in game.seats for deck in decks(0, seat).elements())
    return [
        {"id": deck.id, "name": deck.title, "given": given[deck.id], **_effect_json(found.get(deck.id))}
        for deck in plan.pack.half_decks
    ]


def _card_rows(plan: Plan, games: Sequence[GameTally], trials: Sequence[GameTally]) -> list[Json]:
    def gifts(_: int, seat: SeatTally) -> Counter[int]:
        return Counter(_given(seat))

    found = _effects(trials, gifts, partial(_place_and_cost, plan), together=True)
    worths = _effects(trials, gifts, _place, together=True)
    given = Counter(card for game in games for seat in game.seats for card in _given(seat))
    taken, affordable = Counter[int](), Counter[int]()
    for card, times, chances in (offer for game in games for offer in game.offers):
        taken[card] += times
        affordable[card] += chances
    return [
        {
            "id": at,
            "name": card.name,
            "halfDeck": deck.id if deck else None,
            "cost": card.cost,
            "given": given[at],
            **_effect_json(found.get(at)),
            "worth": _effect_json(worths.get(at)),
            "affordable": affordable[at],
            "taken": rounded(taken[at] / affordable[at]) if affordable[at] else None,
        }
        for at, (card, deck) in enumerate(plan.designs)
    ]


def _tile_rows(plan: Plan, games: Sequence[GameTally], trials: Sequence[GameTally]) -> list[Json]:
    found = _effects(
        trials,
        lambda _, seat: dict.fromkeys(seat.nearest, 1),
        lambda place, seat: {**_place_and_cost(plan, place, seat), "tiles": len(seat.nearest)},
    )
    sites, starts = defaultdict(list), defaultdict(list)
    for game in games:
        for tile, counts in game.tiles.items():
            sites[tile].append(counts)
        for seat in game.seats:
            starts[seat.start].append(seat.result)
    static = plan.pack.static_map
    regions = [static.centre, *static.wings] if static and plan.layout is None else plan.pack.tiles
    rows = []
    for region in (it for it in regions if it.id in sites):
        held, total = map(sum, zip(*sites[region.id], strict=True))
        results = starts[region.id]
        rows.append(
            {
                "id": region.id,
                "name": region.region or region.id,
                "games": len(sites[region.id]),
                **_effect_json(found.get(region.id)),
                "held": rounded(held / total) if total else None,
                "starts": {"games": len(results), **Rate(sum(results), len(results)).to_json()},
            }
        )
    return rows
