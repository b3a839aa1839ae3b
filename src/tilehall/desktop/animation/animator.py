"""Animates a duel's events, one after another. Each animation is a generator that is resumed once a frame."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import dist, pi, sin

from tilehall.core.events import Json
from tilehall.desktop import theme
from tilehall.desktop.animation.figures import Figure, VisualEffect
from tilehall.desktop.layout import Point, between
from tilehall.desktop.sounds import Sounds
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.guides import OpponentAction
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.tiles import Layer, looks, merged

Animation = Iterator[None]

_STEP_SECONDS = looks.FADE_MEDIUM
_PAUSE_SECONDS = 0.5


class Animator:
    def __init__(self, duel: Duel, sounds: Sounds, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.visual_effects: list[VisualEffect] = []
        self.opponent_action: OpponentAction | None = None
        """The markers that announce the opponent's action, just before it is animated."""
        self.opponent_card: str | None = None
        """The id of the card that the opponent is playing."""
        self.walking = False
        self.reduced_motion = False
        """With reduced motion, each animation takes its usual time but shows only its last frame."""
        self.caption = ""
        """The text of the action that was animated last in this turn."""
        self.banner = duel.turn % 2, clock()
        """The seat whose turn began last, and the time when it began."""
        self._sounds = sounds
        self._queue: deque[Animation] = deque()
        self._cards = duel.content.cards
        self._place_figures(duel)

    @property
    def busy(self) -> bool:
        """Whether an action is being animated."""
        return bool(self._queue)

    @property
    def banner_is_up(self) -> bool:
        return self.clock() < self.banner[1] + looks.FADE_SLOW

    @property
    def is_moving(self) -> bool:
        """Whether anything is moving, including the banner and visual effects."""
        return self.busy or self.banner_is_up or bool(self.visual_effects)

    def update(self) -> None:
        while self._queue:
            try:
                next(self._queue[0])
                break
            except StopIteration:
                self._queue.popleft()
        self.visual_effects = [visual for visual in self.visual_effects if visual.progress(self.clock()) < 1]

    def animate(self, events: Sequence[Json], after: Duel, opponent_action: OpponentAction | None) -> None:
        """Queues the animation of one action. `after` is the duel that the action leads to."""
        self._queue.append(self._animate_action(events, after, opponent_action))

    def animate_undo(self, after: Duel) -> None:
        self._queue.append(self._slide_back(after))

    def _place_figures(self, duel: Duel) -> None:
        self.figures = {unit.id: Figure(unit, at) for at, unit in duel.units.items()}
        self.orbs = set(duel.mana_tiles)

    def _progress_over(self, seconds: float) -> Iterator[float]:
        """Yields the progress at each frame, from 0 to 1. The last value is always 1."""
        began = self.clock()
        while (progress := (self.clock() - began) / seconds) < 1:
            yield 1 if self.reduced_motion else progress
        yield 1

    def _pause(self, seconds: float) -> Animation:
        return (None for _ in self._progress_over(seconds))

    def _show_text(self, text: str, at: Point, colour: str) -> None:
        self.visual_effects.append(VisualEffect("text", at, self.clock(), looks.FADE_SLOW, colour, text))

    def _burst(self, at: Point, colour: str) -> None:
        self.visual_effects.append(VisualEffect("burst", at, self.clock(), 0.45, colour))

    def _play_cue(self, figure: Figure, cue: str) -> None:
        self._sounds.play(f"{figure.unit.card.id}.{cue}")

    def _slide_back(self, after: Duel) -> Animation:
        starts = {unit_id: figure.at for unit_id, figure in self.figures.items()}
        self._place_figures(after)
        trips = [
            (figure, starts.get(unit_id, figure.at), figure.at) for unit_id, figure in self.figures.items()
        ]
        for progress in self._progress_over(looks.FADE_FAST):
            for figure, start, end in trips:
                figure.at = between(start, end, progress)
            yield

    def _animate_action(
        self, events: Sequence[Json], after: Duel, opponent_action: OpponentAction | None
    ) -> Animation:
        self.caption = events[0]["text"]
        if opponent_action:
            self.opponent_action = opponent_action
            self.opponent_card = after.last.card if after.last else None
            if not self.opponent_card:
                self._sounds.play("select")
            yield from self._pause(_PAUSE_SECONDS)
            self.opponent_action = None
        hits = [event["data"] for event in events if event["kind"] == "damage"]
        fallen = [self.figures[event["data"]["unit"]] for event in events if event["kind"] == "fall"]
        for event in events:
            data = event["data"]
            match event["kind"]:
                case "move":
                    yield from self._walk(self.figures[data["unit"]], [(x, y) for x, y in data["path"]])
                case "attack":
                    yield from self._fight(data)
                case "summon":
                    yield from self._summon(data, after)
                case "spell":
                    yield from self._cast(data)
                case "damage" if data is hits[0]:
                    yield from self._hurt(hits, fallen)
                case "aid":
                    yield from self._aid(data)
                case "mana":
                    at = data["at"][0], data["at"][1]
                    self.orbs.discard(at)
                    self._sounds.play("mana")
                    self._burst(at, theme.MANA)
                    self._show_text(messages.MANA_GAINED, at, theme.MANA)
                case "draw" | "replace":
                    self._sounds.play("draw")
                case "overdraw" | "fatigue":
                    general = self.figures[data["seat"]]
                    self._show_text(messages.FAILED_DRAWS[event["kind"]], general.at, theme.TEXT)
                    yield from self._pause(_PAUSE_SECONDS)
                case "turn":
                    self.banner, self.caption = (data["seat"], self.clock()), ""
                    self._sounds.play("turn")
        self.opponent_card = None
        self._place_figures(after)

    def _walk(self, figure: Figure, path: Sequence[Point]) -> Animation:
        flies = "flying" in figure.unit.card.traits
        self.walking = figure.acting = True
        for start, end in [(path[0], path[-1])] if flies else pairwise(path):
            self._play_cue(figure, "walk")
            figure.facing = (end[0] > start[0]) - (end[0] < start[0]) or figure.facing
            for progress in self._progress_over(_STEP_SECONDS * dist(start, end) ** 0.5):
                figure.at = between(start, end, progress)
                figure.lift = 0.5 * sin(pi * progress) if flies else 0.07 * abs(sin(2 * pi * progress))
                yield
        self.walking = False

    def _fight(self, data: Json) -> Animation:
        attacker, defender = self.figures[data["unit"]], self.figures[data["target"]]
        attacker.acting = True
        strikes = [(attacker, attacker.at, defender.at)]
        if data["countered"]:
            strikes.append((defender, defender.at, attacker.at))
        for figure, start, end in strikes:
            self._play_cue(figure, "swing")
            figure.facing = (end[0] > start[0]) - (end[0] < start[0])
            shoots = "ranged" in figure.unit.card.traits
            if shoots:
                colour = theme.SEATS[figure.unit.seat]
                self.visual_effects.append(
                    VisualEffect("shot", start, self.clock(), _STEP_SECONDS, colour, to=end)
                )
            lunge = 0 if self.reduced_motion else (-0.12 if shoots else 0.5) / dist(start, end)
            for progress in self._progress_over(_STEP_SECONDS if shoots else 0.2):
                figure.at = between(start, end, lunge * (sin(pi * progress) if shoots else progress**3))
                yield
            self._play_cue(figure, "impact")
            self._burst(end, theme.GOLD)
            for progress in self._progress_over(0.1):
                figure.at = between(start, end, 0 if shoots else lunge * (1 - progress))
                yield

    def _hurt(self, hits: Sequence[Json], fallen: Sequence[Figure]) -> Animation:
        """Shows all the damage of an action at once, and then the units that fall."""
        struck = [self.figures[hit["unit"]] for hit in hits]
        for figure, hit in zip(struck, hits, strict=True):
            figure.unit = figure.unit._replace(health=hit["health"])
            self._play_cue(figure, "hurt")
            self._show_text(f"−{hit['amount']}", figure.at, theme.DANGER)
        for progress in self._progress_over(_STEP_SECONDS):
            for figure in struck:
                figure.flinch = 1 - progress
            yield
        for figure in fallen:
            self._play_cue(figure, "death")
        for progress in self._progress_over(_STEP_SECONDS) if fallen else ():
            for figure in fallen:
                figure.visibility = 1 - progress
            yield

    def _summon(self, data: Json, after: Duel) -> Animation:
        at = data["at"][0], data["at"][1]
        figure = self.figures[data["unit"]] = Figure(after.units[at], at, acting=True)
        self._play_cue(figure, "summon")
        self._burst(at, theme.SEATS[data["seat"]])
        for progress in self._progress_over(_STEP_SECONDS):
            figure.visibility = progress
            yield

    def _cast(self, data: Json) -> Animation:
        card, at = self._cards[data["card"]], (data["at"][0], data["at"][1])
        look = looks.HOVER.tinted(looks.GREEN if card.helps else 0xFFB070).at(255)
        layer = Layer("flash", merged([(x, y) for x, y in data["cells"]], hover=True), look)
        self._sounds.play("spell-help" if card.helps else "spell-harm")
        self.visual_effects.append(VisualEffect("flash", at, self.clock(), 0.8, layer=layer))
        self.visual_effects.append(VisualEffect("emblem", at, self.clock(), 0.6, text=card.id))
        yield from self._pause(0.45)

    def _aid(self, data: Json) -> Animation:
        figure = self.figures[data["unit"]]
        stronger = data["attack"] - figure.unit.attack
        figure.unit = figure.unit._replace(attack=data["attack"], health=data["health"])
        self._burst(figure.at, theme.GREEN)
        self._show_text(f"+{stronger}/" * bool(stronger) + f"+{data['amount']}", figure.at, theme.GREEN)
        yield from self._pause(_STEP_SECONDS)
