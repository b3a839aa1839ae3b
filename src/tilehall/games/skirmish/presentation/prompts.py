"""What a player is asked, and why something cannot be done. The browser and the window show these texts."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.board import Unit, Units, provokers
from tilehall.games.skirmish.rules.duel import FATIGUE_DAMAGE, Duel
from tilehall.games.skirmish.rules.lethal import can_win
from tilehall.grid.square import Cell


class Confirmation(NamedTuple):
    """The question that is asked before an action that has a warning."""

    title: str
    warning: str
    button: str


def _phrases_for(actions: Sequence[str], phrases_by_verb: dict[str, str]) -> list[str]:
    """Returns the phrase for each verb that occurs among the actions, without repeats."""
    verbs = {action.partition(" ")[0] for action in actions}
    return list(dict.fromkeys(phrase for verb, phrase in phrases_by_verb.items() if verb in verbs))


def for_turn(actions: Sequence[str]) -> str:
    things = _phrases_for(actions, {"move": "a unit", "attack": "a unit", "play": "a card"})
    if things:
        return f"Pick {' or '.join(things)}."
    ways = [*_phrases_for(actions, {"replace": "replace a card"}), "end your turn"]
    return f"Nothing more can act: {', or '.join(ways)}."


def for_unit(actions: Sequence[str]) -> str:
    ways = _phrases_for(actions, {"move": "move to a white cell", "attack": "attack a marked enemy"})
    return f"{', or '.join(ways).capitalize()}."


def for_card(card: Card) -> str:
    return f"Choose where to {'cast' if card.spell else 'summon'} {card.name}."


def for_attack(attacker: Unit, defender: Unit) -> str:
    return f"Attack {defender.card.name} with {attacker.card.name}."


def for_enemy(unit: Unit) -> str:
    return f"The red cells are where {unit.card.name} could strike."


def for_unplayable_card(reason: str) -> str:
    return f"{reason} You can replace it."


def confirmation(action: str, warning: str) -> Confirmation:
    if action == "end":
        return Confirmation("End your turn?", warning, "End turn anyway")
    return Confirmation("Attack?", warning, "Attack anyway")


def end_turn_warning(duel: Duel, actions: Sequence[str]) -> str:
    """What ending the turn now would waste or lose, or an empty string."""
    seat, warnings = duel.turn % 2, []
    if not duel.sides[seat].deck and duel.units[duel.generals()[seat]].health <= FATIGUE_DAMAGE:
        warnings.append("Your deck is empty, so your general will fall as the turn ends.")
    if can_win(duel):
        warnings.append("You can still win this turn.")
    elif left := _phrases_for(actions, {"attack": "attack", "play": "play a card"}):
        warnings.append(f"You can still {' and '.join(left)}.")
    return " ".join(warnings)


def attack_warning(duel: Duel, damage: dict[Cell, int]) -> str:
    """Warns if the attacker's own general would fall, because the end of a game cannot be undone."""
    fallen = {seat for seat, at in duel.generals().items() if damage.get(at, 0) >= duel.units[at].health}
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


def why_cannot_play_at(card: Card, unit: Unit | None, seat: int) -> str:
    """Why the card cannot be played on a cell. `unit` is the unit on that cell, if there is one."""
    if card.spell is None:
        return f"{card.name} must go {'on an empty cell' if unit else 'next to one of your units'}."
    if card.spell.damage:
        return f"{card.name} must be cast on {'or next to ' if card.spell.area else ''}an enemy."
    if not card.spell.heal:
        return f"{card.name} must be cast on one of your minions."
    if unit and unit.seat == seat:
        return f"{unit.card.name} is not hurt, so {card.name} would do nothing."
    return f"{card.name} must be cast on a friend that is hurt."


def why_cannot_move(units: Units, at: Cell) -> str:
    """Why the unit on `at` cannot move to a cell outside its move region."""
    unit = units[at]
    if unit.moved:
        return f"{unit.card.name} has moved already."
    if provokers(units, at, unit.seat):
        return f"{unit.card.name} is provoked, and cannot move."
    return f"{unit.card.name} can move only to a white cell."


def why_cannot_act(unit: Unit) -> str:
    if unit.attacked:
        return f"{unit.card.name} has attacked or has just been summoned, and waits for your next turn."
    lack = "enemy in reach" if unit.attack else "attack"
    return f"{unit.card.name} {'has moved' if unit.moved else 'cannot move'}, and has no {lack}."


def why_cannot_attack(units: Units, at: Cell, hit_after_moving: bool) -> str:
    """Why the unit on `at` cannot attack an enemy that is not one of its targets."""
    unit = units[at]
    if not unit.attack:
        return f"{unit.card.name} has no attack."
    if provokers(units, at, unit.seat):
        return f"{unit.card.name} is provoked, and must attack a provoker next to it."
    if hit_after_moving:
        return "Move next to it first, then attack."
    return "It is out of reach this turn."


def why_cannot_replace(duel: Duel, actions: Sequence[str]) -> str:
    if any(action.startswith("replace ") for action in actions):
        return "Select the card to replace first."
    return "You can replace one card a turn." if duel.replaced else "There is no card to swap."
