"""Plays bots against each other, on this machine's cores or on a Dask cluster.

`run` makes a `Plan`. Each `Referee` plays some of its games in a process of its own, and asks a user's bot
for decisions through a `BotProcess`.
"""

from tilehall.arena.results import Result
from tilehall.arena.running import Failed, Interrupted, run
from tilehall.core.rates import Rate

__all__ = ["Failed", "Interrupted", "Rate", "Result", "run"]
