"""Checks between the parts of a validated pack, such as that a path names locations that exist."""
