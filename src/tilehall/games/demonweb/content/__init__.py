"""Packs: tiles, layouts, a static map and cards, as a file that anyone can write."""
