"""What the workshop's report offers for a pack, and what it chooses for the things that the user made."""

from collections.abc import Collection
from contextlib import suppress

from typing_extensions import TypedDict

from tilehall.balance.demonweb.plan import drawable_tiles
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.games.demonweb.content.pack import Pack as DemonwebPack
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS
from tilehall.games.skirmish.content.pack import Pack as SkirmishPack


class BalanceDeck(TypedDict):
    id: str
    name: str
    chosen: bool


class BalanceMap(TypedDict):
    name: str
    tiles: list[str]
    """The user's tiles that it can draw. Each game gets one of them."""
    settings: Json


class BalanceChoices(TypedDict):
    decks: list[BalanceDeck]
    """Demonweb's half-decks, or Skirmish's decks."""
    maps: list[BalanceMap]
    chosenMap: int
    unplaced: list[str]
    """The user's tiles that no layout can draw."""


def demonweb_choices(pack: DemonwebPack, highlight: Collection[str]) -> BalanceChoices:
    decks = pack.half_decks
    own = [it.id for it in decks if _names_any(highlight, it.id, it.name, *(card.name for card in it.cards))]
    chosen = own if len(own) > 1 else [*own, *(it.id for it in decks if it.id not in own)][:2]
    tiles = [tile.id for tile in pack.tiles if _names_any(highlight, tile.id, tile.region)]
    maps = _hex_maps(pack, tiles)
    maps += [
        {
            "name": f"Static map, {count} players",
            "tiles": [],
            "settings": {"mapType": "static", "players": count},
        }
        for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    ]
    placed = {tile for it in maps for tile in it["tiles"]}
    return {
        "decks": [{"id": it.id, "name": it.title, "chosen": it.id in chosen} for it in decks],
        "maps": maps,
        "chosenMap": max(range(len(maps)), key=lambda at: len(maps[at]["tiles"])),
        "unplaced": [tile for tile in tiles if tile not in placed],
    }


def _hex_maps(pack: DemonwebPack, tiles: list[str]) -> list[BalanceMap]:
    """The layouts that can be played, with the fewest players first."""
    maps: list[BalanceMap] = []
    experimental = any(pack.tiles_by_id[tile].category == "X" for tile in tiles)
    for name, layout in sorted(pack.layouts.items(), key=lambda it: it[1].player_count):
        if FEWEST_PLAYERS <= layout.player_count <= MOST_PLAYERS:
            # A pack's own tiles may be too few for a shipped layout.
            with suppress(BadInput):
                drawable = set(drawable_tiles(pack, name, experimental=experimental))
                own = [tile for tile in tiles if tile in drawable]
                settings = {"layout": name, "experimental": experimental, "tiles": own}
                title = (
                    name
                    if f"{layout.player_count}-player" in name
                    else f"{name}, {layout.player_count} players"
                )
                maps.append({"name": title, "tiles": own, "settings": settings})
    return maps


def skirmish_choices(pack: SkirmishPack, highlight: Collection[str]) -> BalanceChoices:
    """The starters, and every deck that has something of the user's."""
    cards = {card.id for card in pack.cards if _names_any(highlight, card.id, card.name)}
    factions = {it.id for it in pack.factions if _names_any(highlight, it.id, it.name) or it.general in cards}
    decks: list[BalanceDeck] = [
        {
            "id": deck.id,
            "name": deck.name,
            "chosen": deck.id == pack.starters[deck.faction].id
            or deck.faction in factions
            or _names_any(highlight, deck.id, deck.name)
            or not cards.isdisjoint(deck.cards),
        }
        for deck in pack.decks
    ]
    return {"decks": decks, "maps": [], "chosenMap": 0, "unplaced": []}


def _names_any(highlight: Collection[str], *names: str) -> bool:
    return any(name and name in highlight for name in names)
