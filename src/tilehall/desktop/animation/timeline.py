"""Keeps the time of the steps of an animation, and starts the sounds and visual effects that go with them."""

from collections.abc import Callable, Iterator

from tilehall.desktop.animation.figures import VisualEffect
from tilehall.desktop.layout import Point
from tilehall.desktop.sounds import Sounds

Animation = Iterator[None]

# A slow frame skips at most this much of the animation.
_CATCH_UP_SECONDS = 0.1
# Below this pace, sounds and visual effects are thinned out, or they would be a blur.
_RUSHED = 0.4
_RUSHED_GAP_SECONDS = 0.12


class Timeline:
    def __init__(self, sounds: Sounds, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.visual_effects: list[VisualEffect] = []
        self.reduced_motion = False
        """With reduced motion, each step takes its usual time but shows only its last frame."""
        self.pace = 1.0
        """Each step takes this share of its usual time."""
        self._sounds = sounds
        self._step_ends = clock()
        self._last_started: dict[str, float] = {}

    @property
    def is_behind(self) -> bool:
        """Whether the last step has ended, so that the next can begin within the same frame."""
        return self.clock() >= self._step_ends

    @property
    def is_rushed(self) -> bool:
        return self.pace < _RUSHED

    def restart(self) -> None:
        self.pace, self._step_ends = 1, self.clock()

    def step(self, seconds: float) -> Iterator[float]:
        """Yields the progress at each frame, from 0 to 1. The last value is always 1."""
        began = max(self._step_ends, self.clock() - _CATCH_UP_SECONDS)
        ends = self._step_ends = began + seconds * self.pace
        while (now := self.clock()) < ends:
            yield 1 if self.reduced_motion else (now - began) / (ends - began)
        yield 1

    def pause(self, seconds: float) -> Animation:
        return (None for _ in self.step(seconds))

    def _has_room_for(self, kind: str) -> bool:
        now = self.clock()
        if self.is_rushed and now < self._last_started.get(kind, now - 1) + _RUSHED_GAP_SECONDS:
            return False
        self._last_started[kind] = now
        return True

    def sound(self, name: str) -> None:
        if self._has_room_for("sound"):
            self._sounds.play(name)

    def show(self, visual: VisualEffect) -> None:
        if self._has_room_for(visual.kind):
            self.visual_effects.append(visual)

    def text(self, text: str, at: Point, colour: str) -> None:
        if text:
            # The unit's last text gives way, since two would be unreadable.
            self.visual_effects = [it for it in self.visual_effects if (it.kind, it.at) != ("text", at)]
            self.show(VisualEffect("text", at, self.clock(), 1, colour, text))

    def burst(self, at: Point, colour: str) -> None:
        self.show(VisualEffect("burst", at, self.clock(), 0.45, colour))

    def ring(self, at: Point, colour: str) -> None:
        self.show(VisualEffect("ring", at, self.clock(), 0.6, colour))

    def drop_finished_effects(self) -> None:
        self.visual_effects = [visual for visual in self.visual_effects if visual.progress(self.clock()) < 1]
