"""The sounds that belong to no unit. They are all in the key of D, so they are in tune when they overlap."""

from collections.abc import Callable, Sequence

from tilehall.games.skirmish.presentation.sounds.synth import (
    Generator,
    Samples,
    chime,
    crackle,
    flutter,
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


def _teleport(rng: Generator) -> Samples:
    out, back = tone(_notes(0, 12, 31), 0.2, attack=0.05, decay=0.5), tone(_notes(31, 19, 12), 0.22, decay=2)
    return mix((0, 1, flutter(out, 40, 0.6)), (0.05, 0.4, hiss(rng, 1500, 5000, 0.25, 0.1)), (0.2, 1, back))


def _transform(rng: Generator) -> Samples:
    warble = flutter(tone(_notes(0, 9, 2, 14, 7, 19), 0.42, (1, 0.3), attack=0.05, decay=0.3), 18, 0.6)
    return mix((0, 1, warble), (0.36, 0.7, hiss(rng, 300, 2000, 0.16)), (0.38, 0.9, ring(_notes(24)[0], 0.3)))


def _stun(_: Generator) -> Samples:
    stars = flutter(tone(_notes(26, 24, 26, 23, 24, 21), 0.5, attack=0.03, decay=1.5), 12, 0.8)
    return mix((0, 1, thud(147, 0.16)), (0.05, 0.5, stars))


def _dispel(rng: Generator) -> Samples:
    return mix((0, 1, chime(_notes(28, 24, 19, 14), 0.05, 0.25)), (0, 0.6, hiss(rng, 2500, 7000, 0.5, 0.15)))


def _block(rng: Generator) -> Samples:
    return mix((0, 1, ring(_notes(14)[0], 0.35, (1.5, 2.76, 4.07))), (0, 0.6, hiss(rng, 1500, 5000, 0.04)))


def _relic(_: Generator) -> Samples:
    clasp = ring(_notes(7)[0], 0.12, (1.59, 2.76))
    return mix((0, 1, clasp), (0, 0.7, thud(110, 0.15)), (0.1, 0.5, chime(_notes(12, 19, 24), 0.02, 0.6)))


def _relic_break(rng: Generator) -> Samples:
    pieces = chime(_notes(30, 25, 27, 18, 13), 0.05, 0.16)
    return mix((0, 1, hiss(rng, 900, 6000, 0.12)), (0, 0.8, thud(120, 0.2)), (0.04, 0.5, pieces))


def _rot(rng: Generator) -> Samples:
    bubbles = (tone(_notes(low, low + 12), 0.09, attack=0.01, decay=1) for low in (-12, -5, -9, -2, -7))
    ooze = flutter(hiss(rng, 120, 700, 0.5, 0.08), 14, 0.7)
    return mix((0, 0.7, ooze), *((n * 0.08, 1, bubble) for n, bubble in enumerate(bubbles)))


def _vanish(rng: Generator) -> Samples:
    sigh = tone(_notes(19, 12, 0), 0.4, attack=0.04, decay=2)
    return mix((0, 1, hiss(rng, 700, 3000, 0.42, 0.05)), (0, 0.5, sigh))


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
    "trigger": (0.65, lambda _: chime(_notes(14, 21), 0.06, 0.22)),
    "teleport": (0.85, _teleport),
    "transform": (0.9, _transform),
    "stun": (0.9, _stun),
    "dispel": (0.8, _dispel),
    "block": (0.9, _block),
    "relic": (0.9, _relic),
    "relic-break": (0.9, _relic_break),
    "rot": (0.8, _rot),
    "vanish": (0.65, _vanish),
    "victory": (1.1, _victory),
    "defeat": (1, _defeat),
}
