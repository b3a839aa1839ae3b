"""Reads a user's JSON or YAML file into a pydantic model, and locates every fault in it.

A game builds its models on `models.ContentModel` and describes its file with `reading.FileFormat`.
`FileFormat.read` returns a model and a `report.Report`, to which the game's own checks add their findings.
"""
