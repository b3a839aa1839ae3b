"""Skirmish: a tactics duel on a board of 9 by 5 tiles."""
