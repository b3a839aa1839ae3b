"""The models of a pack's tiles, layouts and static map."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from tilehall.content.models import Amount, ContentModel, Id, Name
from tilehall.core.validation import NO_SWITCH
from tilehall.grid.axial import POINTY, Axial

MAX_TILES = 500
MAX_SLOTS = 61
MAX_TILE_LOCATIONS = 40
MAX_SECTION_LOCATIONS = 100
# The static map's positions are fractions of a sheet of this many pixels.
SHEET_WIDTH = 1900
SHEET_HEIGHT = 1100


def lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


_PORTS = {name.lower(): name for name in POINTY.ports}


def port_name(typed: object) -> object:
    """The port's name in its proper letter case. Any other value is returned as it is."""
    return _PORTS.get(str(lower_case(typed)), typed) if isinstance(typed, str) else typed


AxialCoordinate = Annotated[int, Field(ge=-100, le=100), NO_SWITCH]
Fraction = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False), NO_SWITCH]
Paths = Annotated[list[Annotated[list[Id], Field(min_length=2, max_length=2)]], Field(max_length=600)]


class Coordinates(ContentModel):
    """A point, as fractions of the bounding box from its top left."""

    x: Fraction
    y: Fraction


class Income(ContentModel):
    """What a marker pays each turn."""

    influence: Amount = 0
    points: Amount = 0


class Location(ContentModel):
    """A site, or a tunnel if it has no points."""

    name: Name = ""
    """If it is left out, the short is shown. Names may repeat."""
    short: Id
    """The id that paths and ports use for it."""
    size: Annotated[int, Field(ge=1, le=20), NO_SWITCH] = 1
    """The number of troop spaces."""
    neutrals: Amount = 0
    """The number of spaces that start with a neutral troop."""
    points: Amount = 0
    start: bool = False
    """A player may start here."""
    control: Income = Income()
    """What its marker pays for control. A site that pays nothing has no marker."""
    total_control: Income = Income()
    position: Coordinates | None = None
    """A tile's locations each need one. In the static map, those that are left out are chosen for you."""

    @property
    def point(self) -> Coordinates:
        """Its position, which every location has once its pack has been read."""
        assert self.position is not None
        return self.position

    @property
    def title(self) -> str:
        return self.name or self.short

    @property
    def is_site(self) -> bool:
        return self.points > 0

    @property
    def has_income(self) -> bool:
        control, total = self.control, self.total_control
        return bool(control.influence or control.points or total.influence or total.points)

    @property
    def has_marker(self) -> bool:
        return self.is_site and self.has_income


def can_start_on(location: Location) -> bool:
    return location.start and location.is_site and location.neutrals < location.size


class Port(ContentModel):
    """A point on a tile's border where one of its locations can link to another tile."""

    edge: Annotated[Id, Field(examples=list(POINTY.ports)), BeforeValidator(port_name)]
    """A point on the border, in any letter case. Flat tiles have only N, NE, SE, S, SW and NW."""
    location: Id


class Bonus(ContentModel):
    power: Amount = 0
    influence: Amount = 0
    trophies: Amount = 0
    vp: Amount = 0


class Bonuses(ContentModel):
    """What a triad pays for each way of holding its three sites."""

    presence: Bonus = Bonus(power=1)
    """The bonus for having a troop on each of the three."""
    control: Bonus = Bonus(power=1, trophies=1, vp=1)
    total_control: Bonus = Bonus(power=2, trophies=2, vp=4)


class Triad(ContentModel):
    """Three sites that pay a bonus to whoever holds them all."""

    type: Annotated[Literal["triad"], BeforeValidator(lower_case)]
    sites: Annotated[list[Id], Field(min_length=3, max_length=3)]
    bonuses: Bonuses = Bonuses()


class Tile(ContentModel):
    id: Id
    category: Annotated[Name, StringConstraints(to_upper=True)] = ""
    """A is a centre tile, B an outer one, C a ring tile and X an experimental one."""
    region: Name = ""
    about: Name = ""
    """One line that describes it."""
    locations: Annotated[list[Location], Field(min_length=1, max_length=MAX_TILE_LOCATIONS)]
    paths: Paths = []
    """Pairs of shorts."""
    edge_connections: Annotated[list[Port], Field(max_length=100)] = []
    special_rules: Triad | None = None


class HexPosition(ContentModel):
    """Axial coordinates, with r growing downwards."""

    q: AxialCoordinate
    r: AxialCoordinate

    @property
    def axial(self) -> Axial:
        return self.q, self.r


class Slot(ContentModel):
    """A place in a layout, and the tiles that may be drawn for it."""

    position: HexPosition
    category: Annotated[Name, StringConstraints(to_upper=True)] = ""
    """Experimental tiles join the pools of C slots. If it is left out, the pool's tiles decide it."""
    tile_pool: Annotated[list[Id], Field(min_length=1, max_length=MAX_TILES)]


class Layout(ContentModel):
    player_count: Annotated[int, Field(ge=1, le=8), NO_SWITCH]
    total_hexes: Annotated[int, NO_SWITCH] | None = None
    """If given, it must be the number of slots."""
    slots: Annotated[list[Slot], Field(alias="layout", min_length=1, max_length=MAX_SLOTS)]


class Section(ContentModel):
    """The centre or one wing of the static map."""

    id: Id
    region: Name = ""
    locations: Annotated[list[Location], Field(min_length=1, max_length=MAX_SECTION_LOCATIONS)]
    """Positions are fractions of the whole map, and a short is used once in the whole map."""


class StaticMap(ContentModel):
    """One fixed map. The centre serves two players, with either wing three, and with both four."""

    centre: Section
    wings: Annotated[list[Section], Field(min_length=2, max_length=2)]
    paths: Paths

    @property
    def sections(self) -> list[Section]:
        return [self.centre, *self.wings]


class Hex(ContentModel):
    """A tile's place on a map."""

    tile_id: Id
    position: HexPosition
    rotation: Annotated[int, Field(ge=0, le=5), NO_SWITCH] | None = None
    """The number of 60° steps clockwise. If it is left out, the map maker chooses it."""
