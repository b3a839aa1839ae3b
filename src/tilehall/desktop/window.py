"""The window's loop. It passes input to the controls, and draws only while something is changing."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import moderngl
import pygame

from tilehall.core.match import Match
from tilehall.desktop import status
from tilehall.desktop.devices import open_sound_device, open_window, size_in_pixels
from tilehall.desktop.drawing.board import draw_board
from tilehall.desktop.drawing.buttons import draw_buttons
from tilehall.desktop.drawing.canvas import Canvas
from tilehall.desktop.drawing.hand import Hand
from tilehall.desktop.drawing.markers import markers_for
from tilehall.desktop.drawing.opening import draw_opening
from tilehall.desktop.drawing.overlays import draw_overlays
from tilehall.desktop.drawing.panels import draw_panels
from tilehall.desktop.drawing.pictures import paint
from tilehall.desktop.drawing.pieces import card_art
from tilehall.desktop.drawing.powers import draw_powers_and_relics
from tilehall.desktop.drawing.readings import draw_readings
from tilehall.desktop.input.controls import Controls
from tilehall.desktop.layout import to_stage
from tilehall.desktop.matches.bot_processes import stop_processes
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.desktop.matches.saves import SavedGame
from tilehall.desktop.matches.session import Session
from tilehall.desktop.reduced_motion import prefers_reduced_motion
from tilehall.desktop.sounds import Sounds
from tilehall.games.skirmish.presentation.overlays import layers_of
from tilehall.games.skirmish.rules.board import COLUMNS, ROWS
from tilehall.tiles import Highlights, Renderer, looks

_FRAMES_A_SECOND = 60
# After a resize, the pictures are painted again once the size has been steady for this long.
_RESIZE_SECONDS = 0.15
_FADE_OUT_SECONDS = looks.FADE_MEDIUM + 0.15


class Window:
    def __init__(self, window: pygame.Window, context: moderngl.Context, controls: Controls) -> None:
        self.controls = controls
        self.canvas = Canvas(Renderer(context), size_in_pixels(window))
        self.is_idle = False
        """Whether the last frame is still up to date, so that nothing needs drawing."""
        self._window = window
        self._hand = Hand()
        self._notices: list[str] = []
        self._highlights = Highlights(COLUMNS, ROWS)
        self._last_change = self._resized = time.monotonic()

    def frame(self) -> None:
        """Handles the waiting input, advances the match, and draws if anything has changed."""
        events, now = pygame.event.get(), time.monotonic()
        for event in events:
            self._handle(event)
        # The close button sends WINDOWCLOSE and then QUIT. QUIT alone comes from a signal, so nothing is
        # asked.
        if pygame.WINDOWCLOSE in (kinds := {event.type for event in events}):
            self.controls.close()
        elif pygame.QUIT in kinds:
            self.controls.open = False
        local, canvas = self.controls.local, self.canvas
        if (size := size_in_pixels(self._window)) != canvas.size:
            canvas.resize(size)
            self._resized = now
            # The board has moved, so the pointer's last position no longer applies.
            self.controls.move(None)
        pulsing = self.controls.selection.choice and not local.animator.reduced_motion
        busy = local.animator.is_moving or pulsing or self.controls.suggester.thinking
        if events or busy or not canvas.sharp:
            self._last_change, self.is_idle = now, False
        if not canvas.sharp and now - self._resized > _RESIZE_SECONDS:
            canvas.repaint()
        self.controls.update()
        if (notices := status.notices(self.controls)) != self._notices:
            self._notices, self.is_idle = notices, False
        if not self.is_idle:
            self._draw()
            # Tiles keep fading and cards keep sliding for a moment after the last change.
            self.is_idle = now - self._last_change > _FADE_OUT_SECONDS
        self.controls.frame_drawn()

    def _handle(self, event: pygame.Event) -> None:
        """Passes one event to the controls.

        SDL reports touches as mouse events, so they need no code here.
        """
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
                controls.local.sounds.play("click")
                controls.cancel()
            case pygame.KEYDOWN if not event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
                # Digits are recognised by their position, because some keyboards need Shift to type them.
                digit = event.dict.get("scancode", 0) - pygame.KSCAN_1
                name = pygame.key.name(event.key).lower().strip("[]")
                controls.key(str(digit + 1) if 0 <= digit < 9 else name)

    def _draw(self) -> None:
        canvas, controls = self.canvas, self.controls
        markers = markers_for(controls.pointer, controls.shows_attack_region)
        suggested = controls.suggester.move
        self._highlights.show([*markers.layers, *layers_of(suggested.overlays if suggested else ())])
        canvas.begin()
        draw_board(canvas, controls.local, self._highlights.layers(), markers)
        if controls.opening.is_open:
            draw_opening(canvas, controls)
        else:
            self._hand.draw(canvas, controls.pointer, suggested.cards if suggested else ())
        draw_panels(canvas, controls)
        draw_powers_and_relics(canvas, controls.pointer, suggested.cards if suggested else ())
        draw_buttons(canvas, controls)
        draw_readings(canvas, controls.pointer)
        draw_overlays(canvas, controls)
        self._window.flip()


def play(
    deal: Callable[[], Match],
    level: str | None,
    folder: Path,
    say: Callable[[str], None],
    reduced_motion: bool | None = None,
) -> None:
    """Opens the window, and runs it until it is closed.

    `deal` starts each new match, and games are saved in `folder`. If `reduced_motion` is None, the desktop's
    setting decides.
    """
    try:
        screen, context = open_window()
        if (speaker := open_sound_device()) is None:
            say("there is no sound device, so the game is silent")
        session = Session(
            folder, lambda: SavedGame(deal(), level), partial(LocalMatch, sounds=Sounds(speaker))
        )
        controls = Controls(session, prefers_reduced_motion() if reduced_motion is None else reduced_motion)
        general = paint(card_art(controls.local.general_picture(0), 64), 1)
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
        stop_processes()
