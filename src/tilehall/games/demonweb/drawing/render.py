"""Draws any map."""

from tilehall.games.demonweb.drawing.canvas import Drawing
from tilehall.games.demonweb.drawing.hex_map import draw_hex_map, widest_turn
from tilehall.games.demonweb.drawing.static_map import draw_static_map
from tilehall.games.demonweb.maps.graph import GameMap


def draw(game_map: GameMap, turn: int | None = None) -> Drawing:
    """A hex map is turned by that many 60° steps, or by default to suit a wide screen. Text stays upright."""
    if not game_map.hexes:
        return draw_static_map(game_map)
    return draw_hex_map(game_map, widest_turn(game_map) if turn is None else turn)
