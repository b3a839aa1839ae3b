"""Skirmish's factions and cards."""
