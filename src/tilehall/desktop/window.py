"""The window's loop: it hands on input, and draws only while something is changing."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import moderngl
import pygame

from tilehall.core.match import Match
from tilehall.desktop import wording
from tilehall.desktop.board import draw_board
from tilehall.desktop.buttons import draw_buttons
from tilehall.desktop.canvas import Canvas
from tilehall.desktop.controls import Controls
from tilehall.desktop.devices import open_speaker, open_window, pixels_of
from tilehall.desktop.hand import Hand, draw_close_ups
from tilehall.desktop.layout import to_stage
from tilehall.desktop.marks import marks_for
from tilehall.desktop.motion import wants_less_motion
from tilehall.desktop.notices import draw_notices
from tilehall.desktop.panels import draw_panels
from tilehall.desktop.pictures import paint
from tilehall.desktop.pieces import body
from tilehall.desktop.saves import SavedGame
from tilehall.desktop.session import Session
from tilehall.desktop.sounds import Sounds
from tilehall.desktop.table import Table
from tilehall.desktop.thinking import stop_thinking
from tilehall.games.skirmish.rules.field import COLUMNS, ROWS
from tilehall.tiles import Highlights, Renderer, looks

_FRAMES_A_SECOND = 60
# How long a window must keep its size before its pictures are painted again.
_SETTLE = 0.15
_LINGER = looks.FADE_MEDIUM + 0.15


class Window:
    def __init__(self, window: pygame.Window, context: moderngl.Context, controls: Controls) -> None:
        self.controls = controls
        self.canvas = Canvas(Renderer(context), pixels_of(window))
        self.resting = False
        """The last frame drawn is still true."""
        self._window = window
        self._hand = Hand()
        self._notices: list[str] = []
        self._highlights = Highlights(COLUMNS, ROWS)
        self._stirred = self._resized = time.monotonic()

    def frame(self) -> None:
        events, now = pygame.event.get(), time.monotonic()
        for event in events:
            self._hear(event)
        # SDL follows the window's close button with QUIT. On its own, QUIT is a signal and cannot wait.
        if pygame.WINDOWCLOSE in (kinds := {event.type for event in events}):
            self.controls.close()
        elif pygame.QUIT in kinds:
            self.controls.open = False
        table, canvas = self.controls.table, self.canvas
        if (size := pixels_of(self._window)) != canvas.size:
            canvas.resize(size)
            self._resized = now
            # The board has moved from under it.
            self.controls.move(None)
        pulsing = self.controls.pointer.choice and not table.show.calm
        busy = table.show.moving or pulsing or self.controls.adviser.thinking
        if events or busy or not canvas.sharp:
            self._stirred, self.resting = now, False
        if not canvas.sharp and now - self._resized > _SETTLE:
            canvas.sharpen()
        self.controls.update()
        if (notices := wording.notices(self.controls)) != self._notices:
            self._notices, self.resting = notices, False
        if not self.resting:
            self._draw()
            # Tiles go on fading, and cards sliding, after the last change.
            self.resting = now - self._stirred > _LINGER
        self.controls.shown()

    def _hear(self, event: pygame.Event) -> None:
        """SDL turns a finger into a mouse, so touch needs nothing of its own."""
        controls = self.controls
        match event.type:
            case pygame.MOUSEMOTION:
                controls.move(to_stage(event.pos, self._window.size))
            case pygame.WINDOWLEAVE:
                controls.move(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                controls.press(to_stage(event.pos, self._window.size))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                controls.release(to_stage(event.pos, self._window.size))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_RIGHT:
                controls.table.sounds.play("click")
                controls.cancel()
            case pygame.KEYDOWN if not event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
                # By place for the row of digits, which some keyboards reach only with Shift.
                digit = event.dict.get("scancode", 0) - pygame.KSCAN_1
                name = pygame.key.name(event.key).lower().strip("[]")
                controls.key(str(digit + 1) if 0 <= digit < 9 else name)

    def _draw(self) -> None:
        canvas, controls = self.canvas, self.controls
        marks = marks_for(controls.pointer, controls.reach)
        pointed = controls.adviser.shown
        self._highlights.show([*marks.layers, *(pointed.layers if pointed else ())])
        canvas.begin()
        draw_board(canvas, controls.table, self._highlights.layers(), marks)
        draw_panels(canvas, controls)
        draw_buttons(canvas, controls)
        self._hand.draw(canvas, controls.pointer, pointed.card if pointed else None)
        draw_close_ups(canvas, controls.pointer)
        draw_notices(canvas, controls)
        self._window.flip()


def play(
    deal: Callable[[], Match],
    level: str | None,
    folder: Path,
    say: Callable[[str], None],
    calm: bool | None = None,
) -> None:
    """Until it is closed. `deal` starts each new match, and games are saved in `folder`.

    `calm` reduces motion, or None asks the desktop.
    """
    try:
        screen, context = open_window()
        if (speaker := open_speaker()) is None:
            say("there is no sound device, so the game is silent")
        session = Session(folder, lambda: SavedGame(deal(), level), partial(Table, sounds=Sounds(speaker)))
        controls = Controls(session, wants_less_motion() if calm is None else calm)
        general = paint(body(controls.table.duel.content.factions[0].general.id, 64), 1)
        screen.set_icon(pygame.image.frombytes(general.tobytes(), (64, 64), "RGBA"))
        window, clock = Window(screen, context, controls), pygame.Clock()
        with closing(session):
            while controls.open:
                window.frame()
                clock.tick(_FRAMES_A_SECOND)
        if session.problem:
            say(session.problem)
    finally:
        pygame.quit()
        stop_thinking()
