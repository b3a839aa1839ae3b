"""The raw materials of a sound. Times are in seconds, and pitches in hertz."""

import io
import wave
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator

RATE = 44_100
_CEILING = 0.85
_USUAL_LEVEL = 0.11  # Low enough that an impact and a cry can play together without clipping.


def _times(seconds: float) -> Samples:
    # Whole blocks, since the Fourier transform is slow at lengths with a large prime factor.
    return np.arange(round(seconds * RATE / 256) * 256, dtype=np.float64) / RATE


def _shaped(samples: Samples, attack: float, decay: float) -> Samples:
    """Rises from silence over `attack` and dies back to silence, so that no layer clicks."""
    t = np.arange(len(samples)) / RATE
    fall = np.clip((t - attack) / (t[-1] - attack), 0, 1)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    shaped: Samples = samples * rise * np.exp(-decay * fall) * np.cos(fall * np.pi / 2) ** 2
    return shaped


def _band(samples: Samples, low: float, high: float) -> Samples:
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    gain = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    return np.fft.irfft(np.fft.rfft(samples) * gain, len(samples))


def tone(
    pitches: Sequence[float],
    seconds: float,
    harmonics: Sequence[float] = (1,),
    attack: float = 0.004,
    decay: float = 3,
) -> Samples:
    """A note that glides through `pitches`."""
    t = _times(seconds)
    phase = np.cumsum(np.interp(t, np.linspace(0, seconds, len(pitches)), pitches)) * 2 * np.pi / RATE
    note = np.zeros_like(t)
    for number, strength in enumerate(harmonics, 1):
        note += strength * np.sin(number * phase)
    return _shaped(note / np.abs(note).max(), attack, decay)


def ring(pitch: float, seconds: float, overtones: Sequence[float] = (2, 3.01)) -> Samples:
    """Something struck. Its higher overtones die sooner, as a real bell's do."""
    ratios = enumerate((1, *overtones))
    return mix(*((0, 0.5**n, tone([pitch * ratio], seconds * 0.7**n, attack=0.002)) for n, ratio in ratios))


def thud(pitch: float, seconds: float) -> Samples:
    # The harmonics carry it on a phone, whose speaker cannot play the fundamental.
    return tone([pitch * 1.7, pitch, pitch * 0.8, pitch * 0.7], seconds, (1, 0.5, 0.25), decay=4)


def hiss(rng: Rng, low: float, high: float, seconds: float, attack: float = 0.003) -> Samples:
    noise = _band(rng.standard_normal(len(_times(seconds))), low, high)
    return _shaped(noise / (2.5 * noise.std()), attack, 2.5)


def crackle(rng: Rng, low: float, high: float, seconds: float) -> Samples:
    """Scattered pops: embers when high, and rubble when low."""
    pops = np.zeros_like(_times(seconds))
    where = np.arange(0, len(pops) - 900, 900)
    pops[where + rng.integers(900, size=len(where))] = rng.uniform(0.3, 1, len(where))
    pops = _band(pops, low, high)
    return _shaped(pops / np.abs(pops).max(), 0.01, 1)


def flutter(samples: Samples, rate: float, depth: float) -> Samples:
    fluttering: Samples = samples * (1 - depth * np.sin(np.arange(len(samples)) * np.pi * rate / RATE) ** 2)
    return fluttering


def chime(pitches: Sequence[float], gap: float, seconds: float) -> Samples:
    return mix(*((n * gap, 1, ring(pitch, seconds)) for n, pitch in enumerate(pitches)))


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Adds up layers, each given as its start, its gain and its samples."""
    total = np.zeros(max(round(start * RATE) + len(samples) for start, _, samples in layers))
    for start, gain, samples in layers:
        first = round(start * RATE)
        total[first : first + len(samples)] += gain * samples
    return total


def encode(samples: Samples, loudness: float) -> bytes:
    """A WAV file whose loudest tenth of a second is `loudness` times the usual level."""
    window = RATE // 10
    padded = np.pad(samples, (0, window + -(len(samples) + window) % 2048))
    # Bass counts for less, as it does to the ear; otherwise giants would be the quietest units.
    energy = np.cumsum(np.pad(_band(padded, 90, 12_000), (1, 0)) ** 2)
    level = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    # The offset is taken out under an arch, which leaves both ends at silence.
    arch = np.hanning(len(samples))
    centred = samples - arch * samples.sum() / arch.sum()
    gain = min(loudness * _USUAL_LEVEL / level, _CEILING / np.abs(centred).max())
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(np.round(centred * gain * 32_767).astype(np.int16).tobytes())
    return file.getvalue()
