"""The sounds that belong to no unit. They are all in the key of D, so they are in tune when they overlap."""

from collections.abc import Callable, Sequence

from tilehall.games.skirmish.presentation.sounds.synth import (
    Generator,
    Samples,
    chime,
    crackle,
    hiss,
    mix,
    ring,
    thud,
    tone,
)


def _notes(*semitones: int) -> list[float]:
    """Converts semitones from the D above middle C to hertz."""
    return [293.66 * 2 ** (semitone / 12) for semitone in semitones]


def _horns(pitches: Sequence[float], gap: float, seconds: float) -> Samples:
    horns = (tone([pitch], seconds, (1, 0.5, 0.3, 0.12), attack=0.03, decay=1) for pitch in pitches)
    return mix(*((n * gap, 1, horn) for n, horn in enumerate(horns)))


def _refuse(_: Generator) -> Samples:
    first, second = (tone([pitch], 0.14, (1, 0.3, 0.2), attack=0.008) for pitch in _notes(-5, -9))
    return mix((0, 1, first), (0.1, 1, second))


def _harm(rng: Generator) -> Samples:
    return mix(
        (0, 0.5, tone([1400, 700, 300], 0.18, (1, 0.3), attack=0.04, decay=0.5)),
        (0.11, 1, thud(95, 0.4)),
        (0.11, 0.7, hiss(rng, 200, 1900, 0.42)),
        (0.15, 0.4, crackle(rng, 1200, 4000, 0.4)),
    )


def _victory(_: Generator) -> Samples:
    return mix(
        (0, 1, _horns(_notes(-5, 0, 4, 7), 0.14, 0.3)),
        (0.6, 0.55, _horns(_notes(-12, 0, 4, 7, 12), 0.01, 1.25)),
        (0.6, 0.3, chime(_notes(19, 24, 28, 31), 0.1, 0.9)),
    )


def _defeat(_: Generator) -> Samples:
    return mix(
        (0, 1, _horns(_notes(7, 5, 3), 0.26, 0.48)),
        (0.8, 0.6, _horns(_notes(-12, -9, -5, 0), 0.01, 1.08)),
        (0.8, 0.6, thud(73, 0.6)),
    )


# Each sound's loudness and the function that makes it. The most frequent sounds are the quietest.
INTERFACE: dict[str, tuple[float, Callable[[Generator], Samples]]] = {
    "hover": (0.1, lambda _: tone(_notes(19), 0.05, attack=0.006)),
    "click": (0.22, lambda _: ring(_notes(12)[0], 0.06, (2.4,))),
    "select": (0.6, lambda _: chime(_notes(12, 19), 0.05, 0.18)),
    "refuse": (0.7, _refuse),
    "turn": (1, lambda _: chime(_notes(0, 7, 12), 0.1, 0.7)),
    "draw": (
        0.5,
        lambda rng: mix((0, 1, hiss(rng, 1200, 3800, 0.18, 0.08)), (0.12, 0.5, ring(880, 0.08))),
    ),
    "mana": (0.7, lambda _: chime(_notes(19, 24, 26), 0.055, 0.35)),
    "spell-harm": (1.1, _harm),
    "spell-help": (1, lambda _: chime(_notes(7, 12, 16, 19, 24), 0.055, 0.36)),
    "victory": (1.1, _victory),
    "defeat": (1, _defeat),
}
