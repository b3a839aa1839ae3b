"""Derives each game's and each bot's seed from the run's."""

from hashlib import blake2b


def derive_seed(seed: int, purpose: str) -> int:
    """Hashes a seed into a new one, which reveals neither its source nor the seeds for other purposes."""
    return int.from_bytes(blake2b(f"{seed} {purpose}".encode(), digest_size=16).digest())


def game_seed(seed: int, number: int) -> int:
    return derive_seed(seed, f"game {number}")
