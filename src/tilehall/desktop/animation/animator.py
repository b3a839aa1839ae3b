"""Animates a duel's actions, one after another. An animation is a generator that is resumed every frame."""

import time
from collections import deque
from collections.abc import Callable, Sequence

from tilehall.core.events import Json
from tilehall.desktop.animation.beats import beats_of, pace_of
from tilehall.desktop.animation.figures import Scene
from tilehall.desktop.animation.performance import Performance
from tilehall.desktop.animation.timeline import Animation, Timeline
from tilehall.desktop.layout import between
from tilehall.desktop.sounds import Sounds
from tilehall.games.skirmish.presentation.guides import OpponentAction
from tilehall.games.skirmish.presentation.readings import CardReader
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.tiles import looks

_MARKER_SECONDS, _CARD_SECONDS = 0.5, 0.9
# The board alone does not explain these events. Their text shows for so many seconds, on any turn.
_NEWS_SECONDS = {
    "trigger": 1,
    "transform": 1,
    "vanish": 1.2,
    "relicLost": 1.5,
    "cost": 2,
    "skip": 2,
    "swap": 3,
}


class Animator:
    def __init__(
        self, duel: Duel, reader: CardReader, sounds: Sounds, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.clock = clock
        self.scene = Scene(duel)
        self.timeline = Timeline(sounds, clock)
        self.opponent_action: OpponentAction | None = None
        """The markers that announce the opponent's action, just before it is animated."""
        self.card: tuple[int, str] | None = None
        """The seat and the id of the card that the opponent is playing, or whose ability is at work."""
        self.walking = False
        self.caption = ""
        """The text of what was animated last in this turn."""
        self.banner = duel.turn % 2, clock()
        """The seat whose turn began last, and the time when it began."""
        self._news_until = clock()
        self._reader = reader
        self._queue: deque[Animation] = deque()

    @property
    def reduced_motion(self) -> bool:
        return self.timeline.reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self.timeline.reduced_motion = reduced

    @property
    def busy(self) -> bool:
        """Whether an action is being animated."""
        return bool(self._queue)

    @property
    def banner_is_up(self) -> bool:
        return self.clock() < self.banner[1] + looks.FADE_SLOW

    @property
    def caption_is_news(self) -> bool:
        """Whether the caption is worth showing even to the player who caused it."""
        return self.clock() < self._news_until

    @property
    def is_moving(self) -> bool:
        """Whether anything is changing, including the banner, the caption and visual effects."""
        return self.busy or self.banner_is_up or self.caption_is_news or bool(self.timeline.visual_effects)

    def update(self) -> None:
        while self._queue:
            try:
                next(self._queue[0])
            except StopIteration:
                self._queue.popleft()
                continue
            if not self.timeline.is_behind:
                break
        self.timeline.drop_finished_effects()

    def animate(self, events: Sequence[Json], after: Duel, opponent_action: OpponentAction | None) -> None:
        """Queues the animation of one action. `after` is the duel that the action leads to."""
        self._queue.append(self._animate_action(events, after, opponent_action))

    def animate_undo(self, after: Duel) -> None:
        self._queue.append(self._slide_back(after))

    def _set_caption(self, text: str, seconds: float = 0) -> None:
        self.caption, self._news_until = text, self.clock() + seconds

    def _slide_back(self, after: Duel) -> Animation:
        self.timeline.restart()
        self._set_caption("")
        starts = {unit_id: figure.at for unit_id, figure in self.scene.figures.items()}
        self.scene = Scene(after)
        trips = [(it, starts.get(unit_id, it.at), it.at) for unit_id, it in self.scene.figures.items()]
        for progress in self.timeline.step(looks.FADE_FAST):
            for figure, start, end in trips:
                figure.at = between(start, end, progress)
            yield

    def _animate_action(
        self, events: Sequence[Json], after: Duel, opponent_action: OpponentAction | None
    ) -> Animation:
        self.timeline.restart()
        self._set_caption(events[0]["text"] if events else "")
        if opponent_action and (last := after.last):
            self.opponent_action, self.card = opponent_action, (last.seat, last.card) if last.card else None
            if not last.card:
                self.timeline.sound("select")
            yield from self.timeline.pause(_CARD_SECONDS if last.card else _MARKER_SECONDS)
            self.opponent_action = None
        self.scene.pending = None
        performance, beats = Performance(self.scene, self.timeline, self._reader, after), beats_of(events)
        for number, beat in enumerate(beats):
            self.timeline.pace = pace_of(number, len(beats))
            self._introduce(beat[0])
            yield from performance.play(beat)
        self.scene, self.card, self.walking = Scene(after), None, False

    def _introduce(self, event: Json) -> None:
        kind, data = event["kind"], event["data"]
        self.walking = kind == "move"
        if kind in _NEWS_SECONDS:
            self._set_caption(event["text"], _NEWS_SECONDS[kind])
        if kind == "trigger":
            # A general's ability is often its relic's, and a rushed chain would make the cards flicker.
            unit = self.scene.figures[data["unit"]].unit
            self.card = None if unit.is_general or self.timeline.is_rushed else (unit.seat, unit.card.id)
        elif kind == "turn":
            self.banner, self.card = (data["seat"], self.clock()), None
            self._set_caption("")
