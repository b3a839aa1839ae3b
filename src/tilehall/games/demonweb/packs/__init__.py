"""Packs: tiles, layouts and a static map, as a file that anyone can write."""
