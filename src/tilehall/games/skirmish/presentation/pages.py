"""What Skirmish's pages are sent."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.presentation import Presentation
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Suggestion
from tilehall.games.skirmish.content.cards import content_of, shipped_factions
from tilehall.games.skirmish.presentation.display import (
    SkirmishForm,
    display_of,
    faction_card,
    write_guides,
    write_marks,
)
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.presentation.sounds import sound_names, wav
from tilehall.games.skirmish.presentation.suggestions import point_out
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.games.skirmish.rules.state import DuelState, SkirmishView, sample_duel

ART = Path(__file__).with_name("art")


class SkirmishPresentation(Presentation):
    def form(self) -> Json:
        factions = list(map(faction_card, shipped_factions().values()))
        return dict(SkirmishForm(sides=list(SIDES), factions=factions))

    def display(self, setup: Setup, start: Json) -> Json:
        return dict(display_of(content_of(setup)))

    def guides(self, setup: Setup, view: Json, actions: Sequence[str]) -> Json:
        return dict(write_guides(guides_for(_sample(setup, view), view["seat"], actions)))

    def conceded_view(self, view: Json) -> Json:
        return {**view, "toMove": None}

    def suggestion(self, setup: Setup, view: Json, action: str) -> Suggestion:
        pointed = point_out(_sample(setup, view), action)
        return Suggestion(action, pointed.text, dict(write_marks(pointed)))

    def asset(self, name: str) -> bytes | None:
        if name.endswith(".wav"):
            return wav(stem) if (stem := name.removesuffix(".wav")) in sound_names() else None
        return next((path.read_bytes() for path in ART.iterdir() if path.name == name), None)


def _sample(setup: Setup, view: Json) -> DuelState:
    """Guides use only what the view shows, so any guess at the hidden cards will do."""
    return sample_duel(content_of(setup), cast(SkirmishView, view), Rng(0))
