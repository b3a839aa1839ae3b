"""A position as text, for a terminal."""

from tilehall.core.text import printable
from tilehall.games.demonweb.rules.constants import HOUSES
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.views import view_of


def position_text(position: Position) -> str:
    """The market, the scores and the open question, as a spectator sees them."""
    view, names = view_of(position, None), position.content.catalogue.names
    market = ", ".join(names[card] for card in view["market"] if card)
    lines = [f"Round {view['round']}, {view['phase']}. Market: {market}"]
    for seat, player in enumerate(view["players"]):
        mark = ">" if seat == view["toMove"] else " "
        pieces = f"{player['troops']} troops and {player['spies']} spies left"
        lines.append(f"{mark} {HOUSES[seat]}: {player['score']['total']} VP, {pieces}")
    if view["phase"] == "main":
        lines.append(f"{position.turn.power} power, {position.turn.influence} influence")
    if prompt := view["prompt"]:
        lines.append(f"{names[prompt['card']]}: {prompt['ask']}")
    return "\n".join(map(printable, lines))
