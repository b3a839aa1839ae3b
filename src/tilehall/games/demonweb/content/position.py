"""The model of a hand-written position. Whatever is left out has a default."""

from typing import Annotated, Any, Literal

from pydantic import Field

from tilehall.content.models import Amount, ContentModel, Id, Name, NeverEmpty
from tilehall.content.reading import FileFormat
from tilehall.core.events import Json
from tilehall.core.validation import NO_SWITCH

FORMAT = 1
MAX_BYTES = 1024 * 1024
_MOST_ITEMS = 1000

Seat = Annotated[Annotated[int, Field(ge=0, le=3), NO_SWITCH] | None, NeverEmpty()]
MaybeAmount = Annotated[Amount | None, NeverEmpty()]
Ids = Annotated[list[Name], Field(max_length=_MOST_ITEMS)]


class Troops(ContentModel):
    """A number of troops of each colour."""

    red: Amount = 0
    blue: Amount = 0
    green: Amount = 0
    yellow: Amount = 0
    neutral: Amount = 0

    @property
    def counts(self) -> list[int]:
        return [self.red, self.blue, self.green, self.yellow, self.neutral]


class WrittenPlayer(ContentModel):
    hand: Ids | None = None
    """If it is left out, it is five of the seat's starter cards."""
    deck: Ids | None = None
    """The top card comes first. If it is left out, it is the rest of the seat's starter cards, shuffled."""
    discard: Ids = []
    inner_circle: Ids = []
    trophies: Troops = Troops()
    troops: MaybeAmount = None
    """The troops in the barracks. If it is left out, they are all that are not on the map or trophies."""
    spies_at: Ids = []
    gems: Amount = 0
    vp: Annotated[int, Field(ge=0, le=999), NO_SWITCH] = 0


class WrittenPosition(ContentModel):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    map_type: Literal["demonweb", "static"] | None = None
    """This and the next four keys stand for the options of the same names."""
    wing: Id | None = None
    hexes: Any = None
    half_decks: Annotated[list[Id], Field(min_length=2, max_length=2)] | None = None
    first: Seat = None
    to_move: Seat = None
    round: Annotated[int, Field(ge=1, le=200), NO_SWITCH] = 1
    last_round: bool = False
    power: Amount = 0
    influence: MaybeAmount = None
    """If it is left out, it is what the markers of the seat to move pay."""
    play_area: Ids = []
    players: Annotated[list[WrittenPlayer], Field(max_length=4)] = []
    troops: Annotated[dict[Name, Troops], Field(max_length=_MOST_ITEMS)] = {}
    """A location that is left out has its usual neutral troops."""
    gems: Ids | None = None
    market: Annotated[list[Name], Field(max_length=6)] = []
    market_deck: Ids | None = None
    supply: Annotated[dict[Name, Amount], Field(max_length=_MOST_ITEMS)] = {}
    devoured: Ids = []

    def to_json(self) -> Json:
        return {"format": FORMAT, **self.model_dump(mode="json", exclude_defaults=True)}

    def player(self, seat: int) -> WrittenPlayer:
        return self.players[seat] if seat < len(self.players) else WrittenPlayer()

    def troops_out(self, seat: int) -> int:
        """How many of the seat's troops are on the map or are trophies."""
        groups = (*self.troops.values(), *(player.trophies for player in self.players))
        return sum(group.counts[seat] for group in groups)


POSITION_FILE = FileFormat(
    WrittenPosition,
    "position",
    "players and troops",
    FORMAT,
    MAX_BYTES,
    other_files={("game", "steps"): "this is the record of a game, not a position"},
)
