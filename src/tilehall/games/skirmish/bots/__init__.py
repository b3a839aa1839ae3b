"""Skirmish's computer players."""
