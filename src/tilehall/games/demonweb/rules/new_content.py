"""Writes the content that a new match stores: its map, the tiles to draw it with, and its cards.

Each match gets its own copy of the JSON, but pydantic dumps each part of a pack only once.
"""

import json
from collections.abc import Callable, Sequence

from tilehall.content.derived import copier, per_model
from tilehall.core.events import Json
from tilehall.games.demonweb.content.cards import HalfDeck
from tilehall.games.demonweb.content.map_models import Tile
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.compiled_cards import compiled_cards_of
from tilehall.games.demonweb.rules.match_content import ContentParts, MatchContent


def new_content(pack: Pack, game_map: GameMap, decks: Sequence[HalfDeck]) -> Json:
    """The content for a set-up. It is also prepared for the rules, so that they need not read it back."""
    cards_text, copy_cards = _cards(pack, *(deck.id for deck in decks))
    stored = {"map": game_map.to_json(), "board": _board(game_map), "cards": copy_cards()}
    parts = ContentParts(BoardMap(stored["map"], game_map.locations), compiled_cards_of(cards_text))
    MatchContent(stored, parts).keep()
    return stored


def _dump(pack: Pack, *names: str) -> Json:
    return pack.model_dump(mode="json", include=set(names), exclude_defaults=True)


@per_model
def _cards(pack: Pack, *deck_ids: str) -> tuple[str, Callable[[], Json]]:
    """The cards of a match with these half-decks: as JSON text, and as a copier of that JSON."""
    decks = {deck.id: deck for deck in pack.half_decks}
    chosen = pack.model_copy(update={"half_decks": [decks[name] for name in deck_ids]})
    cards = _dump(chosen, "starter_cards", "supply_cards", "junk_card", "half_decks")
    return json.dumps(cards), copier(cards)


@per_model
def _part_copier(pack: Pack, name: str) -> Callable[[], Json]:
    return copier(_dump(pack, name))


@per_model
def _tile_copier(tile: Tile) -> Callable[[], Json]:
    return copier(tile.model_dump(mode="json", exclude_defaults=True))


def _board(game_map: GameMap) -> Json:
    """The smallest pack from which this map can be drawn."""
    pack = game_map.pack
    if not game_map.hexes:
        return _part_copier(pack, "static_map")()
    tiles = [_tile_copier(pack.tiles_by_id[laid.tile_id])() for laid in game_map.hexes]
    return {**_part_copier(pack, "orientation")(), "tiles": tiles}
