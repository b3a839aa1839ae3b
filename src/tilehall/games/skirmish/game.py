"""Skirmish behind the common game protocol."""

from collections.abc import Mapping
from typing import Annotated, Any, cast

from pydantic import BaseModel, Field

from tilehall.core.bots import Bot, RandomBot
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Files, Game, Setup
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.core.validation import COMMAS, parse
from tilehall.games.skirmish.bots.easy import EasyBot
from tilehall.games.skirmish.bots.encoding import SkirmishEncoding
from tilehall.games.skirmish.bots.planner import HardBot, NormalBot
from tilehall.games.skirmish.content.cards import content_of, shipped_factions
from tilehall.games.skirmish.presentation.pages import SkirmishPresentation
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.games.skirmish.rules.snapshots import read_snapshot
from tilehall.games.skirmish.rules.state import DuelState, sample_duel
from tilehall.games.skirmish.rules.wire import SkirmishView


class Options(BaseModel, extra="forbid"):
    """The set-up options. `factions` has West's and then East's."""

    players: Annotated[int, Field(ge=2, le=2)] = 2
    factions: Annotated[list[str], Field(min_length=2, max_length=2), COMMAS] | None = None


class Skirmish(Game):
    name = "skirmish"
    title = "Skirmish"
    blurb = "Summon minions, cast spells and bring down the other general, in a ten-minute duel."
    rules_version = 1
    presentation = SkirmishPresentation()

    def setup(self, options: Mapping[str, Any], files: Files, rng: Rng) -> Setup:
        shipped = shipped_factions()
        names = parse(Options, dict(options)).factions or list(shipped)[:2]
        for name in names:
            if name not in shipped:
                raise BadInput(f"factions: there is no faction {quote(name)}; {suggest(name, shipped)}")
        return Setup(
            seats=len(SIDES),
            title=" against ".join(shipped[name].name for name in names),
            options={"factions": names},
            content={
                "factions": [shipped[name].model_dump(mode="json", exclude_defaults=True) for name in names]
            },
        )

    def start(self, setup: Setup, rng: Rng) -> DuelState:
        return DuelState.deal(content_of(setup), rng)

    def restore(self, setup: Setup, snapshot: Json) -> DuelState:
        if setup.seats != len(SIDES):
            raise BadInput(f"a duel has {len(SIDES)} seats, not {setup.seats}")
        return read_snapshot(content_of(setup), snapshot)

    def sample(self, setup: Setup, view: Json, rng: Rng) -> DuelState:
        return sample_duel(content_of(setup), cast(SkirmishView, view), rng)

    def seat_titles(self, setup: Setup) -> list[str]:
        return list(SIDES)

    def bots(self) -> Mapping[str, type[Bot]]:
        return {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}

    def encoding(self, setup: Setup, options: Mapping[str, Any], files: Files) -> SkirmishEncoding:
        return SkirmishEncoding(content_of(setup))
