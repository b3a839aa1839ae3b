"""Words an action for a player, as in "Recruit Orb Weaver"."""

from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, DEPLOY_COST, GEM_WORTH, HOUSES
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.narration import troop_text
from tilehall.games.demonweb.rules.views import DemonwebView

_ALONE = {
    "play-all": "Play your resource cards",
    "deploy": f"Spend {DEPLOY_COST} power for 1 VP",
    DEPLOY_ALL: "Spend all your power for VP",
    "spend-gem power": f"Spend a gem for {GEM_WORTH} power",
    "spend-gem influence": f"Spend a gem for {GEM_WORTH} influence",
    "promote-top": "Promote the top card of your deck",
    "end": "End your turn",
}
_ON_MAP = {
    "start": "Start at {place}",
    "deploy": "Deploy a troop to {place}",
    "to": "Move the troop to {place}",
    "spy": "Place a spy at {place}",
    "take-back": "Take back your spy from {place}",
    "take-gem": "Take the gem in {place}",
    "assassinate": "Assassinate {troop} at {place}",
    "supplant": "Supplant {troop} at {place}",
    "move": "Move {troop} from {place}",
}
_FROM = {
    "hand": " from your hand",
    "played": " from the cards that you have played",
    "discard": " from your discard pile",
    "inner": " from your inner circle",
    "market": " from the market",
    "devoured": " from the devoured pile",
}


def action_text(content: MatchContent, view: DemonwebView, action: str) -> str:
    if action in _ALONE:
        return _ALONE[action]
    verb, *words = action.split(" ")
    if (prompt := view["prompt"]) and verb == "skip":
        return f"Pass on “{prompt['line']}”"
    if prompt and (label := prompt["labels"].get(action)):
        return (
            f"Choose “{label}”" if verb in ("choose", "accept") else f"Choose {label.replace('A ', 'a ', 1)}"
        )
    if verb in _ON_MAP or verb.startswith("return-"):
        return _on_map(content, view["seat"], verb, words)
    name, zone = content.catalogue.names[words[0]], words[1] if len(words) > 1 else ""
    if verb == "borrow":
        return f"Play {name}{_FROM[zone or 'market']}"
    return f"{verb.capitalize()} {name}{_FROM.get(zone, '')}"


def _on_map(content: MatchContent, seat: int | None, verb: str, words: list[str]) -> str:
    place = content.map.titles[content.map.by_word[words[0]]]
    if len(words) == 1:
        return _ON_MAP[verb].format(place=place)
    owner = COLOUR_NUMBERS[words[1]]
    if verb in _ON_MAP:
        return _ON_MAP[verb].format(place=place, troop=troop_text(owner))
    piece = verb.removeprefix("return-")
    if owner == seat:
        return f"Take back your {piece} from {place}"
    return f"Send home a {piece} of {HOUSES[owner]} from {place}"
