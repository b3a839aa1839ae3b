"""Makes Demonweb maps from Python. `tilehall demonweb map` and the Maps page call this too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.core.validation import whole_number
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.maps.making import (
    DEFAULT_PLAYERS,
    MadeMap,
    Rotation,
    describe_cut_off,
    layout_for,
    random_map,
    static_map,
)
from tilehall.games.demonweb.content.maps.saved_maps import rebuild
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.content.reading import load_pack

__all__ = ["MapResult", "load_pack", "make_map"]

MapType = Literal["demonweb", "static"]


@dataclass(frozen=True)
class MapResult:
    """A map, with the layout and seed that made it."""

    made: MadeMap
    layout: str | None = None
    seed: int | None = None

    @property
    def map(self) -> GameMap:
        return self.made.map

    @property
    def notes(self) -> list[str]:
        """Warnings for somebody who is about to lay this map."""
        notes = []
        if self.made.proven is False:
            notes.append("this layout is too large to solve exactly, so this is the best connected map found")
        if self.map.cut_off:
            notes.append(describe_cut_off(self.map))
        return notes

    def to_json(self) -> Json:
        how = {
            "layout": self.layout,
            "seed": self.seed,
            "draws": self.made.draws,
            "optimal": self.made.proven,
        }
        return {**self.map.to_json(), **how}

    def svg(self) -> str:
        from tilehall.games.demonweb.presentation.drawing.render import draw

        return draw(self.map)["svg"]


def make_map(
    pack: Pack | None = None,
    *,
    players: int | None = None,
    layout: str | None = None,
    hexes: Sequence[Json] | Json | None = None,
    map_type: MapType = "demonweb",
    rotation: Rotation = "best",
    experimental: bool = False,
    seed: int = 0,
) -> MapResult:
    """Makes a map from a pack, which defaults to the shipped one.

    Give at most one of `players`, `layout` and `hexes`, which is a list of hexes or a saved map.
    """
    for name, value, known in (("map type", map_type, MapType), ("rotation", rotation, Rotation)):
        if value not in get_args(known):
            raise BadInput(f"there is no {name} {quote(value)}; {suggest(str(value), get_args(known))}")
    if sum(given is not None for given in (players, layout, hexes)) > 1:
        raise BadInput("give only one of players, layout and hexes")
    pack, seed = pack or load_pack(), whole_number("seed", seed)
    players = None if players is None else whole_number("players", players)
    if map_type == "static":
        if layout is not None or hexes is not None:
            raise BadInput("the static map has no layout or hexes; give players")
        return MapResult(
            static_map(pack, DEFAULT_PLAYERS if players is None else players, Rng(seed)), seed=seed
        )
    if hexes is not None:
        return MapResult(rebuild(pack, hexes, rotation))
    layout = layout_for(pack, players) if layout is None else layout
    return MapResult(random_map(pack, layout, Rng(seed), rotation, experimental=experimental), layout, seed)
