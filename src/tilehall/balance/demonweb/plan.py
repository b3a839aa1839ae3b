"""Checks the settings of a Demonweb report, and deals each of its games."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, islice
from typing import Annotated, NamedTuple

from pydantic import Field

from tilehall.api import new
from tilehall.balance.study import CommonSettings, check_level
from tilehall.content.models import Id
from tilehall.core.errors import BadInput
from tilehall.core.match import Match
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.core.seeds import derive_seed, game_seed
from tilehall.core.validation import COMMAS, Whole
from tilehall.games.demonweb.content.cards import Card, HalfDeck
from tilehall.games.demonweb.content.map_models import MAX_TILES
from tilehall.games.demonweb.content.maps.making import DEFAULT_PLAYERS, layout_for
from tilehall.games.demonweb.content.maps.pools import pools_of
from tilehall.games.demonweb.content.maps.tile_matching import shortage
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.game import Demonweb
from tilehall.games.demonweb.mapmaker import MapType
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS

GIFTS = 2
"""How many kinds of card each player is given in a trial."""
COPIES = 3
"""A few cards in several copies stand out from the noise better than many single cards."""
# A trial changes what moving first is worth, so one game in this many is ordinary, to measure the seats.
_ORDINARY_EVERY = 4
_SLOTS_TRIED = 3

_Ids = Annotated[list[Id], Field(max_length=MAX_TILES), COMMAS]


class Settings(CommonSettings):
    half_decks: _Ids | None = None
    """Two or more, or only `all`."""
    players: Annotated[Whole, Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] | None = None
    layout: Id | None = None
    map_type: MapType = "demonweb"
    experimental: bool = False
    tiles: _Ids = Field(default=[])
    """Each map gets one of these, in turn."""
    seats_only: bool = False
    """Every game is an ordinary one."""


class Design(NamedTuple):
    card: Card
    half_deck: HalfDeck | None
    """None for a supply card."""


class Plan(NamedTuple):
    pack: Pack
    """It has only the half-decks that are played."""
    settings: Settings
    players: int
    layout: str | None
    designs: list[Design]
    """The cards that are for sale. A tally names a card by its place here."""


class Deal(NamedTuple):
    match: Match
    designs: list[int]
    """The cards that are for sale in this match, in the pack's order."""
    gifts: list[list[int]] | None
    """Each seat's, in a trial. It is None in an ordinary game."""


def make_plan(pack: Pack, settings: Settings) -> Plan:
    check_level(Demonweb(), settings.bot)
    decks = _half_decks(pack, settings.half_decks)
    designs = [Design(card, None) for card in pack.supply_cards]
    designs += [Design(card, deck) for deck in decks for card in deck.cards]
    if settings.map_type == "static":
        if settings.layout or settings.tiles:
            raise BadInput(
                "a layout and tiles are for drawing hex maps, so they do not go with the static map"
            )
        layout, players = None, settings.players or DEFAULT_PLAYERS
    else:
        layout = settings.layout or layout_for(pack, settings.players)
        _check_among([layout], pack.layouts, "there is no layout")
        players = pack.layouts[layout].player_count
        if settings.players not in (None, players):
            raise BadInput(f"the layout {quote(layout)} is for {players} players, not {settings.players}")
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise BadInput(f"the layout {quote(layout)} is for {players}, and a game seats 2 to 4")
        drawable = drawable_tiles(pack, layout, experimental=settings.experimental)
        _check_among(settings.tiles, drawable, f"the layout {quote(layout)} cannot draw the tile")
    return Plan(pack.model_copy(update={"half_decks": decks}), settings, players, layout, designs)


def _half_decks(pack: Pack, wanted: Sequence[str] | None) -> list[HalfDeck]:
    if wanted is None:
        return pack.half_decks[:2]
    if wanted == ["all"]:
        return pack.half_decks
    _check_among(wanted, [deck.id for deck in pack.half_decks], "there is no half-deck")
    if len(set(wanted)) < 2:
        raise BadInput("name at least two different half-decks")
    return [deck for deck in pack.half_decks if deck.id in wanted]


def _check_among(names: Sequence[str], known: Collection[str], complaint: str) -> None:
    for name in names:
        if name not in known:
            raise BadInput(f"{complaint} {quote(name)}; {suggest(name, known)}")


def drawable_tiles(pack: Pack, layout: str, *, experimental: bool) -> list[str]:
    try:
        pools = pools_of(pack, pack.layouts[layout], experimental=experimental)
    except BadInput as error:
        raise BadInput(f"layout {quote(layout)}: {error}") from None
    return list(dict.fromkeys(tile for pool in pools.values() for tile in pool))


def deal_game(plan: Plan, number: int) -> Deal:
    """Trials and ordinary games each go through the pairings of half-decks, and the tiles, in turn."""
    settings, seed = plan.settings, game_seed(plan.settings.seed, number)
    group, place = (number, 0) if settings.seats_only else divmod(number, _ORDINARY_EVERY)
    turn = number - group - 1 if place else group
    pairs = list(combinations((deck.id for deck in plan.pack.half_decks), 2))
    Rng(derive_seed(settings.seed, "pairs")).shuffle(pairs)
    pair = pairs[turn % len(pairs)]
    designs = [at for at, it in enumerate(plan.designs) if not it.half_deck or it.half_deck.id in pair]
    tile = settings.tiles[turn % len(settings.tiles)] if settings.tiles else None
    match = _new_match(plan, seed, list(pair), tile)
    if not place:
        return Deal(match, designs, None)
    first, of_pair = turn // len(pairs) * plan.players * GIFTS, derive_seed(settings.seed, f"gifts {pair}")
    gifts = [_gift(designs, of_pair, first + at) for at in range(plan.players * GIFTS)]
    return Deal(match, designs, [gifts[seat :: plan.players] for seat in range(plan.players)])


def _gift(designs: Sequence[int], seed: int, number: int) -> int:
    """Gifts are dealt from a shuffled list of all the cards, so that each is given equally often."""
    shuffles, place = divmod(number, len(designs))
    Rng(derive_seed(seed, str(shuffles))).shuffle(shuffled := list(designs))
    return shuffled[place]


def _new_match(plan: Plan, seed: int, half_decks: list[str], tile: str | None) -> Match:
    """The map has the tile, unless no slot for it gives a map that is joined up."""
    options = {"players": plan.players, "layout": plan.layout, "map_type": plan.settings.map_type}
    deal = partial(new, "demonweb", seed, half_decks=half_decks, **options)
    for pack in _always_drawing(plan, tile, Rng(derive_seed(seed, "slot"))) if tile else ():
        with suppress(BadInput):
            return deal(pack=pack)
    return deal(pack=plan.pack, experimental=plan.settings.experimental)


def _always_drawing(plan: Plan, tile: str, rng: Rng) -> Iterator[Pack]:
    """The pack with a slot kept for the tile, for a few slots. Any experimental tiles are in the pools."""
    assert plan.layout is not None
    layout = plan.pack.layouts[plan.layout]
    pools = pools_of(plan.pack, layout, experimental=plan.settings.experimental)
    places = [slot for slot, pool in pools.items() if tile in pool]
    rng.shuffle(places)
    for kept in islice((it for slot in places if not shortage(it := {**pools, slot: [tile]})), _SLOTS_TRIED):
        slots = [slot.model_copy(update={"tile_pool": kept[at]}) for at, slot in enumerate(layout.slots)]
        yield plan.pack.model_copy(
            update={"layouts": {plan.layout: layout.model_copy(update={"slots": slots})}}
        )
