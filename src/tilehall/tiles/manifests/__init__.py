"""Readers for the files that say where an atlas's frames are."""

FORMAT = 1
"""The version of Tilehall's own manifest."""
