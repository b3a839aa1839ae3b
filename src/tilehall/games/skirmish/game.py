"""Skirmish behind the common game protocol."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from tilehall.content.exercises import read_lessons, read_puzzles
from tilehall.core.bots import Bot, RandomBot
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.exercises import Lesson, Puzzle
from tilehall.core.game import Files, Game, Setup
from tilehall.core.rng import Rng
from tilehall.core.validation import parse
from tilehall.games.skirmish.bots.easy import EasyBot
from tilehall.games.skirmish.bots.encoding import SkirmishEncoding
from tilehall.games.skirmish.bots.expert import ExpertBot
from tilehall.games.skirmish.bots.judge import SkirmishJudge
from tilehall.games.skirmish.bots.planner import HardBot, NormalBot
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.options import Options, with_decks_swapped
from tilehall.games.skirmish.presentation.pages import SkirmishPresentation
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.games.skirmish.rules.positions import start_from_position
from tilehall.games.skirmish.rules.snapshots import read_snapshot
from tilehall.games.skirmish.rules.state import DuelState, sample_duel, start_duel
from tilehall.games.skirmish.rules.wire import SkirmishView

_CONTENT = Path(__file__).with_name("content")


class Skirmish(Game):
    name = "skirmish"
    title = "Skirmish"
    blurb = "Summon minions, cast spells and bring down the other general, in a ten-minute duel."
    rules_version = 1
    presentation = SkirmishPresentation()

    def setup(self, options: Mapping[str, Any], files: Files, rng: Rng) -> Setup:
        return parse(Options, dict(options)).setup(files)

    def start(self, setup: Setup, rng: Rng) -> DuelState:
        content = content_of(setup)
        return start_from_position(content, rng) if content.position else start_duel(content, rng)

    def restore(self, setup: Setup, snapshot: Json) -> DuelState:
        if setup.seats != len(SIDES):
            raise BadInput(f"a duel has {len(SIDES)} seats, not {setup.seats}")
        return read_snapshot(content_of(setup), snapshot)

    def sample(self, setup: Setup, view: Json, rng: Rng) -> DuelState:
        return sample_duel(content_of(setup), cast(SkirmishView, view), rng)

    def rematch_setup(self, setup: Setup) -> Setup:
        return with_decks_swapped(setup)

    def seat_titles(self, setup: Setup) -> list[str]:
        return list(SIDES)

    def bots(self) -> Mapping[str, type[Bot]]:
        return {
            "random": RandomBot,
            "easy": EasyBot,
            "normal": NormalBot,
            "hard": HardBot,
            "expert": ExpertBot,
        }

    def judge(self, setup: Setup) -> SkirmishJudge:
        return SkirmishJudge(setup)

    def lessons(self) -> list[Lesson]:
        return read_lessons(_CONTENT / "lessons.yaml")

    def puzzles(self) -> list[Puzzle]:
        return read_puzzles(_CONTENT / "puzzles.yaml")

    def check_content(self, setup: Setup) -> None:
        # Reading the content applies every check of a pack.
        content_of(setup)

    def encoding(self, setup: Setup, options: Mapping[str, Any], files: Files) -> SkirmishEncoding:
        return SkirmishEncoding(content_of(setup))
