"""Demonweb's print-and-play set."""
