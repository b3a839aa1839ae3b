"""The model of a whole pack. Its JSON Schema is made from the models, docstrings included."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from tilehall.content.models import ContentModel, Id, Name, NeverEmpty
from tilehall.core.events import Json
from tilehall.games.demonweb.content.cards import MAX_HALF_DECKS, MAX_PILES, Card, HalfDeck
from tilehall.games.demonweb.content.map_models import MAX_TILES, Layout, StaticMap, Tile, lower_case
from tilehall.grid.axial import ORIENTATIONS, Orientation

FORMAT = 1
MAX_BYTES = 5 * 1024 * 1024
MAX_LAYOUTS = 100


class Pack(ContentModel):
    """Tiles, layouts, a static map and cards for Demonweb.

    A part that is left out comes from the shipped pack.
    """

    json_schema: Annotated[str, Field(alias="$schema")] = ""
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Name = ""
    about: Name = ""
    orientation: Annotated[Literal["pointy", "flat"], BeforeValidator(lower_case)] = "pointy"
    tiles: Annotated[list[Tile], Field(max_length=MAX_TILES), NeverEmpty()] = []
    layouts: Annotated[dict[Id, Layout], Field(max_length=MAX_LAYOUTS), NeverEmpty()] = {}
    static_map: StaticMap | None = None
    starter_cards: Annotated[list[Card], Field(min_length=1, max_length=MAX_PILES), NeverEmpty()] = []
    supply_cards: Annotated[list[Card], Field(max_length=MAX_PILES), NeverEmpty()] = []
    junk_card: Annotated[Card | None, NeverEmpty()] = None
    half_decks: Annotated[list[HalfDeck], Field(min_length=2, max_length=MAX_HALF_DECKS), NeverEmpty()] = []

    @property
    def geometry(self) -> Orientation:
        return ORIENTATIONS[self.orientation]

    @cached_property
    def tiles_by_id(self) -> dict[str, Tile]:
        return {tile.id: tile for tile in self.tiles}

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        copied = super().model_copy(update=update, deep=deep)
        # Pydantic copies what is cached too, and the tiles may be new.
        vars(copied).pop("tiles_by_id", None)
        return copied


def pack_schema() -> Json:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Pack.model_json_schema()}
