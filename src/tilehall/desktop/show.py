"""Acts out a duel's events, one after another. Each scene is a generator, resumed once a frame."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import dist, pi, sin

from tilehall.core.events import Json
from tilehall.desktop import theme
from tilehall.desktop.figures import Effect, Figure
from tilehall.desktop.layout import Point, between
from tilehall.desktop.sounds import Sounds
from tilehall.games.skirmish.presentation.guides import Acting
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.tiles import Layer, looks, merged

Scene = Iterator[None]

_STEP = looks.FADE_MEDIUM
_NOTICE = 0.5


class Show:
    def __init__(self, duel: Duel, sounds: Sounds, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.effects: list[Effect] = []
        self.acting: Acting | None = None
        self.played: str | None = None
        """The card that the opponent is playing."""
        self.walking = False
        self.calm = False
        """Reduced motion: each scene takes its usual time, but shows only how it ends."""
        self.caption = ""
        self.banner = duel.turn % 2, clock()
        """Whose turn began last, and when."""
        self._sounds = sounds
        self._scenes: deque[Scene] = deque()
        self._cards = duel.content.cards
        self._settle(duel)

    @property
    def busy(self) -> bool:
        return bool(self._scenes)

    @property
    def announcing(self) -> bool:
        return self.clock() < self.banner[1] + looks.FADE_SLOW

    @property
    def moving(self) -> bool:
        return self.busy or self.announcing or bool(self.effects)

    def update(self) -> None:
        while self._scenes:
            try:
                next(self._scenes[0])
                break
            except StopIteration:
                self._scenes.popleft()
        self.effects = [effect for effect in self.effects if effect.part(self.clock()) < 1]

    def perform(self, events: Sequence[Json], after: Duel, acting: Acting | None) -> None:
        self._scenes.append(self._action(events, after, acting))

    def rewind(self, after: Duel) -> None:
        self._scenes.append(self._slide(after))

    def _settle(self, duel: Duel) -> None:
        self.figures = {unit.id: Figure(unit, at) for at, unit in duel.units.items()}
        self.orbs = set(duel.mana_tiles)

    def _over(self, seconds: float) -> Iterator[float]:
        """How far through it is at each frame, ending on 1."""
        began = self.clock()
        while (part := (self.clock() - began) / seconds) < 1:
            yield 1 if self.calm else part
        yield 1

    def _pause(self, seconds: float) -> Scene:
        return (None for _ in self._over(seconds))

    def _float(self, text: str, at: Point, colour: str) -> None:
        self.effects.append(Effect("number", at, self.clock(), looks.FADE_SLOW, colour, text))

    def _burst(self, at: Point, colour: str) -> None:
        self.effects.append(Effect("burst", at, self.clock(), 0.45, colour))

    def _voice(self, figure: Figure, cue: str) -> None:
        self._sounds.play(f"{figure.unit.card.id}.{cue}")

    def _slide(self, after: Duel) -> Scene:
        starts = {number: figure.at for number, figure in self.figures.items()}
        self._settle(after)
        trips = [(it, starts.get(number, it.at), it.at) for number, it in self.figures.items()]
        for part in self._over(looks.FADE_FAST):
            for figure, start, end in trips:
                figure.at = between(start, end, part)
            yield

    def _action(self, events: Sequence[Json], after: Duel, acting: Acting | None) -> Scene:
        self.caption = events[0]["text"]
        if acting:
            self.acting, self.played = acting, after.last.card if after.last else None
            if not self.played:
                self._sounds.play("select")
            yield from self._pause(_NOTICE)
            self.acting = None
        blows = [event["data"] for event in events if event["kind"] == "damage"]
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
                case "damage" if data is blows[0]:
                    yield from self._hurt(blows, fallen)
                case "aid":
                    yield from self._aid(data)
                case "mana":
                    at = data["at"][0], data["at"][1]
                    self.orbs.discard(at)
                    self._sounds.play("mana")
                    self._burst(at, theme.MANA)
                    self._float("+1 mana", at, theme.MANA)
                case "draw" | "replace":
                    self._sounds.play("draw")
                case "overdraw" | "fatigue":
                    general = self.figures[data["seat"]]
                    self._float("Hand full" if "card" in data else "Deck empty", general.at, theme.TEXT)
                    yield from self._pause(_NOTICE)
                case "turn":
                    self.banner, self.caption = (data["seat"], self.clock()), ""
                    self._sounds.play("turn")
        self.played = None
        self._settle(after)

    def _walk(self, figure: Figure, path: Sequence[Point]) -> Scene:
        flies = "flying" in figure.unit.card.traits
        self.walking = figure.acting = True
        for start, end in [(path[0], path[-1])] if flies else pairwise(path):
            self._voice(figure, "walk")
            figure.facing = (end[0] > start[0]) - (end[0] < start[0]) or figure.facing
            for part in self._over(_STEP * dist(start, end) ** 0.5):
                figure.at = between(start, end, part)
                figure.lift = 0.5 * sin(pi * part) if flies else 0.07 * abs(sin(2 * pi * part))
                yield
        self.walking = False

    def _fight(self, data: Json) -> Scene:
        attacker, defender = self.figures[data["unit"]], self.figures[data["target"]]
        attacker.acting = True
        strikes = [(attacker, attacker.at, defender.at)]
        if data["countered"]:
            strikes.append((defender, defender.at, attacker.at))
        for figure, start, end in strikes:
            self._voice(figure, "swing")
            figure.facing = (end[0] > start[0]) - (end[0] < start[0])
            shoots = "ranged" in figure.unit.card.traits
            if shoots:
                colour = theme.SEATS[figure.unit.seat]
                self.effects.append(Effect("shot", start, self.clock(), _STEP, colour, to=end))
            lunge = 0 if self.calm else (-0.12 if shoots else 0.5) / dist(start, end)
            for part in self._over(_STEP if shoots else 0.2):
                figure.at = between(start, end, lunge * (sin(pi * part) if shoots else part**3))
                yield
            self._voice(figure, "impact")
            self._burst(end, theme.GOLD)
            for part in self._over(0.1):
                figure.at = between(start, end, 0 if shoots else lunge * (1 - part))
                yield

    def _hurt(self, blows: Sequence[Json], fallen: Sequence[Figure]) -> Scene:
        """All at once, as the rules deal them."""
        struck = [self.figures[blow["unit"]] for blow in blows]
        for figure, blow in zip(struck, blows, strict=True):
            figure.unit = figure.unit._replace(health=blow["health"])
            self._voice(figure, "hurt")
            self._float(f"−{blow['amount']}", figure.at, theme.DANGER)
        for part in self._over(_STEP):
            for figure in struck:
                figure.flinch = 1 - part
            yield
        for figure in fallen:
            self._voice(figure, "death")
        for part in self._over(_STEP) if fallen else ():
            for figure in fallen:
                figure.presence = 1 - part
            yield

    def _summon(self, data: Json, after: Duel) -> Scene:
        at = data["at"][0], data["at"][1]
        figure = self.figures[data["unit"]] = Figure(after.units[at], at, acting=True)
        self._voice(figure, "summon")
        self._burst(at, theme.SEATS[data["seat"]])
        for part in self._over(_STEP):
            figure.presence = part
            yield

    def _cast(self, data: Json) -> Scene:
        card, at = self._cards[data["card"]], (data["at"][0], data["at"][1])
        look = looks.HOVER.tinted(looks.GREEN if card.helps else 0xFFB070).at(255)
        layer = Layer("flash", merged([(x, y) for x, y in data["cells"]], hover=True), look)
        self._sounds.play("spell-help" if card.helps else "spell-harm")
        self.effects.append(Effect("flash", at, self.clock(), 0.8, layer=layer))
        self.effects.append(Effect("emblem", at, self.clock(), 0.6, text=card.id))
        yield from self._pause(0.45)

    def _aid(self, data: Json) -> Scene:
        figure = self.figures[data["unit"]]
        stronger = data["attack"] - figure.unit.attack
        figure.unit = figure.unit._replace(attack=data["attack"], health=data["health"])
        self._burst(figure.at, theme.GREEN)
        self._float(f"+{stronger}/" * bool(stronger) + f"+{data['amount']}", figure.at, theme.GREEN)
        yield from self._pause(_STEP)
