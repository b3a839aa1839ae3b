"""Skirmish in a native window. Its rules, texts and pointer rules come from `tilehall.games.skirmish`."""
