"""Plays bots against each other, on this machine's cores or on a Dask cluster."""

from tilehall.arena.results import Rate, Result
from tilehall.arena.running import Failed, Interrupted, run

__all__ = ["Failed", "Interrupted", "Rate", "Result", "run"]
