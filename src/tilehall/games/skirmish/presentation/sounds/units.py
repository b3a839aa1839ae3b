"""The six sounds of each unit, which are made from its material, its weapon and its cry."""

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
from tilehall.games.skirmish.presentation.sounds.voices import Voice

_STEEL_OVERTONES = (1.59, 2.76, 4.07)  # These are out of tune with each other, so they clang.


def _knock(rng: Generator, voice: Voice, seconds: float) -> Samples:
    """The sound of one knock on the unit's material."""
    pitch = voice.pitch
    low_thud = thud(40 + pitch / 2, seconds)
    match voice.material:
        case "metal":
            return mix((0, 1, low_thud), (0.015, 0.3, ring(pitch * 6, seconds, _STEEL_OVERTONES)))
        case "stone":
            grit = crackle(rng, 300, 1600, seconds)
            return mix((0, 1, low_thud), (0, 0.5, hiss(rng, 80, pitch * 6, seconds)), (0.02, 0.3, grit))
        case "beast":
            return mix((0, 1, low_thud), (0, 0.4, hiss(rng, 200, pitch * 5, seconds / 2, 0.008)))
        case "hoof":
            clop, clip = (ring(pitch * ratio, 0.07, (1.7, 2.6)) for ratio in (3.4, 4.2))
            return mix((0, 0.8, low_thud), (0, 0.8, clop), (0.08, 0.6, clip))
        case "wing":
            return flutter(hiss(rng, pitch, 300 + pitch * 3, seconds, seconds / 3), 22, 0.5)
        case "fire":
            puff = hiss(rng, pitch, pitch * 4, seconds, 0.02)
            return mix((0, 0.6, low_thud), (0, 0.6, puff), (0, 0.5, crackle(rng, 1500, 4500, seconds)))
        case "wood":
            return mix((0, 0.5, low_thud), (0, 1, ring(pitch * 2, seconds * 0.6, (2.3, 3.9))))
        case "bone":
            clacks = (ring(500 + pitch * ratio, 0.06, (1.9, 3.3)) for ratio in (3, 4.4, 2.3))
            return mix((0, 0.5, low_thud), *((n * 0.035, 0.8, clack) for n, clack in enumerate(clacks)))
        case "ice":
            glint = ring(1200 + pitch * 4, seconds, (1.34, 2.1))
            return mix((0, 0.8, low_thud), (0, 0.5, crackle(rng, 2000, 6000, seconds)), (0.01, 0.3, glint))
        case "gears":
            ratchet = flutter(hiss(rng, 900, 3200, seconds, 0.01), 45, 1)
            return mix((0, 0.8, low_thud), (0, 0.5, ratchet), (0.02, 0.3, ring(pitch * 4, seconds, (1.59,))))
        case "mist":
            return hiss(rng, pitch * 2, 700 + pitch * 5, seconds, seconds / 3)


def _cry(voice: Voice, tune: Sequence[float], seconds: float) -> Samples:
    def sung(register: float, *harmonics: float) -> Samples:
        return tone([voice.pitch * register * step for step in tune], seconds, harmonics, 0.025, 1)

    match voice.cry:
        case "shout":
            return sung(1, 1, 0.7, 0.6, 0.3, 0.1)
        case "growl":
            return flutter(sung(1, 0.8, 1, 0.7, 0.6, 0.4, 0.25, 0.15), 34, 0.7)
        case "hoot":
            return flutter(sung(2, 1, 0.08), 7, 0.7)
        case "screech":
            return flutter(sung(3, 1, 0.35, 0.12), 48, 0.4)
        case "croak":
            return flutter(sung(1, 0.6, 0.5, 1, 0.7, 0.2), 21, 1)
        case "groan":
            return flutter(sung(1, 1, 0.2, 0.7, 0.1, 0.4, 0, 0.2), 13, 0.5)
        case "squeak":
            return flutter(sung(6, 1, 0.15), 16, 0.9)
        case "whistle":
            return flutter(sung(4, 1, 0, 0.3, 0, 0.15), 11, 0.6)
        case "wail":
            return mix((0, 1, flutter(sung(2, 1, 0.2), 5, 0.4)), (0, 0.7, sung(2.06, 1, 0.1)))


def _summon(rng: Generator, voice: Voice) -> Samples:
    return mix(
        (0, 0.3, chime([voice.pitch * ratio for ratio in (3, 4, 6)], 0.06, 0.4)),
        (0.17, 0.8, _knock(rng, voice, 0.25)),
        (0.24, 0.4, _cry(voice, (0.9, 1.15, 1.2), 0.33)),
    )


