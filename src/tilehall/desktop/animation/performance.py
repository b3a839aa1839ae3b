"""Acts out each kind of event on the scene.

An event says little, and its unit may be gone by the end of the action, so figures are built from cards.
A fallen unit's figure stays in the scene unseen, since later events can still name it.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin

from tilehall.core.events import Json
from tilehall.desktop import theme
from tilehall.desktop.animation.figures import Figure, Scene, VisualEffect
from tilehall.desktop.animation.timeline import Animation, Timeline
from tilehall.desktop.layout import Point, between
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.guides import helps
from tilehall.games.skirmish.presentation.readings import CardReader
from tilehall.games.skirmish.rules.duel import MAX_RELICS, Duel, Relic
from tilehall.games.skirmish.rules.units import NEVER, new_unit, restated
from tilehall.grid.square import Cell
from tilehall.tiles import Layer, looks, merged

_STEP_SECONDS = looks.FADE_MEDIUM
_PAUSE_SECONDS = 0.5
# The colour and the sound of each event that only puts its label on a unit.
_LABELLED = {
    "stun": (theme.ICE, "stun"),
    "dispel": (theme.MAGIC, "dispel"),
    "ready": (theme.GREEN, "trigger"),
    "power": (theme.GOLD, "mana"),
    "cost": (theme.MANA, "mana"),
    "relicLost": (theme.GOLD, "relic-break"),
    "overdraw": (theme.TEXT, "vanish"),
    "fatigue": (theme.TEXT, "vanish"),
}


def _cell(pair: Sequence[int]) -> Cell:
    return pair[0], pair[1]


class Performance:
    def __init__(self, scene: Scene, timeline: Timeline, reader: CardReader, after: Duel) -> None:
        self._scene, self._time, self._reader = scene, timeline, reader
        self._cards = after.content.cards

    def play(self, beat: Sequence[Json]) -> Animation:
        kind, data, each = beat[0]["kind"], beat[0]["data"], [event["data"] for event in beat]
        match kind:
            case "move":
                yield from self._walk(self._figure(data), list(map(_cell, data["path"])))
            case "attack":
                yield from self._fight(data)
            case "damage" | "block":
                yield from self._hurt(each)
            case "aid" | "stats":
                yield from self._restate(each)
            case "summon":
                yield from self._summon(each)
            case "fall" | "vanish":
                yield from self._remove(list(map(self._figure, each)), falls=kind == "fall")
            case "transform":
                yield from self._transform(each)
            case "teleport":
                yield from self._teleport(self._figure(data), _cell(data["at"]))
            case "spell":
                yield from self._cast(data)
            case "relic":
                yield from self._wear(data)
            case "trigger":
                yield from self._trigger(self._figure(data))
            case "rot" | "clear":
                yield from self._change_ground(list(map(_cell, data["cells"])), data.get("seat"))
            case "mana":
                self._scene.orbs.discard(at := _cell(data["at"]))
                self._time.sound("mana")
                self._time.burst(at, theme.MANA)
                self._time.text(messages.EVENT_LABELS[kind], at, theme.MANA)
            case "draw" | "replace" | "swap":
                self._time.sound("draw")
            case "turn":
                self._scene.turn += 1
                self._time.sound("turn")
                yield from self._time.pause(looks.FADE_SLOW * 0.8)
            case _ if kind in _LABELLED:
                yield from self._label(kind, each)

    def _figure(self, data: Json) -> Figure:
        """The figure of the event's unit, or else of its seat's general."""
        return self._scene.figures[data["unit"] if "unit" in data else data["seat"]]

    def _cue(self, figures: Sequence[Figure], cue: str) -> None:
        # A crowd is heard as its first few, since each new voice takes time to synthesise.
        for card in list(dict.fromkeys(figure.unit.card.id for figure in figures))[:3]:
            self._time.sound(f"{self._reader.look(card).voice}.{cue}")

    def _fade(self, figures: Sequence[Figure], seconds: float, *, appear: bool) -> Animation:
        for progress in self._time.step(seconds):
            for figure in figures:
                figure.visibility = progress if appear else 1 - progress
            yield

    def _walk(self, figure: Figure, path: Sequence[Point]) -> Animation:
        flies, figure.acting = figure.unit.has("flying"), True
        for start, end in [(path[0], path[-1])] if flies else pairwise(path):
            self._cue([figure], "walk")
            figure.facing = (end[0] > start[0]) - (end[0] < start[0]) or figure.facing
            for progress in self._time.step(_STEP_SECONDS * dist(start, end) ** 0.5):
                figure.at = between(start, end, progress)
                figure.lift = 0.5 * sin(pi * progress) if flies else 0.07 * abs(sin(2 * pi * progress))
                yield

    def _fight(self, data: Json) -> Animation:
        attacker, defender = self._figure(data), self._scene.figures[data["target"]]
        attacker.acting = True
        others = [self._scene.figures[unit].at for unit in data.get("others", ())]
        yield from self._strike(attacker, defender.at, others)
        if data["countered"]:
            yield from self._strike(defender, attacker.at, [])

    def _strike(self, figure: Figure, end: Point, others: Sequence[Point]) -> Animation:
        start, time = figure.at, self._time
        self._cue([figure], "swing")
        figure.facing = (end[0] > start[0]) - (end[0] < start[0])
        if shoots := figure.unit.has("ranged") or dist(start, end) >= 2:
            colour = theme.SEATS[figure.unit.seat]
            time.show(VisualEffect("shot", start, time.clock(), _STEP_SECONDS, colour, to=end))
        lunge = 0 if time.reduced_motion else (-0.12 if shoots else 0.5) / dist(start, end)
        for progress in time.step(_STEP_SECONDS if shoots else 0.2):
            figure.at = between(start, end, lunge * (sin(pi * progress) if shoots else progress**3))
            yield
        self._cue([figure], "impact")
        for at in (end, *others):
            time.burst(at, theme.GOLD)
        for progress in time.step(0.1):
            figure.at = between(start, end, 0 if shoots else lunge * (1 - progress))
            yield

    def _hurt(self, hits: Sequence[Json]) -> Animation:
        struck = []
        for hit in hits:
            figure = self._figure(hit)
            if "amount" not in hit:
                self._time.sound("block")
                self._time.ring(figure.at, theme.ICE)
                self._time.text(messages.EVENT_LABELS["block"], figure.at, theme.ICE)
                continue
            struck.append(figure)
            figure.unit = figure.unit._replace(health=hit["health"])
            if figure.unit.is_general:
                worn = self._scene.relics[figure.unit.seat]
                worn[:] = [relic._replace(charges=max(0, relic.charges - 1)) for relic in worn]
            self._time.text(messages.change_label(0, -hit["amount"]), figure.at, theme.DANGER)
        self._cue(struck, "hurt")
        for progress in self._time.step(0.4):
            # In a rushed chain, flinching would make the whole board flash.
            for figure in () if self._time.is_rushed else struck:
                figure.flinch = 1 - progress
            yield

    def _restate(self, changes: Sequence[Json]) -> Animation:
        for data in changes:
            figure = self._figure(data)
            attack, health = data["attack"] - figure.unit.attack, data["health"] - figure.unit.health
            figure.unit = figure.unit._replace(attack=data["attack"], health=data["health"])
            colour = theme.DANGER if min(attack, health) < 0 else theme.GREEN
            self._time.ring(figure.at, colour)
            self._time.text(messages.change_label(attack, health), figure.at, colour)
        yield from self._time.pause(0.4)

    def _summon(self, arrivals: Sequence[Json]) -> Animation:
        figures = []
        for data in arrivals:
            unit = new_unit(data["unit"], self._cards[data["card"]], data["seat"])
            figures.append(Figure(unit, _cell(data["at"]), visibility=0, acting=True))
            self._scene.figures[unit.id] = figures[-1]
            self._time.burst(figures[-1].at, theme.SEATS[unit.seat])
        self._cue(figures, "summon")
        yield from self._fade(figures, _STEP_SECONDS, appear=True)

    def _remove(self, figures: Sequence[Figure], *, falls: bool) -> Animation:
        if falls:
            self._cue(figures, "death")
        else:
            self._time.sound("vanish")
            for figure in figures:
                self._time.ring(figure.at, theme.MAGIC)
        yield from self._fade(figures, _STEP_SECONDS, appear=False)

    def _transform(self, changes: Sequence[Json]) -> Animation:
        figures = list(map(self._figure, changes))
        self._time.sound("transform")
        yield from self._fade(figures, 0.2, appear=False)
        for figure, data in zip(figures, changes, strict=True):
            figure.unit = new_unit(figure.unit.id, self._cards[data["card"]], figure.unit.seat)
            self._time.burst(figure.at, theme.MAGIC)
        yield from self._fade(figures, _STEP_SECONDS, appear=True)

    def _teleport(self, figure: Figure, end: Cell) -> Animation:
        self._time.sound("teleport")
        self._time.ring(figure.at, theme.MAGIC)
        yield from self._fade([figure], 0.25, appear=False)
        figure.at = end
        self._time.burst(end, theme.MAGIC)
        yield from self._fade([figure], 0.25, appear=True)

    def _flash(self, cells: Sequence[Cell], tint: int) -> None:
        layer = Layer("flash", merged(cells, hover=True), looks.HOVER.tinted(tint).at(255))
        self._time.show(VisualEffect("flash", cells[0], self._time.clock(), 0.8, layer=layer))

    def _emblem(self, card: str, at: Point) -> Animation:
        picture = self._reader.look(card).picture
        self._time.show(VisualEffect("emblem", at, self._time.clock(), 0.6, text=picture))
        yield from self._time.pause(0.45)

    def _cast(self, data: Json) -> Animation:
        is_kind = helps(self._cards[data["card"]])
        self._time.sound("spell-help" if is_kind else "spell-harm")
        self._flash(list(map(_cell, data["cells"])), looks.GREEN if is_kind else 0xFFB070)
        yield from self._emblem(data["card"], _cell(data["at"]))

    def _wear(self, data: Json) -> Animation:
        worn = self._scene.relics[data["seat"]]
        worn[:] = [*worn, Relic(data["card"])][-MAX_RELICS:]
        self._time.sound("relic")
        yield from self._emblem(data["card"], self._figure(data).at)

    def _trigger(self, figure: Figure) -> Animation:
        self._time.sound("trigger")
        self._time.ring(figure.at, theme.GOLD)
        figure.acting = True
        for progress in self._time.step(_PAUSE_SECONDS):
            figure.lift = 0.14 * sin(pi * progress)
            yield

    def _change_ground(self, cells: Sequence[Cell], owner: int | None) -> Animation:
        """Lays that seat's rot, or with no owner clears the cells."""
        if owner is None:
            self._scene.rot = {at: seat for at, seat in self._scene.rot.items() if at not in cells}
            self._scene.orbs -= set(cells)
        else:
            self._scene.rot |= dict.fromkeys(cells, owner)
        self._time.sound("dispel" if owner is None else "rot")
        self._flash(cells, looks.WHITE if owner is None else looks.GREEN)
        yield from self._time.pause(_STEP_SECONDS)

    def _label(self, kind: str, each: Sequence[Json]) -> Animation:
        colour, sound = _LABELLED[kind]
        self._time.sound(sound)
        for figure in map(self._figure, each):
            if kind == "stun":
                figure.unit = figure.unit._replace(stunned_until=self._scene.turn)
            elif kind == "dispel":
                bare = figure.unit._replace(changes=(), dispelled=True, stunned_until=NEVER)
                # Any change to its numbers has an event of its own.
                figure.unit = bare._replace(traits=restated(bare).traits)
            elif kind == "relicLost":
                worn = self._scene.relics[figure.unit.seat]
                worn[:] = [relic for relic in worn if relic.charges]
            self._time.ring(figure.at, colour)
            self._time.text(messages.EVENT_LABELS[kind], figure.at, colour)
        yield from self._time.pause(_PAUSE_SECONDS)
