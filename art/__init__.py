"""The gallery's pictures, drawn by code. `python -m art` writes them into the package.

Each is composed to be cut up: no flat areas, upright things everywhere, and colour that drifts
across both axes, so that every tile is unlike the others and shows which way is up.
"""
