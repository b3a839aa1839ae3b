"""An overlay is a style and some cells. It is far smaller to send than the layer that it stands for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tilehall.grid.square import Cell
from tilehall.tiles import layers, looks
from tilehall.tiles.layers import Layer
from tilehall.tiles.looks import Look
from tilehall.tiles.regions import merged

# The name of the layer that a player can switch off.
ATTACK_REGION = "attack"
# These layers are also marked with crossed swords, for players who cannot tell their colours apart.
CROSSED_LAYERS = ATTACK_REGION, "threat"
# Nothing else on the board is pink. It is drawn over the regions, so it shows while a unit is selected.
_PINK = looks.SELECT.tinted(0xFF7AD9)
_RED_SELECT, _RED_AIM = looks.SELECT.tinted(looks.RED), looks.AIM.tinted(looks.RED)


class Style(NamedTuple):
    name: str
    """The name of its layers."""
    form: Literal["region", "outline", "route", "each"]
    """A filled or an outlined region, an arrow along the cells, or `frame` on each of them."""
    look: Look
    frame: str = ""
    pulses: bool = False
    jumps: bool = False
    meets: str = ""
    """The name of the region that this one has a sharp seam with."""


STYLES = {
    "move": Style("move", "region", looks.MOVE, meets=ATTACK_REGION),
    "dimMove": Style("move", "region", looks.MOVE.at(looks.DIM), meets=ATTACK_REGION),
    "attack": Style(ATTACK_REGION, "region", looks.ATTACK, meets="move"),
    "threat": Style("threat", "region", looks.THREAT),
    "card": Style("card", "region", looks.CARD),
    "assist": Style("assist", "region", looks.ASSIST),
    "target": Style("target", "each", looks.TARGET, "tile_large"),
    "box": Style("box", "each", looks.SELECT, "tile_box", pulses=True),
    "glow": Style("glow", "each", looks.GLOW, "tile_glow"),
    "path": Style("path", "route", looks.PATH),
    "hover": Style("hover", "each", looks.HOVER, "tile_hover", jumps=True),
    "faintHover": Style("hover", "each", looks.HOVER.at(looks.FAINT), "tile_hover", jumps=True),
    "aim": Style("hover", "each", looks.AIM, "tile_hover", jumps=True),
    "area": Style("hover", "outline", looks.AIM, jumps=True),
    "summon": Style("marker", "each", looks.SELECT, "tile_summon", pulses=True, jumps=True),
    "spell": Style("marker", "each", looks.SELECT, "tile_spell", pulses=True, jumps=True),
    "dimSummon": Style("marker", "each", looks.SELECT.at(looks.DIM), "tile_summon", jumps=True),
    "dimSpell": Style("marker", "each", looks.SELECT.at(looks.DIM), "tile_spell", jumps=True),
    "redBox": Style("box", "each", _RED_SELECT, "tile_box", pulses=True),
    "redGlow": Style("glow", "each", looks.GLOW.tinted(looks.RED), "tile_glow"),
    "redPath": Style("path", "route", looks.PATH.tinted(looks.RED)),
    "redTarget": Style("target", "each", looks.TARGET.tinted(looks.DARK_RED), "tile_large"),
    "redAim": Style("hover", "each", _RED_AIM, "tile_hover", jumps=True),
    "redArea": Style("hover", "outline", _RED_AIM, jumps=True),
    "redSummon": Style("marker", "each", _RED_SELECT.tinted(looks.DARK_RED), "tile_summon", True, True),
    "redSpell": Style("marker", "each", _RED_SELECT.tinted(looks.DARK_RED), "tile_spell", True, True),
    "pinkBox": Style("suggested", "each", _PINK.at(255), "tile_box"),
    "pinkCell": Style("suggested", "each", _PINK, "tile_large"),
    "pinkPath": Style("suggested", "route", _PINK),
}
DIMMED = {"move": "dimMove"}
"""While the pointer is on a move, these styles give way, so that the path stands out."""


class Overlay(NamedTuple):
    style: str
    """A key of `STYLES`."""
    cells: tuple[Cell, ...]


# Most regions and paths stay the same from one frame to the next, so they are cached.
_merged = lru_cache(maxsize=512)(merged)
_route = lru_cache(maxsize=2048)(layers.route)


def dimmed(overlays: Sequence[Overlay]) -> list[Overlay]:
    return [Overlay(DIMMED.get(style, style), cells) for style, cells in overlays]


def layers_of(overlays: Sequence[Overlay]) -> list[Layer]:
    """The layers for overlays that are shown together. The client's `overlays.ts` does the same."""
    regions, found = {STYLES[style].name: cells for style, cells in overlays}, []
    for key, cells in overlays:
        name, form, look, frame, pulses, jumps, meets = STYLES[key]
        if form == "each":
            found += [layers.single(name, frame, cell, look, pulses=pulses, jumps=jumps) for cell in cells]
        elif form == "route":
            found.append(_route(cells, look)._replace(name=name))
        else:
            found.append(
                Layer(
                    name, _merged(cells, regions.get(meets, ()), hover=form == "outline"), look, jumps=jumps
                )
            )
    return found
