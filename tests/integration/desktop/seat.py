"""The window's controls, with no window and a clock that the test turns."""

from concurrent.futures import Future
from functools import partial

import tilehall
from tilehall.core.match import Match
from tilehall.core.suggestions import Answer
from tilehall.desktop.arrivals import GUARD_SECONDS
from tilehall.desktop.controls import Controls
from tilehall.desktop.layout import BOARD
from tilehall.desktop.marks import marks_for
from tilehall.desktop.saves import SavedGame, default_folder
from tilehall.desktop.session import Session
from tilehall.desktop.sounds import Sounds
from tilehall.desktop.table import Table


def two_cards(enemy):
    dealt = tilehall.new("skirmish", 1)
    start = dealt.start.copy()
    start.units[enemy] = start.units.pop((8, 2))
    start.sides[0].hand = ["spearman", "stag-knight"]
    return Match(dealt.game, dealt.setup, 1, start)


class Seat(Controls):
    """With no `deal`, West has 2 mana, and a hand of a Spearman and a dearer Stag Knight."""

    def __init__(self, enemy=(8, 2), level="easy", deal=None):
        self.now, self.heard, self.thoughts, sounds = 0, [], [], Sounds()
        sounds.play = self.heard.append
        deal = deal or partial(two_cards, enemy)
        make_table = partial(Table, sounds=sounds, clock=lambda: self.now, thinker=self.think)
        session = Session(default_folder(), lambda: SavedGame(deal(), level), make_table)
        super().__init__(session, clock=lambda: self.now)
        self.look()

    def think(self, work):
        self.thoughts.append((work, Future()))
        return self.thoughts[-1][1]

    def answer(self, action, **notes):
        """Answers for the bot, and returns what it was asked. The action may be an exception."""
        self.tick()
        work, thought = self.thoughts.pop()
        if isinstance(action, Exception):
            thought.set_exception(action)
        else:
            thought.set_result(Answer(action, notes))
        self.tick()
        return work.args[2]

    @property
    def played(self):
        return [step.action for step in self.table.match.steps]

    @property
    def marks(self):
        return marks_for(self.pointer, self.reach)

    @property
    def layers(self):
        return {layer.name for layer in self.marks.layers}

    def look(self):
        """Lets whatever has appeared be seen for long enough."""
        self.shown()
        self.now += GUARD_SECONDS + 0.01

    def drag(self, start, end):
        self.press(start)
        self.move(end)
        self.release(end)

    def tap(self, at):
        self.drag(at, at)

    def click(self, *cells):
        for cell in cells:
            self.tap(BOARD.project(*cell))

    def use(self, button):
        self.look()
        self.tap(self.buttons[button].centre)
        self.tick()

    def keys(self, names):
        for name in names.split():
            self.look()
            self.key(name)

    def tick(self, seconds=0.05):
        """One frame, and then that long."""
        self.update()
        self.shown()
        self.now += seconds

    def settle(self):
        while self.table.show.moving:
            self.tick()
        self.tick()
