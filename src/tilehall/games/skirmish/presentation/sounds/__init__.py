"""Skirmish's sounds. They are synthesised on demand, so that the package ships no recordings."""

import zlib
from functools import cache

import numpy as np

from tilehall.games.skirmish.presentation.sounds.interface import INTERFACE
from tilehall.games.skirmish.presentation.sounds.synth import to_wav
from tilehall.games.skirmish.presentation.sounds.units import UNIT_CUES, VOICES

__all__ = ["CUES", "sound_names", "wav"]

CUES = ("summon", "walk", "swing", "impact", "hurt", "death")


def sound_names() -> frozenset[str]:
    return frozenset(INTERFACE) | {f"{unit}.{cue}" for unit in VOICES for cue in CUES}


@cache
def wav(name: str) -> bytes:
    """Returns the sound as a 16-bit mono WAV file, the same every time. An unknown name raises KeyError."""
    if name not in sound_names():
        raise KeyError(name)
    # The seed is a checksum, because `hash` differs from one process to the next.
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    if name in INTERFACE:
        loudness, make = INTERFACE[name]
        return to_wav(make(rng), loudness)
    unit, cue = name.split(".")
    loudness, perform = UNIT_CUES[cue]
    return to_wav(perform(rng, VOICES[unit]), loudness)
