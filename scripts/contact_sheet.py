"""Draws Skirmish's cards side by side on the colour of the board, to show which pictures are weak.

For the manual: python -m scripts.contact_sheet docs/images/skirmish-figures.webp --only units --size 96
"""

import argparse
import io
from pathlib import Path

import pygame
from PIL import Image

from tilehall.games.skirmish.content.reading import read_pack, shipped_pack
from tilehall.games.skirmish.presentation.assets import read_asset
from tilehall.games.skirmish.presentation.looks import look_of

_SLATE, _WHITE = "#43506f", "#ffffff"
_CAPTION, _SMALLEST_CAPTIONED = 16, 90


def draw_sheet(groups: list[list[tuple[str, str]]], size: int, columns: int) -> pygame.Surface:
    """Each group of captions and pictures begins a new row."""
    pygame.font.init()
    font = pygame.font.Font(None, 17)
    rows = [group[n : n + columns] for group in groups for n in range(0, len(group), columns)]
    height = size + _CAPTION * (size >= _SMALLEST_CAPTIONED)
    sheet = pygame.Surface((size * max(map(len, rows)), height * len(rows)))
    sheet.fill(_SLATE)
    for y, row in enumerate(rows):
        for x, (caption, picture) in enumerate(row):
            svg = io.BytesIO(read_asset(f"{picture}.svg") or b"")
            sheet.blit(pygame.image.load_sized_svg(svg, (size, size)), (x * size, y * height))
            if height > size:
                text = font.render(caption, True, _WHITE)
                sheet.blit(text, text.get_rect(midtop=((x + 0.5) * size, y * height + size - 2)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--pack", type=Path, help="a pack to add to the shipped one")
    parser.add_argument("--factions", nargs="+", help="their ids, or neutral")
    parser.add_argument("--only", choices=["units", "emblems"])
    parser.add_argument("--size", type=int, default=160, help="the side of a picture in pixels")
    parser.add_argument("--columns", type=int, default=14)
    options = parser.parse_args()
    pack = read_pack(options.pack.read_bytes()).pack if options.pack else shipped_pack()
    palettes = {faction.id: faction.palette for faction in pack.factions}
    groups: dict[str, list[tuple[str, str]]] = {}
    for card in pack.cards:
        faction = card.faction or "neutral"
        look = look_of(card, pack.art.get(card.id), palettes.get(faction, "neutral"))
        if options.only in (None, "units" if look.silhouette else "emblems"):
            groups.setdefault(faction, []).append((card.name, look.picture))
    sheet = draw_sheet([groups[it] for it in options.factions or groups], options.size, options.columns)
    Image.frombytes("RGB", sheet.get_size(), pygame.image.tobytes(sheet, "RGB")).save(options.output)


if __name__ == "__main__":
    main()
