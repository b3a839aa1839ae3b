"""How a game words its refusal of an action."""

from collections.abc import Container, Sequence

from tilehall.core.errors import IllegalAction, MalformedAction
from tilehall.core.quoting import listed, quote


def refusal(action: str, legal: Sequence[str], game: str, verbs: Container[str], alike: int) -> IllegalAction:
    """The error for an action that is not legal. It lists those that share its first `alike` words."""
    words = action.split(" ")
    if words[0] not in verbs:
        return MalformedAction(f"{quote(action)} is not a {game} action")
    if not legal:
        return IllegalAction("the game is over")
    near = [other for other in legal if other.split(" ")[:alike] == words[:alike]]
    return IllegalAction(f"{quote(action)} is not allowed now; choose from {listed(near or legal, 8)}")
