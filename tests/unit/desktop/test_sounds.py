from collections import defaultdict

import pytest

from tilehall.desktop.sounds import Sounds


class Sound:
    playing = 0
    volume = 1

    def play(self):
        self.playing += 1
        self.began_at = self.volume

    def set_volume(self, value):
        self.volume = value

    def get_num_channels(self):
        return self.playing


class Speaker:
    def __init__(self):
        self.now, self.sounds_played = 0, defaultdict(Sound)
        self.sounds = Sounds(self.sounds_played.__getitem__, lambda: self.now)

    def play(self, *names, wait=0):
        for name in names:
            self.sounds.play(name)
        self.now += wait
        self.sounds.update()
        return list(self.sounds_played)


@pytest.mark.parametrize("names", [("click", "select"), ("select", "click")])
def test_a_click_that_selects_plays_only_the_selection(names):
    assert Speaker().play(*names, wait=0.06) == ["select"]


def test_the_shared_channel_waits_and_hover_does_not():
    speaker = Speaker()
    assert speaker.play("click", "hover", wait=0.05) == ["hover"]
    assert speaker.play(wait=0.02) == ["hover", "click"]


def test_a_later_click_is_heard_after_a_selection():
    speaker = Speaker()
    speaker.play("select", wait=0.1)
    assert speaker.play("click", wait=0.1) == ["select", "click"]


def test_overlapping_sounds_are_each_quieter_until_the_others_end():
    speaker = Speaker()
    speaker.play("turn", "draw", "draw")
    turn, draw = speaker.sounds_played.values()
    assert turn.began_at == 0.3
    assert turn.volume == draw.began_at == pytest.approx(0.3 * 3**-0.3)
    draw.playing = 0
    speaker.play()
    assert turn.volume == 0.3


def test_muting_silences_what_plays_and_starts_nothing():
    speaker = Speaker()
    speaker.play("victory")
    speaker.sounds.muted = True
    assert speaker.play("hover") == ["victory"]
    assert speaker.sounds_played["victory"].volume == 0
