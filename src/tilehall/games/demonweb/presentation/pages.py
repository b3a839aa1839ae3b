"""Demonweb's presentation object, which supplies what its pages are sent."""

from collections.abc import Sequence
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup, State
from tilehall.core.presentation import Glance, Presentation
from tilehall.core.suggestions import Suggestion
from tilehall.core.text import counted
from tilehall.games.demonweb.presentation.display import DemonwebForm, display_of, houses_of
from tilehall.games.demonweb.presentation.guides import guides_for
from tilehall.games.demonweb.presentation.suggestions import action_text
from tilehall.games.demonweb.rules.constants import HEAD_STARTS, MOST_PLAYERS
from tilehall.games.demonweb.rules.match_content import content_of
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.demonweb.rules.views import DemonwebView


class DemonwebPresentation(Presentation):
    def form(self) -> Json:
        head_starts = list(map(list, HEAD_STARTS.values()))
        return dict(DemonwebForm(houses=houses_of(MOST_PLAYERS), headStarts=head_starts))

    def display(self, setup: Setup, start: Json) -> Json:
        return dict(display_of(setup))

    def guides(self, setup: Setup, view: Json, actions: Sequence[str]) -> Json:
        return dict(guides_for(content_of(setup), cast(DemonwebView, view), actions))

    def glance(self, setup: Setup, state: State) -> Glance:
        position = cast(DemonwebState, state).position
        if position.phase == "setup":
            return Glance("Choosing starting sites")
        if position.phase == "over":
            return Glance(f"{' to '.join(map(str, state.standings() or ()))} VP")
        if position.end_reason:
            return Glance(f"Round {position.round}, the last")
        return Glance(f"Round {position.round}, {counted(len(position.market_deck), 'market card')} left")

    def conceded_view(self, view: Json) -> Json:
        return {**view, "phase": "over", "toMove": None, "prompt": None, "atEndOfTurn": []}

    def suggestion(self, setup: Setup, view: Json, action: str) -> Suggestion:
        return Suggestion(action, action_text(content_of(setup), cast(DemonwebView, view), action), {})