def _walk(rng: Generator, voice: Voice) -> Samples:
    return _knock(rng, voice, min(0.27, 0.11 + 10 / voice.pitch + 0.05 * (voice.material == "wing")))


def _swing(rng: Generator, voice: Voice) -> Samples:
    pitch = voice.pitch
    seconds = 0.18 + 12 / pitch
    air = hiss(rng, pitch * 2, 500 + pitch * 6, seconds, seconds * 0.45)
    match voice.weapon:
        case "blade":
            return mix((0, 1, air), (0.08, 0.2, ring(pitch * 10, 0.22, (1.59,))))
        case "club":
            return mix((0, 1, air), (0, 0.4, tone([pitch, pitch * 1.4, pitch * 0.7], seconds, attack=0.1)))
        case "fang":
            return mix((0, 1, air), (0, 0.5, _cry(voice, (1, 1.3), 0.18)))
        case "bow":
            string = tone([pitch * 1.15, pitch, pitch, pitch], 0.24, (1, 0.7, 0.5, 0.35, 0.2), 0.002, 4)
            return mix((0, 1, string), (0.02, 0.3, hiss(rng, 1500, 3600, 0.26, 0.05)))
        case "spit":
            return mix((0, 1, tone([pitch, pitch * 3, pitch * 6], 0.13, decay=1)), (0.03, 0.35, air))
        case "flame":
            return mix((0, 1, flutter(air, 28, 0.4)), (0.05, 0.6, crackle(rng, 1200, 4000, seconds)))
        case "beam":
            ray = tone([pitch * 9, pitch * 4, pitch * 2.5], seconds, (1, 0, 0.4, 0, 0.2), 0.01, 1.5)
            return mix((0, 1, flutter(ray, 60, 0.6)), (0, 0.3, air))
        case "magic":
            return mix((0, 0.7, air), (0.02, 0.5, chime([pitch * ratio for ratio in (4, 5, 6)], 0.04, 0.2)))


def _impact(rng: Generator, voice: Voice) -> Samples:
    pitch = voice.pitch
    match voice.weapon:
        case "blade":
            edge = ring(pitch * 5, 0.32, _STEEL_OVERTONES)
        case "club":
            edge = hiss(rng, 120, pitch * 6, 0.2)
        case "fang":
            edge = mix((0, 1, hiss(rng, 700, 2800, 0.05)), (0.05, 0.9, hiss(rng, 500, 2000, 0.09)))
        case "bow":
            edge = flutter(ring(pitch * 2.5, 0.25, (2.3, 3.9)), 40, 0.8)
        case "spit":
            edge = flutter(hiss(rng, 600, 3000, 0.3), 30, 0.6)
        case "flame":
            edge = mix((0, 1, hiss(rng, 150, 1400, 0.35)), (0.03, 0.7, crackle(rng, 1200, 4000, 0.35)))
        case "beam":
            edge = flutter(mix((0, 1, hiss(rng, 1500, 5000, 0.25)), (0, 1, ring(pitch * 3, 0.25))), 70, 0.9)
        case "magic":
            edge = chime([pitch * ratio for ratio in (6, 4.5, 3)], 0.03, 0.28)
    blow = thud(50 + pitch / 2, 0.16 + 14 / pitch)
    return mix((0, 1, blow), (0, 0.55, edge), (0, 0.3, hiss(rng, 500, 2500, 0.04)))


def _hurt(rng: Generator, voice: Voice) -> Samples:
    return mix((0, 0.5, _knock(rng, voice, 0.14)), (0.02, 1, _cry(voice, (1.2, 1.35, 0.95), 0.24)))


def _death(rng: Generator, voice: Voice) -> Samples:
    seconds = 0.36 + 24 / voice.pitch
    return mix(
        (0, 1, _cry(voice, (1.3, 1.15, 0.8, 0.55), seconds)),
        (seconds * 0.5, 0.8, _knock(rng, voice, seconds * 0.45)),
        (seconds * 0.72, 0.4, _knock(rng, voice, seconds * 0.35)),
    )


# Each cue's loudness and the function that makes it. Footsteps repeat, so they are the quietest.
UNIT_CUES: dict[str, tuple[float, Callable[[Generator, Voice], Samples]]] = {
    "summon": (1, _summon),
    "walk": (0.55, _walk),
    "swing": (0.8, _swing),
    "impact": (1, _impact),
    "hurt": (0.85, _hurt),
    "death": (1, _death),
}
