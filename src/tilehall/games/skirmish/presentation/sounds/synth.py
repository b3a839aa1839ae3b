"""Functions that synthesise and mix sounds. Times are in seconds, and pitches in hertz."""

import io
import wave
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float64]
Generator: TypeAlias = np.random.Generator

RATE = 44_100
_MAX_AMPLITUDE = 0.85
_USUAL_LEVEL = 0.11  # At this level, an impact and a cry can play together without clipping.


def _times(seconds: float) -> Samples:
    # The length is a multiple of 256, since the Fourier transform is slow if it has a large prime factor.
    return np.arange(round(seconds * RATE / 256) * 256, dtype=np.float64) / RATE


def _with_envelope(samples: Samples, attack: float, decay: float) -> Samples:
    """Fades the samples in over `attack` and then out to silence, so that neither end clicks."""
    t = np.arange(len(samples)) / RATE
    fall = np.clip((t - attack) / (t[-1] - attack), 0, 1)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    shaped: Samples = samples * rise * np.exp(-decay * fall) * np.cos(fall * np.pi / 2) ** 2
    return shaped


def _band_pass(samples: Samples, low: float, high: float) -> Samples:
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
    return _with_envelope(note / np.abs(note).max(), attack, decay)


def ring(pitch: float, seconds: float, overtones: Sequence[float] = (2, 3.01)) -> Samples:
    """The sound of something struck. Its higher overtones fade sooner, as a bell's do."""
    ratios = enumerate((1, *overtones))
    return mix(*((0, 0.5**n, tone([pitch * ratio], seconds * 0.7**n, attack=0.002)) for n, ratio in ratios))


def thud(pitch: float, seconds: float) -> Samples:
    # The harmonics make it audible on a phone, whose speaker cannot play the fundamental.
    return tone([pitch * 1.7, pitch, pitch * 0.8, pitch * 0.7], seconds, (1, 0.5, 0.25), decay=4)


def hiss(rng: Generator, low: float, high: float, seconds: float, attack: float = 0.003) -> Samples:
    """Noise between two pitches."""
    noise = _band_pass(rng.standard_normal(len(_times(seconds))), low, high)
    return _with_envelope(noise / (2.5 * noise.std()), attack, 2.5)


def crackle(rng: Generator, low: float, high: float, seconds: float) -> Samples:
    """Scattered pops, which sound like embers at a high pitch and like rubble at a low one."""
    pops = np.zeros_like(_times(seconds))
    where = np.arange(0, len(pops) - 900, 900)
    pops[where + rng.integers(900, size=len(where))] = rng.uniform(0.3, 1, len(where))
    pops = _band_pass(pops, low, high)
    return _with_envelope(pops / np.abs(pops).max(), 0.01, 1)


def flutter(samples: Samples, rate: float, depth: float) -> Samples:
    """Makes the volume dip `rate` times a second."""
    fluttering: Samples = samples * (1 - depth * np.sin(np.arange(len(samples)) * np.pi * rate / RATE) ** 2)
    return fluttering


def chime(pitches: Sequence[float], gap: float, seconds: float) -> Samples:
    """Rings each pitch in turn, `gap` seconds apart."""
    return mix(*((n * gap, 1, ring(pitch, seconds)) for n, pitch in enumerate(pitches)))


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Adds up layers, each given as its start, its gain and its samples."""
    total = np.zeros(max(round(start * RATE) + len(samples) for start, _, samples in layers))
    for start, gain, samples in layers:
        first = round(start * RATE)
        total[first : first + len(samples)] += gain * samples
    return total


def to_wav(samples: Samples, loudness: float) -> bytes:
    """A WAV file whose loudest tenth of a second is `loudness` times the usual level."""
    window = RATE // 10
    padded = np.pad(samples, (0, window + -(len(samples) + window) % 2048))
    # Bass counts for less, as it does to the ear; otherwise giants would be the quietest units.
    energy = np.cumsum(np.pad(_band_pass(padded, 90, 12_000), (1, 0)) ** 2)
    level = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    # The mean is removed through a Hann window, which leaves both ends silent.
    arch = np.hanning(len(samples))
    centred = samples - arch * samples.sum() / arch.sum()
    gain = min(loudness * _USUAL_LEVEL / level, _MAX_AMPLITUDE / np.abs(centred).max())
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(np.round(centred * gain * 32_767).astype(np.int16).tobytes())
    return file.getvalue()
