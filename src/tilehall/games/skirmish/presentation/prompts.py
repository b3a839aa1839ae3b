"""What a player is asked, and why something cannot be done, in the same words for both front ends."""

from collections.abc import Sequence

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.duel import FATIGUE, Duel
from tilehall.games.skirmish.rules.field import Unit, Units, provokers
from tilehall.games.skirmish.rules.lethal import can_win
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


def before_ending(duel: Duel, actions: Sequence[str]) -> str:
    seat, warnings = duel.turn % 2, []
    if not duel.sides[seat].deck and duel.units[duel.generals()[seat]].health <= FATIGUE:
        warnings.append("Your deck is empty, so your general will fall as the turn ends.")
    if can_win(duel):
        warnings.append("You can still win this turn.")
    elif left := _offered(actions, {"attack": "attack", "play": "play a card"}):
        warnings.append(f"You can still {' and '.join(left)}.")
    return " ".join(warnings)


def before_attacking(duel: Duel, blows: dict[Cell, int]) -> str:
    """A warning if the attacker's own general would fall, since the end of a game cannot be undone."""
    fallen = {seat for seat, at in duel.generals().items() if blows.get(at, 0) >= duel.units[at].health}
    if duel.turn % 2 not in fallen:
        return ""
    if len(fallen) > 1:
        return "Both generals will fall, and the game will be a draw."
    return "Your general will fall when the defender strikes back, and you will lose."


def why_unplayable(card: Card, mana: int) -> str:
    if card.cost > mana:
        return f"{card.name} needs {card.cost} mana."
    if card.spell is None:
        return f"{card.name} has nowhere to go: no cell next to your units is empty."
    return (
        f"{card.name} has nowhere to go: {'no friend is hurt' if card.spell.heal else 'you have no minion'}."
    )


def why_not_there(card: Card, unit: Unit | None, seat: int) -> str:
    """Why the card cannot go on some cell, which that unit is on."""
    if card.spell is None:
        return f"{card.name} must go {'on an empty cell' if unit else 'next to one of your units'}."
    if card.spell.damage:
        return f"{card.name} must be cast on {'or next to ' if card.spell.area else ''}an enemy."
    if not card.spell.heal:
        return f"{card.name} must be cast on one of your minions."
    if unit and unit.seat == seat:
        return f"{unit.card.name} is not hurt, so {card.name} would do nothing."
    return f"{card.name} must be cast on a friend that is hurt."


def why_not_moving(units: Units, at: Cell) -> str:
    """Why the unit there cannot move to some cell."""
    unit = units[at]
    if unit.moved:
        return f"{unit.card.name} has moved already."
    if provokers(units, at, unit.seat):
        return f"{unit.card.name} is provoked, and cannot move."
    return f"{unit.card.name} can move only to a white cell."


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
