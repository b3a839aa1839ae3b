"""The options of a new match, and the set-up that they lead to."""

from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Base64Bytes, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from tilehall.content.given_files import given_file, naming_faults
from tilehall.content.report import Report
from tilehall.core.errors import BadInput
from tilehall.core.game import Files, Setup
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
from tilehall.games.demonweb.content.position import POSITION_FILE, WrittenPosition
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.games.demonweb.mapmaker import MapType
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.new_content import new_content
from tilehall.games.demonweb.rules.position_checks import check_position
from tilehall.games.demonweb.rules.setting_up import random_first_seat

_MOST_REDRAWS = 10
_IN_A_POSITION = "map_type", "wing", "hexes", "half_decks", "first"
_OR_RANDOM = BeforeValidator(lambda given: None if isinstance(given, str) and given == "random" else given)


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    players: Annotated[int, Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS), NO_SWITCH] | None = None
    map_type: MapType = "demonweb"
    layout: str | None = None
    hexes: Any = None
    """A list of hexes, or a saved map of either kind."""
    rotation: Rotation = "best"
    experimental: bool = False
    wing: Annotated[str | None, _OR_RANDOM] = None
    gems: bool = True
    first: Annotated[Annotated[int, Field(ge=0), NO_SWITCH] | None, _OR_RANDOM] = None
    compensation: bool = True
    half_decks: Annotated[list[str], Field(min_length=2, max_length=2), COMMAS] | None = None
    pack: Any = None
    """A path, the pack's own JSON, or a `Pack`."""
    pack_file: Base64Bytes | None = None
    position: Any = None
    """A path, or the position's own JSON."""
    position_file: Base64Bytes | None = None

    def read_position(self, files: Files) -> tuple[WrittenPosition, Report]:
        """The position, and the faults in its shape. One of the two options must be given."""
        if self.position is not None and self.position_file is not None:
            raise BadInput("give only one of position and position_file")
        file = self.position_file
        return POSITION_FILE.read(
            given_file(self.position, files, POSITION_FILE.max_bytes) if file is None else file
        )

    def completed_by(self, written: WrittenPosition, report: Report) -> Self:
        """These options, with those that the position stands for. Raises BadContent if they are unusable."""
        said = {name: value for name in _IN_A_POSITION if (value := getattr(written, name)) is not None}
        for name, value in said.items():
            if name in self.model_fields_set and getattr(self, name) not in (None, value):
                report.fault((to_camel(name),), f"the option {name} says otherwise; give only one of the two")
        if report.is_placeholder(("players",)) or report.has_placeholder(
            *((to_camel(it),) for it in _IN_A_POSITION)
        ):
            report.raise_faults()
        if self.players is None and len(written.players) > DEFAULT_PLAYERS:
            said["players"] = len(written.players)
        return self.model_copy(update=said)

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
        if self.wing is not None and (self.hexes is not None or self.map_type != "static"):
            raise BadInput("wing: it is part of the static map, so it needs map_type static and no hexes")
        if self.hexes is not None:
            laid = rebuild(pack, self.hexes, self.rotation).map
            return laid, self.players or max(DEFAULT_PLAYERS, len(laid.sections) + 1), None
        if self.map_type == "static":
            players = self.players or (DEFAULT_PLAYERS if self.wing is None else 3)
            return static_map(pack, players, rng, self.wing).map, players, None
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


def setup_of(chosen: Options, files: Files, rng: Rng) -> Setup:
    pack = chosen.read_pack(files)
    if chosen.position is not None or chosen.position_file is not None:
        with naming_faults("position", chosen.position):
            return _with_position(chosen, pack, files, rng)
    setup = _map_and_cards(chosen, pack, rng)
    content, players = content_of(setup), setup.seats
    if (starts := content.map.starts.bit_count()) < players:
        raise BadInput(
            f"{players} players each need a starting site with a free space, and this map has {starts}"
        )
    # A rematch keeps the set-up and moves each player on a seat. With the first seat settled here, the first
    # move therefore changes hands.
    first = random_first_seat(content, players, rng) if chosen.first is None else chosen.first
    return replace(setup, options={**setup.options, "first": first})


def _with_position(chosen: Options, pack: Pack, files: Files, rng: Rng) -> Setup:
    written, report = chosen.read_position(files)
    chosen = chosen.completed_by(written, report)
    setup = _map_and_cards(chosen, pack, rng)
    check_position(written, content_of(setup), setup.seats, report)
    report.raise_faults()
    return replace(
        setup,
        options={**setup.options, "first": chosen.first or 0, "compensation": False},
        content={**setup.content, "position": written.to_json()},
    )


def _map_and_cards(chosen: Options, pack: Pack, rng: Rng) -> Setup:
    decks = chosen.choose_half_decks(pack)
    game_map, players, layout = chosen.make_map(pack, rng)
    if not chosen.gems:
        game_map = replace(game_map, gems=[])
    if chosen.first is not None and chosen.first >= players:
        raise BadInput(f"first: there is no seat {chosen.first}; the last is {players - 1}")
    return Setup(
        seats=players,
        title=f"{decks[0].title} and {decks[1].title}, {players} players",
        options={
            "players": players,
            "map_type": "demonweb" if game_map.hexes else "static",
            "layout": layout,
            "experimental": chosen.experimental,
            "half_decks": [deck.id for deck in decks],
            "wing": game_map.sections[1].id if len(game_map.sections) == 2 else None,
            "gems": chosen.gems,
            "compensation": chosen.compensation,
        },
        content=new_content(pack, game_map, decks),
    )
