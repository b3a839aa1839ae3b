"""Demonweb: maps assembled from hex tiles."""
