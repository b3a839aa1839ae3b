"""Decides which sounds play, and how loudly."""

import time
from collections.abc import Callable
from typing import Protocol

VOLUME = 0.3
# One click can cause several of these. They are collected for a moment, and only the highest is played.
_PRIORITIES = {"click": 0, "refuse": 1, "select": 2}
_WAIT = 0.06


class Sound(Protocol):
    """The methods of `pygame.mixer.Sound` that are used."""

    def play(self) -> object: ...
    def set_volume(self, value: float, /) -> None: ...
    def get_num_channels(self) -> int: ...


class Sounds:
    def __init__(
        self, load: Callable[[str], Sound] | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """Without `load`, nothing is played."""
        self.volume = VOLUME
        self.muted = False
        self._load = load
        self._clock = clock
        self._playing: dict[str, Sound] = {}
        self._waiting: tuple[str, float] | None = None

    def play(self, name: str) -> None:
        if name not in _PRIORITIES:
            self._start(name)
        elif self._waiting is None:
            self._waiting = name, self._clock() + _WAIT
        elif _PRIORITIES[name] > _PRIORITIES[self._waiting[0]]:
            self._waiting = name, self._waiting[1]

    def update(self) -> None:
        if self._waiting and self._clock() >= self._waiting[1]:
            self._start(self._waiting[0])
            self._waiting = None
        self._playing = {name: sound for name, sound in self._playing.items() if sound.get_num_channels()}
        self._balance()

    def _start(self, name: str) -> None:
        if self._load and not self.muted:
            sound = self._playing[name] = self._playing.get(name) or self._load(name)
            # The volume is set first, or the start of the sound would be at full volume.
            self._balance(starting=1)
            sound.play()

    def _balance(self, starting: int = 0) -> None:
        """Lowers the volume of each sound as more of them overlap."""
        overlapping = starting + sum(sound.get_num_channels() for sound in self._playing.values())
        for sound in self._playing.values():
            sound.set_volume(0 if self.muted else self.volume * max(1, overlapping) ** -0.3)
