"""Makes a map from a layout and a seed, from a list of hexes, or from the static map."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.quoting import listed, quote, suggest
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.map_models import Hex
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.maps.joining import join_hexes, join_sections
from tilehall.games.demonweb.content.maps.pools import draw_hexes, named_pools
from tilehall.games.demonweb.content.maps.ports import greedy_rotations, turned_tiles_of
from tilehall.games.demonweb.content.maps.rotation_search import STEPS, Budget, best_rotations, most_links
from tilehall.games.demonweb.content.pack import Pack

Rotation = Literal["best", "greedy"]

DEFAULT_PLAYERS = 2
MOST_DRAWS = 101


class MadeMap(NamedTuple):
    """A map, and how it was found."""

    map: GameMap
    proven: bool | None = None
    """Whether no connected rotation of these tiles has more links. None if no search was made."""
    draws: int = 1


def layout_for(pack: Pack, players: int | None) -> str:
    """The pack's first layout for that many players.

    With None, its first for two, or else its first of all.
    """
    for name, layout in pack.layouts.items():
        if layout.player_count == (DEFAULT_PLAYERS if players is None else players):
            return name
    if players is None:
        if not pack.layouts:
            raise BadInput("the pack has no layouts, so name the hexes to lay")
        return next(iter(pack.layouts))
    counts = [str(count) for count in sorted({layout.player_count for layout in pack.layouts.values()})]
    raise BadInput(
        f"the pack has no layout for {players} players; it has them for {listed(counts) or 'none'}"
    )


def random_map(
    pack: Pack, layout: str, rng: Rng, rotation: Rotation = "best", *, experimental: bool = False
) -> MadeMap:
    """Draws a tile for each slot and rotates them. With `best`, tiles that cannot connect are drawn again."""
    if layout not in pack.layouts:
        raise BadInput(f"there is no layout {quote(layout)}; {suggest(layout, pack.layouts)}")
    try:
        pools = named_pools(pack, layout, experimental)
    except BadInput as error:
        raise BadInput(f"layout {quote(layout)}: {error}") from None
    # The draws share one budget, so that a pack with no connected map is soon refused. They may exceed it by
    # a quarter, which allows some quick last tries.
    budget = Budget()
    draws = 0
    while draws < MOST_DRAWS and budget.steps > -STEPS // 4:
        draws += 1
        hexes = draw_hexes(pack.layouts[layout], pools, rng)
        rotations, proven = _rotations(pack, hexes, rotation, budget)
        if rotations is not None:
            return MadeMap(_turned(pack, hexes, rotations), proven, draws)
    failure = f"layout {quote(layout)}: no connected map was found in {draws} draws"
    raise BadInput(f"{failure}; in the last, {_describe_best_attempt(pack, hexes)}")


def lay_hexes(pack: Pack, hexes: Sequence[Hex], rotation: Rotation = "best") -> MadeMap:
    """Chooses the rotations that are not given.

    If all are given, the map is built even if it is not connected.
    """
    _check_hexes(pack, hexes)
    if all(laid.rotation is not None for laid in hexes):
        return MadeMap(join_hexes(pack, hexes))
    rotations, proven = _rotations(pack, hexes, rotation, Budget())
    if rotations is None:
        verdict = (
            "no rotation connects these tiles" if proven else "the search found no way to connect these tiles"
        )
        raise BadInput(f"{verdict}: {_describe_best_attempt(pack, hexes)}")
    return MadeMap(_turned(pack, hexes, rotations), proven)


def static_map(pack: Pack, players: int, rng: Rng, wing: str | None = None) -> MadeMap:
    """The centre, with both wings for four players. Three have the wing with that id, or one at random."""
    if players not in (2, 3, 4):
        raise BadInput(f"the static map is for 2 to 4 players, not {players}")
    assert pack.static_map is not None
    wings = pack.static_map.wings
    chosen = [] if players == 2 else [rng.choice(wings)] if players == 3 else wings
    if wing is not None:
        by_id = {section.id: section for section in wings}
        if players != 3:
            raise BadInput(f"wing: only 3 players have a choice of wing, not {players}")
        if wing not in by_id:
            raise BadInput(f"wing: the static map has no wing {quote(wing)}; {suggest(wing, by_id)}")
        chosen = [by_id[wing]]
    return MadeMap(join_sections(pack, [pack.static_map.centre, *chosen]))


def describe_cut_off(game_map: GameMap) -> str:
    parts = [listed(part, 6) for part in game_map.cut_off]
    return f"these are cut off from the rest: {'; '.join(parts[:5])}{'; and more' if len(parts) > 5 else ''}"


def _rotations(
    pack: Pack, hexes: Sequence[Hex], rotation: Rotation, budget: Budget
) -> tuple[list[int] | None, bool | None]:
    turned_tiles = turned_tiles_of(pack, hexes)
    if rotation == "greedy":
        return greedy_rotations(turned_tiles), None
    return best_rotations([laid.position.axial for laid in hexes], turned_tiles, budget)


def _turned(pack: Pack, hexes: Sequence[Hex], rotations: list[int]) -> GameMap:
    turned = [laid.model_copy(update={"rotation": turn}) for laid, turn in zip(hexes, rotations, strict=True)]
    return join_hexes(pack, turned)


def _describe_best_attempt(pack: Pack, hexes: Sequence[Hex]) -> str:
    rotations = most_links([laid.position.axial for laid in hexes], turned_tiles_of(pack, hexes))
    return describe_cut_off(_turned(pack, hexes, rotations))


def _check_hexes(pack: Pack, hexes: Sequence[Hex]) -> None:
    for index, laid in enumerate(hexes):
        name = laid.tile_id
        if name not in pack.tiles_by_id:
            raise BadInput(
                f"hexes[{index}]: the pack has no tile {quote(name)}; {suggest(name, pack.tiles_by_id)}"
            )
        for before, earlier in enumerate(hexes[:index]):
            if earlier.tile_id == name:
                raise BadInput(f"hexes[{before}] and hexes[{index}] are both the tile {quote(name)}")
            if earlier.position == laid.position:
                raise BadInput(f"hexes[{before}] and hexes[{index}] are both at {laid.position.axial}")
