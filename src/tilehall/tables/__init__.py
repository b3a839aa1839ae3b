"""The life of a table: seats, turns, bots' turns, hints, rematches, and who is told what.

Start at `hall.Hall`. It is handed a `store.Store`, a `jobs.Jobs` and a `clock.Clock`, so this package knows
nothing of networks, databases or processes.
"""
