"""Writes the content that a new match stores: its map, the tiles to draw it with, and its cards.

Each match gets its own copy of the JSON, but pydantic dumps each part of a pack only once.
"""

from collections.abc import Callable, Sequence

from tilehall.content.derived import copier, per_model
from tilehall.core.events import Json
from tilehall.games.demonweb.content.cards import HalfDeck
from tilehall.games.demonweb.content.map_models import Tile
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.compiled_cards import CompiledCards
from tilehall.games.demonweb.rules.match_content import ContentParts, MatchContent


def new_content(pack: Pack, game_map: GameMap, decks: Sequence[HalfDeck]) -> Json:
    """The content for a set-up. It is also prepared for the rules, so that they need not read it back."""
    cards = _parts(pack, "starter_cards", "supply_cards", "junk_card")()
    cards["halfDecks"] = [_whole(deck)() for deck in decks]
    stored = {"map": game_map.to_json(), "board": _board(game_map), "cards": cards}
    compiled = _compiled(pack, *(deck.id for deck in decks))
    MatchContent(stored, ContentParts(BoardMap(stored["map"], game_map.locations), compiled)).hand_over()
    return stored


@per_model
def _compiled(pack: Pack, *deck_ids: str) -> CompiledCards:
    decks = {deck.id: deck for deck in pack.half_decks}
    return CompiledCards(pack.model_copy(update={"half_decks": [decks[name] for name in deck_ids]}))


@per_model
def _parts(pack: Pack, *names: str) -> Callable[[], Json]:
    return copier(pack.model_dump(mode="json", include=set(names), exclude_defaults=True))


@per_model
def _whole(model: Tile | HalfDeck) -> Callable[[], Json]:
    return copier(model.model_dump(mode="json", exclude_defaults=True))


def _board(game_map: GameMap) -> Json:
    """The smallest pack from which this map can be drawn."""
    pack = game_map.pack
    if not game_map.hexes:
        return _parts(pack, "static_map")()
    tiles = [_whole(pack.tiles_by_id[laid.tile_id])() for laid in game_map.hexes]
    return {**_parts(pack, "orientation")(), "tiles": tiles}
