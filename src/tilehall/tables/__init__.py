"""The life of a table: seats, turns, bots' turns, hints, rematches, and who is told what."""
