"""Every unit has a voice of its own, and every sound is clean."""

import io
import wave
from importlib.resources import files

import numpy as np
import pytest
import yaml

from tilehall.games.skirmish.presentation.sounds import CUES, sound_names, wav

FACTIONS = yaml.safe_load((files("tilehall.games.skirmish") / "content" / "factions.yaml").read_text())
UNITS = [
    card["name"].lower().replace(" ", "-")
    for faction in FACTIONS
    for card in [faction["general"], *faction["cards"]]
    if "spell" not in card
]
INTERFACE = {"hover", "select", "click", "refuse", "turn", "draw", "mana"}
EVENTS = {"spell-harm", "spell-help", "victory", "defeat"}
RATE = 44_100


def samples(name):
    with wave.open(io.BytesIO(wav(name))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_768


def level(name):
    """The root mean square of the loudest tenth of a second."""
    window = RATE // 10
    energy = np.cumsum(np.pad(samples(name), window) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def test_every_unit_has_its_six_cues():
    assert len(CUES) == 6
    assert sound_names() == INTERFACE | EVENTS | {f"{unit}.{cue}" for unit in UNITS for cue in CUES}


def test_no_two_sounds_are_the_same():
    assert len({wav(name) for name in sound_names()}) == len(sound_names())


@pytest.mark.parametrize("name", ["", "spearman", "spearman.sing", "nobody.walk", "spearman.walk.walk"])
def test_an_unknown_name_is_refused(name):
    with pytest.raises(KeyError):
        wav(name)


def test_a_sound_is_the_same_each_time_it_is_made():
    assert wav.__wrapped__("furnace-giant.death") == wav.__wrapped__("furnace-giant.death")


def test_every_sound_is_unclipped_and_centred_and_starts_and_ends_near_silence():
    for name in sound_names():
        sound = samples(name)
        assert 0.01 < np.abs(sound).max() < 0.9, name
        assert abs(sound.mean()) < 1e-4, name
        assert np.abs(sound[:4]).max() < 0.005, name
        assert np.abs(sound[-40:]).max() < 0.005, name


def test_sounds_are_short():
    for name in sound_names():
        limit = 2 if name in {"victory", "defeat"} else 0.3 if name.endswith(".walk") else 1
        assert len(samples(name)) / RATE < limit, name


def test_sounds_are_evenly_loud_but_for_hover_and_click():
    levels = [level(name) for name in sound_names() - {"hover", "click"}]
    assert max(levels) < 4 * min(levels)
    assert max(level("hover"), level("click")) < min(levels) * 0.6


def test_a_giant_steps_lower_than_a_page():
    def strongest_pitch(name):
        return np.abs(np.fft.rfft(samples(name), RATE)).argmax()

    assert strongest_pitch("furnace-giant.walk") < strongest_pitch("lantern-page.walk") / 2
