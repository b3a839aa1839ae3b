"""The warnings and labels that a client shows for the current position."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from tilehall.core.text import counted
from tilehall.games.demonweb.rules.constants import DEPLOY_COST
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.views import DemonwebView

_NEEDING_POWER = frozenset(("deploy", "assassinate", "return-spy", "take-gem"))


class DemonwebGuides(TypedDict):
    unused: list[str]
    """What ending the turn now would waste, such as "2 cards unplayed"."""
    deployAll: str | None
    """The label of `deploy all` while it is legal, such as "7 power → 7 VP"."""


def guides_for(content: MatchContent, view: DemonwebView, actions: Sequence[str]) -> DemonwebGuides:
    unused = []
    if "end" in actions:
        verbs, turn = {action.partition(" ")[0] for action in actions}, view["turn"]
        if cards := sum(card != content.catalogue.junk for card in view["hand"]):
            unused.append(f"{counted(cards, 'card')} unplayed")
        if verbs & _NEEDING_POWER:
            unused.append(f"{turn['power']} power unspent")
        if "recruit" in verbs:
            unused.append(f"{turn['influence']} influence unspent")
    count = view["turn"]["power"] // DEPLOY_COST
    deploy_all = f"{count * DEPLOY_COST} power → {count} VP" if DEPLOY_ALL in actions else None
    return {"unused": unused, "deployAll": deploy_all}
