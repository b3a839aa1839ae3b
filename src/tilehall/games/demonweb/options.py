"""The options of a new match, and the pack, half-decks and map that they select."""

from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from tilehall.content.given_files import given_file, naming_faults
from tilehall.core.errors import BadInput
from tilehall.core.game import Files
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.core.validation import COMMAS, NO_SWITCH
from tilehall.games.demonweb.content.cards import HalfDeck
from tilehall.games.demonweb.content.map_models import can_start_on
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.maps.making import (
    DEFAULT_PLAYERS,
    Rotation,
    layout_for,
    random_map,
    static_map,
)
from tilehall.games.demonweb.content.maps.saved_maps import rebuild
from tilehall.games.demonweb.content.pack import MAX_BYTES, Pack
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.games.demonweb.mapmaker import MapType
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS

_MOST_REDRAWS = 10


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    players: Annotated[int, Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS), NO_SWITCH] | None = None
    map_type: MapType = "demonweb"
    layout: str | None = None
    hexes: Any = None
    """A list of hexes, or a saved map of either kind."""
    rotation: Rotation = "best"
    experimental: bool = False
    half_decks: Annotated[list[str], Field(min_length=2, max_length=2), COMMAS] | None = None
    pack: Any = None
    """A path, the pack's own JSON, or a `Pack`."""
    pack_file: Base64Bytes | None = None

    def read_pack(self, files: Files) -> Pack:
        """The pack that the options name, or else the shipped one."""
        given = self.pack
        if given is not None and self.pack_file is not None:
            raise BadInput("give only one of pack and pack_file")
        if isinstance(given, Pack):
            if not (given.half_decks and given.junk_card and given.starter_cards and given.static_map):
                raise BadInput("pack: it lacks some parts; load_pack fills them in from ours")
            return given
        if given is None and self.pack_file is None:
            return shipped_pack()
        with naming_faults("pack", given):
            return read_pack(
                given_file(given, files, MAX_BYTES) if self.pack_file is None else self.pack_file
            ).pack

    def choose_half_decks(self, pack: Pack) -> list[HalfDeck]:
        decks = {deck.id: deck for deck in pack.half_decks}
        names = self.half_decks or list(decks)[:2]
        for name in names:
            if name not in decks:
                raise BadInput(f"half_decks: there is no half-deck {quote(name)}; {suggest(name, decks)}")
        if names[0] == names[1]:
            raise BadInput(f"half_decks: name two different ones, not {quote(names[0])} twice")
        return [decks[name] for name in names]

    def make_map(self, pack: Pack, rng: Rng) -> tuple[GameMap, int, str | None]:
        """Returns the map, the number of players, and the layout's name if the map was drawn from one."""
        if self.layout is not None and (self.hexes is not None or self.map_type == "static"):
            raise BadInput(
                "layout: it is for drawing hex tiles, so it goes with neither hexes nor the static map"
            )
        if self.hexes is not None:
            laid = rebuild(pack, self.hexes, self.rotation).map
            return laid, self.players or max(DEFAULT_PLAYERS, len(laid.sections) + 1), None
        if self.map_type == "static":
            players = self.players or DEFAULT_PLAYERS
            return static_map(pack, players, rng).map, players, None
        layout = layout_for(pack, self.players) if self.layout is None else self.layout
        made = random_map(pack, layout, rng, self.rotation, experimental=self.experimental)
        players = pack.layouts[layout].player_count
        if self.players not in (None, players):
            raise BadInput(f"layout: {quote(layout)} is for {players} players, not {self.players}")
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise BadInput(f"layout: {quote(layout)} is for {players}, and a game seats 2 to 4")
        # Another draw from the same layout may have enough starting sites, so it is tried before refusing.
        for _ in range(_MOST_REDRAWS):
            if sum(map(can_start_on, made.map.locations.values())) >= players:
                break
            made = random_map(pack, layout, rng, self.rotation, experimental=self.experimental)
        return made.map, players, layout
