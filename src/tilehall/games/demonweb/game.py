"""Demonweb's implementation of the game protocol."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from tilehall.content.exercises import read_lessons
from tilehall.core.bots import Bot, RandomBot
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.exercises import Lesson
from tilehall.core.game import Files, Game, Setup
from tilehall.core.rng import Rng
from tilehall.core.validation import parse
from tilehall.games.demonweb.bots.easy import EasyBot
from tilehall.games.demonweb.bots.encoding import DemonwebEncoding
from tilehall.games.demonweb.bots.expert import ExpertBot
from tilehall.games.demonweb.bots.judge import DemonwebJudge
from tilehall.games.demonweb.bots.planner import HardBot, NormalBot
from tilehall.games.demonweb.content.stored_checks import check_stored_content
from tilehall.games.demonweb.options import Options, setup_of
from tilehall.games.demonweb.presentation.pages import DemonwebPresentation
from tilehall.games.demonweb.rules.constants import HOUSES
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.position_setting import start_from_position
from tilehall.games.demonweb.rules.setting_up import give_head_starts, set_up
from tilehall.games.demonweb.rules.snapshots import read_snapshot
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.demonweb.rules.views import DemonwebView, sample_position

_CONTENT = Path(__file__).with_name("content")


class Demonweb(Game):
    name = "demonweb"
    title = "Demonweb"
    blurb = "Build a deck, send troops and spies through the caverns, and hold the richest sites."
    rules_version = 2
    presentation = DemonwebPresentation()

    def setup(self, options: Mapping[str, Any], files: Files, rng: Rng) -> Setup:
        return setup_of(parse(Options, dict(options)), files, rng)

    def start(self, setup: Setup, rng: Rng) -> DemonwebState:
        # A set-up that was stored without these two options can still be dealt, for a rematch.
        first, compensation = setup.options.get("first"), setup.options.get("compensation", True)
        content = content_of(setup)
        if content.written:
            return DemonwebState(start_from_position(content, content.written, setup.seats, rng, first or 0))
        position = set_up(content, setup.seats, rng, first)
        if compensation:
            give_head_starts(position)
        return DemonwebState(position)

    def restore(self, setup: Setup, snapshot: Json) -> DemonwebState:
        return DemonwebState(read_snapshot(content_of(setup), setup.seats, snapshot))

    def sample(self, setup: Setup, view: Json, rng: Rng) -> DemonwebState:
        return DemonwebState(sample_position(content_of(setup), cast(DemonwebView, view), rng))

    def seat_titles(self, setup: Setup) -> list[str]:
        return list(HOUSES[: setup.seats])

    def bots(self) -> Mapping[str, type[Bot]]:
        return {
            "random": RandomBot,
            "easy": EasyBot,
            "normal": NormalBot,
            "hard": HardBot,
            "expert": ExpertBot,
        }

    def judge(self, setup: Setup) -> DemonwebJudge:
        return DemonwebJudge(setup)

    def lessons(self) -> list[Lesson]:
        return read_lessons(_CONTENT / "lessons.yaml")

    def check_content(self, setup: Setup) -> None:
        check_stored_content(setup.content)
        if (first := setup.options.get("first")) is not None and (
            type(first) is not int or first not in range(setup.seats)
        ):
            raise BadInput("options: first should be one of the seats")

    def encoding(self, setup: Setup, options: Mapping[str, Any], files: Files) -> DemonwebEncoding:
        return DemonwebEncoding(setup, parse(Options, dict(options)), files)
