"""Tiles with random ports."""

from tests.support.demonweb.maps import tile
from tilehall.grid.axial import ORIENTATIONS


def random_tile(name, rng, orientation="pointy", most=6):
    """Its two locations are joined on about half the tiles."""
    ports = list(ORIENTATIONS[orientation].ports)
    rng.shuffle(ports)
    owned = " ".join(f"{port}:{'ab'[i % 2]}" for i, port in enumerate(ports[: 2 + rng.below(most - 1)]))
    return tile(name, owned, "a-b" * rng.below(2))
