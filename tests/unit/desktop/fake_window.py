"""The window's controls without a real window, and with a clock that the test moves."""

from concurrent.futures import Future
from functools import partial

from tests.unit.desktop.boards import staged
from tilehall.core.suggestions import Answer
from tilehall.desktop.drawing.markers import markers_for
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.input.guard import GUARD_SECONDS
from tilehall.desktop.layout import BOARD
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.desktop.matches.saves import SavedGame, default_folder
from tilehall.desktop.matches.session import Session
from tilehall.desktop.sounds import Sounds


class FakeWindow(Controls):
    """By default West has 2 mana, and holds a Giant, which costs 4, and a Soldier."""

    def __init__(self, enemy=(8, 2), level="easy", deal=None):
        self.now, self.sounds_played, self.bot_requests, sounds = 0, [], [], Sounds()
        sounds.play = self.sounds_played.append
        deal = deal or partial(staged, ((0, 2), enemy), hand=["giant", "soldier"])
        open_match = partial(LocalMatch, sounds=sounds, clock=lambda: self.now, run_bot=self.run_bot)
        session = Session(default_folder(), lambda: SavedGame(deal(), level), open_match)
        super().__init__(session, clock=lambda: self.now)
        self.wait_for_guard()

    def run_bot(self, work):
        self.bot_requests.append((work, Future()))
        return self.bot_requests[-1][1]

    def answer(self, action, **notes):
        """Answers for the bot, and returns the question that it was asked. `action` may be an exception."""
        self.tick()
        work, pending = self.bot_requests.pop()
        if isinstance(action, Exception):
            pending.set_exception(action)
        else:
            pending.set_result(Answer(action, notes))
        self.tick()
        return work.args[2]

    @property
    def played(self):
        return [step.action for step in self.local.match.steps]

    @property
    def markers(self):
        return markers_for(self.pointer, self.shows_attack_region)

    @property
    def layers(self):
        return {layer.name for layer in self.markers.layers}

    def wait_for_guard(self):
        """Moves the clock on until the controls that have just appeared accept input."""
        self.frame_drawn()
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

    def pick(self, card):
        self.tap(self.pointer.card_boxes[self.local.hand.index(card)].centre)

    def press_button(self, button):
        self.wait_for_guard()
        self.tap(self.buttons[button].centre)
        self.tick()

    def keys(self, names):
        for name in names.split():
            self.wait_for_guard()
            self.key(name)

    def tick(self, seconds=0.05):
        """Runs one frame, and then moves the clock on."""
        self.update()
        self.frame_drawn()
        self.now += seconds

    def finish_animations(self):
        while self.local.animator.is_moving:
            self.tick()
        self.tick()


def staged_window(*cells, level="easy", **options):
    return FakeWindow(level=level, deal=partial(staged, *cells, **options))
