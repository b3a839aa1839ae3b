"""Packs, which are files of tiles, layouts, a static map and cards, and the maps that are made from them."""
