"""Demonweb's computer players."""
