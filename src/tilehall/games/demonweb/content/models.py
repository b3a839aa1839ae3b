"""The shapes of a pack. Its JSON Schema is made from these, docstrings included."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints

from tilehall.core.events import Json
from tilehall.core.validation import NO_SWITCH
from tilehall.games.demonweb.content.cards import MAX_HALF_DECKS, MAX_PILES, Card, HalfDeck
from tilehall.games.demonweb.content.parts import Amount, Id, Name
from tilehall.games.demonweb.content.parts import Part as Part
from tilehall.grid.axial import ORIENTATIONS, POINTY, Axial, Orientation

FORMAT = 1
MAX_BYTES = 5 * 1024 * 1024
MAX_TILES = 500
MAX_SLOTS = 61
MAX_LAYOUTS = 100
MAX_TILE_LOCATIONS = 40
MAX_SECTION_LOCATIONS = 100


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


_PORTS = {name.lower(): name for name in POINTY.ports}


def port_name(typed: object) -> object:
    return _PORTS.get(str(_lower(typed)), typed) if isinstance(typed, str) else typed


Coordinate = Annotated[int, Field(ge=-100, le=100), NO_SWITCH]
Fraction = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False), NO_SWITCH]
Paths = Annotated[list[Annotated[list[Id], Field(min_length=2, max_length=2)]], Field(max_length=600)]


class Position(Part):
    """Fractions of the bounding box, from the top left."""

    x: Fraction
    y: Fraction


class Income(Part):
    influence: Amount = 0
    points: Amount = 0


class Location(Part):
    """A site, or with no points a tunnel."""

    name: Name = ""
    """Left out, it is the short. Names may repeat."""
    short: Id
    """What paths and ports call it."""
    size: Annotated[int, Field(ge=1, le=20), NO_SWITCH] = 1
    """Troop spaces."""
    neutrals: Amount = 0
    """Spaces that start with a neutral troop."""
    points: Amount = 0
    start: bool = False
    """A player may start here."""
    control: Income = Income()
    """What its marker pays for control. A site that pays nothing has no marker."""
    total_control: Income = Income()
    position: Position

    @property
    def title(self) -> str:
        return self.name or self.short

    @property
    def is_site(self) -> bool:
        return self.points > 0

    @property
    def has_marker(self) -> bool:
        return self.is_site and any(pay.influence or pay.points for pay in (self.control, self.total_control))


def can_start_on(location: Location) -> bool:
    return location.start and location.is_site and location.neutrals < location.size


class Port(Part):
    edge: Annotated[Id, Field(examples=list(POINTY.ports)), BeforeValidator(port_name)]
    """A point on the border, in any letter case. Flat tiles have only N, NE, SE, S, SW and NW."""
    location: Id


class Bonus(Part):
    power: Amount = 0
    influence: Amount = 0
    trophies: Amount = 0
    vp: Amount = 0


class Bonuses(Part):
    presence: Bonus = Bonus(power=1)
    """For a troop on each of the three."""
    control: Bonus = Bonus(power=1, trophies=1, vp=1)
    total_control: Bonus = Bonus(power=2, trophies=2, vp=4)


class Triad(Part):
    """Three sites that pay a bonus to whoever holds them all."""

    type: Annotated[Literal["triad"], BeforeValidator(_lower)]
    sites: Annotated[list[Id], Field(min_length=3, max_length=3)]
    bonuses: Bonuses = Bonuses()


class Tile(Part):
    id: Id
    category: Annotated[Name, StringConstraints(to_upper=True)] = ""
    """A is a centre tile, B an outer one, C a ring tile and X an experimental one."""
    region: Name = ""
    about: Name = ""
    """Its character, in a line."""
    locations: Annotated[list[Location], Field(min_length=1, max_length=MAX_TILE_LOCATIONS)]
    paths: Paths = []
    """Pairs of shorts."""
    edge_connections: Annotated[list[Port], Field(max_length=100)] = []
    special_rules: Triad | None = None


class HexPosition(Part):
    """Axial coordinates, with r growing downwards."""

    q: Coordinate
    r: Coordinate

    @property
    def axial(self) -> Axial:
        return self.q, self.r


class Slot(Part):
    position: HexPosition
    category: Annotated[Name, StringConstraints(to_upper=True)] = ""
    """Experimental tiles join the pools of C slots. Left out, it is the category of the pool's tiles."""
    tile_pool: Annotated[list[Id], Field(min_length=1, max_length=MAX_TILES)]


class Layout(Part):
    player_count: Annotated[int, Field(ge=1, le=8), NO_SWITCH]
    total_hexes: Annotated[int, NO_SWITCH] | None = None
    """If given, it must be the number of slots."""
    slots: Annotated[list[Slot], Field(alias="layout", min_length=1, max_length=MAX_SLOTS)]


class Section(Part):
    id: Id
    region: Name = ""
    locations: Annotated[list[Location], Field(min_length=1, max_length=MAX_SECTION_LOCATIONS)]
    """Positions are fractions of the whole map, and a short is used once in the whole map."""


class StaticMap(Part):
    """One fixed map. The centre serves two players, with either wing three, and with both four."""

    centre: Section
    wings: Annotated[list[Section], Field(min_length=2, max_length=2)]
    paths: Paths


class Pack(Part):
    """Tiles, layouts, a static map and cards for Demonweb. A part that is left out comes from ours."""

    json_schema: Annotated[str, Field(alias="$schema")] = ""
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Name = ""
    about: Name = ""
    orientation: Annotated[Literal["pointy", "flat"], BeforeValidator(_lower)] = "pointy"
    tiles: Annotated[list[Tile], Field(max_length=MAX_TILES)] = []
    layouts: Annotated[dict[Id, Layout], Field(max_length=MAX_LAYOUTS)] = {}
    static_map: StaticMap | None = None
    starter_cards: Annotated[list[Card], Field(min_length=1, max_length=MAX_PILES)] = []
    supply_cards: Annotated[list[Card], Field(max_length=MAX_PILES)] = []
    junk_card: Card | None = None
    half_decks: Annotated[list[HalfDeck], Field(min_length=2, max_length=MAX_HALF_DECKS)] = []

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


class Hex(Part):
    """A tile's place on a map."""

    tile_id: Id
    position: HexPosition
    rotation: Annotated[int, Field(ge=0, le=5), NO_SWITCH] | None = None
    """60° steps clockwise. Left out, it is chosen."""


def pack_schema() -> Json:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Pack.model_json_schema()}
