"""Skirmish's sounds. They are synthesised on demand, so that the package ships no recordings."""

import zlib
from functools import lru_cache

import numpy as np

from tilehall.games.skirmish.presentation.sounds.interface import INTERFACE
from tilehall.games.skirmish.presentation.sounds.synth import to_wav
from tilehall.games.skirmish.presentation.sounds.units import UNIT_CUES
from tilehall.games.skirmish.presentation.sounds.voices import read_voice

__all__ = ["CUES", "INTERFACE", "is_sound", "wav"]

CUES = tuple(UNIT_CUES)


def is_sound(name: str) -> bool:
    """Whether it names a sound of the interface, or a voice and a cue with a dot between them."""
    voice, _, cue = name.partition(".")
    return name in INTERFACE or (cue in CUES and read_voice(voice) is not None)


@lru_cache(maxsize=384)
def wav(name: str) -> bytes:
    """Returns the sound as a 16-bit mono WAV file, the same every time. An unknown name raises KeyError."""
    # The seed is a checksum, because `hash` differs from one process to the next.
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    if name in INTERFACE:
        loudness, make = INTERFACE[name]
        return to_wav(make(rng), loudness)
    voice_name, _, cue = name.partition(".")
    if (voice := read_voice(voice_name)) is None:
        raise KeyError(name)
    loudness, perform = UNIT_CUES[cue]
    return to_wav(perform(rng, voice), loudness)
