"""Skirmish in a native window. It picks, looks up and animates, and holds no rule."""
