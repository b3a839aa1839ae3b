"""What Skirmish's pages are sent."""

from collections.abc import Sequence
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.presentation import Presentation
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Suggestion
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.presentation.assets import read_asset
from tilehall.games.skirmish.presentation.catalogue import catalogue_of
from tilehall.games.skirmish.presentation.display import display_of
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.presentation.guides_json import write_guides, write_suggestion
from tilehall.games.skirmish.presentation.suggestions import describe_suggestion
from tilehall.games.skirmish.presentation.wire import SkirmishForm
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.games.skirmish.rules.state import DuelState, sample_duel
from tilehall.games.skirmish.rules.wire import SkirmishView


class SkirmishPresentation(Presentation):
    def form(self) -> Json:
        return dict(SkirmishForm(sides=list(SIDES), catalogue=catalogue_of(shipped_pack())))

    def display(self, setup: Setup, start: Json) -> Json:
        return dict(display_of(content_of(setup)))

    def guides(self, setup: Setup, view: Json, actions: Sequence[str]) -> Json:
        return dict(write_guides(guides_for(_sample(setup, view), view["seat"], actions)))

    def conceded_view(self, view: Json) -> Json:
        return {**view, "toMove": None}

    def suggestion(self, setup: Setup, view: Json, action: str) -> Suggestion:
        suggested = describe_suggestion(_sample(setup, view), action)
        return Suggestion(action, suggested.text, dict(write_suggestion(suggested)))

    def asset(self, name: str) -> bytes | None:
        return read_asset(name)


def _sample(setup: Setup, view: Json) -> DuelState:
    """Guides use only what the view shows, so any guess at the hidden cards gives the same result."""
    return sample_duel(content_of(setup), cast(SkirmishView, view), Rng(0))
