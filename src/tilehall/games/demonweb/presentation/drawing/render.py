"""Draws a map of either kind."""

from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.presentation.drawing.canvas import Drawing
from tilehall.games.demonweb.presentation.drawing.hex_map import draw_hex_map, widest_rotation
from tilehall.games.demonweb.presentation.drawing.plans import fitting_rotation, static_position
from tilehall.games.demonweb.presentation.drawing.static_map import draw_static_map

# The static map was designed unrotated, so it is rotated only if that makes it this much larger.
_WORTH_TURNING = 1.15


def draw(
    game_map: GameMap, map_rotation: int | None = None, *, legend: bool = True, codes: bool = True
) -> Drawing:
    """Draws the map rotated by that many 60° steps, or by default to suit a wide screen. Text stays upright.

    With `codes` false, a tile that has a region's name is labelled without its id.
    """
    if not game_map.hexes:
        return draw_static_map(game_map, map_rotation or 0, legend)
    return draw_hex_map(
        game_map, widest_rotation(game_map) if map_rotation is None else map_rotation, legend, codes
    )


def rotation_for(game_map: GameMap, screen: float) -> int:
    """The rotation that best fills a screen of that aspect ratio."""
    if game_map.hexes:
        return widest_rotation(game_map, screen)
    return fitting_rotation(
        [static_position(at) for at in game_map.locations.values()], screen, _WORTH_TURNING
    )
