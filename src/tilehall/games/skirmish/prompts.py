"""What a player is asked, and why something cannot be done, in the same words for both front ends."""

from collections.abc import Sequence

from tilehall.games.skirmish.cards import Card
from tilehall.games.skirmish.field import Unit, Units, provokers
from tilehall.grid.square import Cell


def _offered(actions: Sequence[str], words_by_verb: dict[str, str]) -> list[str]:
    verbs = {action.partition(" ")[0] for action in actions}
    return list(dict.fromkeys(words for verb, words in words_by_verb.items() if verb in verbs))


def for_turn(actions: Sequence[str]) -> str:
    things = _offered(actions, {"move": "a unit", "attack": "a unit", "play": "a card"})
    if things:
        return f"Pick {' or '.join(things)}."
    ways = [*_offered(actions, {"replace": "replace a card"}), "end your turn"]
    return f"Nothing more can act: {', or '.join(ways)}."


def for_unit(actions: Sequence[str]) -> str:
    ways = _offered(actions, {"move": "move to a white cell", "attack": "attack a marked enemy"})
    return f"{', or '.join(ways).capitalize()}."


def for_card(card: Card) -> str:
    return f"Choose where to {'cast' if card.spell else 'summon'} {card.name}."


def before_ending(actions: Sequence[str]) -> str:
    left = _offered(actions, {"attack": "attack", "play": "play a card"})
    return f"You can still {' and '.join(left)}." if left else ""


def why_unplayable(card: Card, mana: int) -> str:
    return f"{card.name} {f'needs {card.cost} mana' if card.cost > mana else 'has nowhere to go'}."


def why_idle(unit: Unit) -> str:
    if unit.attacked:
        return f"{unit.card.name} has attacked or has just been summoned, and waits for your next turn."
    lack = "enemy in reach" if unit.attack else "attack"
    return f"{unit.card.name} {'has moved' if unit.moved else 'cannot move'}, and has no {lack}."


def why_safe(units: Units, at: Cell, hit_after_moving: bool) -> str:
    """Why the unit there cannot attack some enemy."""
    unit = units[at]
    if not unit.attack:
        return f"{unit.card.name} has no attack."
    if provokers(units, at, unit.seat):
        return f"{unit.card.name} is provoked, and must attack a provoker next to it."
    if hit_after_moving:
        return "Move next to it first, then attack."
    return "It is out of reach this turn."
