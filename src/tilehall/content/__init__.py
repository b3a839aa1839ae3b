"""Reads a user's JSON or YAML file into a pydantic model, and locates every fault in it."""
