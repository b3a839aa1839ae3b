"""Finds the faults of a pack that its models cannot, such as a deck with a card that does not exist."""

from collections.abc import Iterator

from tilehall.content.report import KeyPath

Faults = Iterator[tuple[KeyPath, str]]
"""Each fault's place within the thing that is checked, and its cause."""
