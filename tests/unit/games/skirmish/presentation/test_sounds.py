"""Every unit has a voice that suits it, and every sound is clean."""

import io
import wave
from itertools import cycle
from typing import get_args

import numpy as np
import pytest

from tilehall.games.skirmish.content.art import Art
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.presentation.assets import read_asset
from tilehall.games.skirmish.presentation.looks import look_of
from tilehall.games.skirmish.presentation.sounds import CUES, INTERFACE, is_sound, wav
from tilehall.games.skirmish.presentation.sounds.voices import HIGHEST, LOWEST, Cry, Material, Voice, Weapon

PACK = shipped_pack()
# These have every material, weapon and cry, at the lowest pitch and at the highest.
VOICES = [
    Voice(material, weapon, cry, pitch).name
    for material, weapon, cry in zip(get_args(Material), cycle(get_args(Weapon)), cycle(get_args(Cry)))
    for pitch in (LOWEST, HIGHEST)
]
SOUNDS = {*INTERFACE, *(f"{voice}.{cue}" for voice in VOICES for cue in CUES)}
RATE = 44_100


def voice_of(card, art=None):
    return look_of(PACK.cards_by_id[card], art or PACK.art[card], "neutral").voice


def samples(name):
    with wave.open(io.BytesIO(wav(name))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_768


def level(name):
    """The root mean square of the loudest tenth of a second."""
    window = RATE // 10
    energy = np.cumsum(np.pad(samples(name), window) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def test_every_card_has_its_six_cues():
    assert CUES == ("summon", "walk", "swing", "impact", "hurt", "death")
    assert all(is_sound(f"{voice_of(card)}.{cue}") for card in PACK.art for cue in CUES)


def test_a_voice_comes_from_the_figures_parts():
    art = Art(body="knight", head="skull", weapon="bow", size="medium")
    assert voice_of("spearman", art) == "metal-bow-croak-150"


def test_no_two_sounds_are_the_same():
    assert len({wav(name) for name in SOUNDS}) == len(SOUNDS)


@pytest.mark.parametrize(
    "name",
    [
        *("", "metal-bow-shout-150", "metal-bow-shout-150.sing", "metal-bow-shout-150.walk.walk"),
        *("metal-bow-shout-0.walk", "metal-bow-shout-0150.walk", "jelly-bow-shout-150.walk"),
    ],
)
def test_an_unknown_name_is_refused(name):
    assert read_asset(f"{name}.wav") is None
    with pytest.raises(KeyError):
        wav(name)


def test_a_sound_is_the_same_each_time_it_is_made():
    assert wav.__wrapped__("spell-harm") == read_asset("spell-harm.wav")


def test_every_sound_is_unclipped_and_centred_and_starts_and_ends_near_silence():
    for name in SOUNDS:
        sound = samples(name)
        assert 0.01 < np.abs(sound).max() < 0.9, name
        assert abs(sound.mean()) < 1e-4, name
        assert np.abs(sound[:4]).max() < 0.005, name
        assert np.abs(sound[-40:]).max() < 0.005, name


def test_sounds_are_short():
    for name in SOUNDS:
        limit = 2 if name in {"victory", "defeat"} else 0.3 if name.endswith(".walk") else 1
        assert len(samples(name)) / RATE < limit, name


def test_sounds_are_evenly_loud_but_for_hover_and_click():
    levels = [level(name) for name in SOUNDS - {"hover", "click"}]
    assert max(levels) < 4 * min(levels)
    assert max(level("hover"), level("click")) < min(levels) * 0.6


def test_a_giant_steps_lower_than_a_page():
    def strongest_pitch(card):
        return np.abs(np.fft.rfft(samples(f"{voice_of(card)}.walk"), RATE)).argmax()

    assert strongest_pitch("furnace-giant") < strongest_pitch("lantern-page") / 2
