"""What Unscramble's pages are sent."""

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.presentation import Presentation
from tilehall.games.unscramble.presentation.display import display_of
from tilehall.games.unscramble.presentation.form import setup_form
from tilehall.games.unscramble.rules.formats import read_position
from tilehall.games.unscramble.rules.stored import lesson_of, read_setup


class UnscramblePresentation(Presentation):
    def form(self) -> Json:
        return dict(setup_form())

    def display(self, setup: Setup, start: Json) -> Json:
        stored = read_setup(setup)
        picture, scramble = stored.options.picture, stored.options.scramble
        return dict(
            display_of(read_position(start), picture, stored.content.aspect, scramble, lesson_of(stored))
        )
