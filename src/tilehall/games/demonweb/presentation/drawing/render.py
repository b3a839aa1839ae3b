"""Draws any map."""

from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.presentation.drawing.canvas import Drawing
from tilehall.games.demonweb.presentation.drawing.hex_map import draw_hex_map, widest_turn
from tilehall.games.demonweb.presentation.drawing.plans import fitting_turn, on_sheet
from tilehall.games.demonweb.presentation.drawing.static_map import draw_static_map

# The static map was laid out unturned, and reads best that way.
_WORTH_TURNING = 1.15


def draw(game_map: GameMap, turn: int | None = None, *, legend: bool = True, codes: bool = True) -> Drawing:
    """It is turned by that many 60° steps, or by default to suit a wide screen. Text stays upright.

    Without `codes`, a tile that has a name goes by that alone.
    """
    if not game_map.hexes:
        return draw_static_map(game_map, turn or 0, legend)
    return draw_hex_map(game_map, widest_turn(game_map) if turn is None else turn, legend, codes)


def turn_for(game_map: GameMap, screen: float) -> int:
    """The turn that best fills a screen of that width over height."""
    if game_map.hexes:
        return widest_turn(game_map, screen)
    return fitting_turn([on_sheet(at) for at in game_map.locations.values()], screen, _WORTH_TURNING)
