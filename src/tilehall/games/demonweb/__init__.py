"""Demonweb: a deck-building, area-control game on a map assembled from hex tiles."""
