"""Prints the troops, spies, neutral troops, gems and VP tokens, as squares for straight cuts."""

from collections.abc import Callable
from functools import partial
from math import ceil

from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.rules.constants import COLOURS, MOST_PLAYERS, SPIES, TROOPS
from tilehall.printing.demonweb import symbols
from tilehall.printing.pdf.pen import Area, Pen
from tilehall.printing.pdf.sheets import Piece, Sheet, sheets_of

COUNTER = 11
GEMS = 30
VP_TOKENS = {1: 30, 5: 15, 10: 14}

_ACROSS = 15
# A triad pays trophies from the supply, on top of those that start on the map.
_SPARE_NEUTRALS = 10
_MOST_NEUTRALS = 600


def neutrals_needed(pack: Pack) -> int:
    """Enough for the pack's fullest map, in whole rows."""
    on_tile = {tile.id: sum(at.neutrals for at in tile.locations) for tile in pack.tiles}
    fullest = sorted(on_tile.values(), reverse=True)
    maps = [sum(fullest[: len(layout.slots)]) for layout in pack.layouts.values()]
    if static := pack.static_map:
        maps.append(sum(at.neutrals for part in (static.centre, *static.wings) for at in part.locations))
    return min(_MOST_NEUTRALS, _ACROSS * ceil((max(maps, default=0) + _SPARE_NEUTRALS) / _ACROSS))


def counter_sheets(pack: Pack, paper: complex) -> list[Sheet]:
    kinds: list[tuple[Callable[[Pen], None], int]] = []
    for colour in COLOURS[:MOST_PLAYERS]:
        kinds += [
            (partial(symbols.troop, colour=colour), TROOPS),
            (partial(symbols.spy, colour=colour), SPIES),
        ]
    kinds += [(symbols.neutral_troop, neutrals_needed(pack)), (symbols.gem, GEMS)]
    kinds += [(partial(symbols.vp_token, value=value), count) for value, count in VP_TOKENS.items()]
    kinds.append((symbols.first_player, 1))
    pieces: list[Piece] = [partial(_draw_counter, symbol) for symbol, count in kinds for _ in range(count)]
    return sheets_of("Counters", pieces, COUNTER * (1 + 1j), paper, across=_ACROSS)


def _draw_counter(symbol: Callable[[Pen], None], pen: Pen) -> None:
    with pen.moved(COUNTER * (0.5 + 0.5j), 0.4):
        pen.stamp(symbol, Area.around(0, 26 + 26j), partial(symbol, pen))
