"""Turns a match's events into movement on the board."""
