"""What a player is asked, and why something cannot be done. The browser and the window show these texts."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.target_wording import Speaker, with_article
from tilehall.games.skirmish.presentation.missed_wins import can_win
from tilehall.games.skirmish.presentation.trials import Trial, Trials
from tilehall.games.skirmish.rules import reach
from tilehall.games.skirmish.rules.duel import MAX_HAND, MAX_SWAPS, Duel
from tilehall.games.skirmish.rules.playing_cards import is_unaimed
from tilehall.games.skirmish.rules.units import Unit, Units
from tilehall.grid.square import Cell

OPENING = f"Pick up to {MAX_SWAPS} cards to swap, or keep your hand."
POWER_NOT_READY = "Your power is ready on your turns 3 and 5, and every turn from 7."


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
    if actions[0].startswith("deck "):
        return "Choose your deck."
    things = _phrases_for(
        actions, {"move": "a unit", "attack": "a unit", "play": "a card", "target": "a target"}
    )
    if things:
        return f"Pick {' or '.join(things)}."
    ways = [*_phrases_for(actions, {"replace": "replace a card"}), "end your turn"]
    return f"Nothing more can act: {', or '.join(ways)}."


def for_unit(actions: Sequence[str]) -> str:
    ways = _phrases_for(actions, {"move": "move to a white cell", "attack": "attack a marked enemy"})
    return f"{', or '.join(ways).capitalize()}."


def for_card(card: Card) -> str:
    if is_unaimed(card):
        return "It needs no target: pick any cell."
    return f"Choose where to {'summon' if card.type == 'minion' else 'cast'} {card.name}."


def for_target(card: Card, picked: int) -> str:
    return f"Choose {_wanted(card, picked)} for {card.name}."


def for_attack(attacker: Unit, defender: Unit) -> str:
    return f"Attack {defender.card.name} with {attacker.card.name}."


def for_enemy(unit: Unit) -> str:
    if unit.is_stunned or not reach.is_armed(unit):
        return f"{unit.card.name} cannot strike in its next turn."
    return f"The red cells are where {unit.card.name} could strike."


def for_unplayable_card(reason: str) -> str:
    return f"{reason} You can replace it."


def confirmation(action: str, warning: str) -> Confirmation:
    if action == "end":
        return Confirmation("End your turn?", warning, "End turn anyway")
    if action.startswith("attack "):
        return Confirmation("Attack?", warning, "Attack anyway")
    return Confirmation("Play it?", warning, "Play anyway")


def end_turn_warning(trials: Trials, actions: Sequence[str]) -> str:
    """What ending the turn now would waste or lose, or an empty string. Try the plays of cards first."""
    duel, warnings = trials.duel, []
    ended = trials.of("end")
    if ended.is_certain and (outcome := ended.results[0].outcome) and outcome.winners == [duel.turn % 2]:
        return ""
    if danger_warning(duel, ended, "end"):
        is_empty = not duel.sides[duel.turn % 2].deck
        cause = "Your deck is empty, so your" if is_empty else "Your"
        warnings.append(f"{cause} general {'will' if ended.is_certain else 'may'} fall as the turn ends.")
    if can_win(trials):
        warnings.append("You can still win this turn.")
    elif left := _phrases_for(actions, {"attack": "attack", "play": "play a card"}):
        warnings.append(f"You can still {' and '.join(left)}.")
        side = duel.sides[duel.turn % 2]
        if "play a card" in left and len(side.hand) == MAX_HAND and side.deck:
            warnings.append("Your hand is full, so the card that you draw will be discarded.")
    return " ".join(warnings)


def danger_warning(duel: Duel, trial: Trial, action: str) -> str:
    """Warns if the player's own general could fall, because the end of a game cannot be undone."""
    seat = duel.turn % 2
    fatal = [after for after in trial.results if after.find(seat) is None]
    if not fatal:
        return ""
    if len(fatal) < len(trial.results):
        return "Your general may fall, and you would lose."
    if all(after.find(1 - seat) is None for after in fatal):
        return "Both generals will fall, and the game will be a draw."
    how = " when the defender strikes back" * action.startswith("attack")
    return f"Your general will fall{how}, and you will lose."


def _wanted(card: Card, picked: int) -> str:
    """What the card asks for once it has that many cells, such as "an enemy minion"."""
    aim, destination = card.choices
    if card.type == "minion" and not picked:
        return "an empty cell" if "dropIn" in card.keywords else "an empty cell next to one of your units"
    if aim is None or picked > (card.type == "minion"):
        is_near = getattr(destination, "place", "") == "chosen"
        return "an empty cell next to one of your units" if is_near else "an empty cell"
    if not isinstance(aim, fx.Targeted):
        return "a cell"
    unit = with_article(Speaker(card.type == "minion").matching(aim, aim.side))
    if aim.to != "chosen":
        return f"{with_article(aim.to)} with {unit} in it"
    needs = {fx.Heal: " that is hurt", fx.Ready: " that has acted"} if len(card.when_played) == 1 else {}
    return unit + needs.get(type(aim), "")


def why_unplayable(card: Card, cost: int, mana: int) -> str:
    if cost > mana:
        return f"{card.name} needs {cost} mana."
    if is_unaimed(card):
        return f"{card.name} would do nothing now."
    if any(getattr(effect, "place", "") == "behindEnemyGeneral" for effect in card.effects):
        return f"{card.name} needs {_wanted(card, 0)}, and an empty cell behind the enemy general."
    return f"{card.name} has nowhere to go: it needs {_wanted(card, 0)}."


def why_cannot_play_at(card: Card, picked: int) -> str:
    return f"{card.name} needs {_wanted(card, picked)}."


def why_cannot_affect(unit: Unit) -> str:
    return f"{unit.card.name} is Spellproof, so your spells do not affect it."


def why_cannot_move(units: Units, at: Cell) -> str:
    """Why the unit on `at` cannot move to a cell outside its move region."""
    unit = units[at]
    if reach.is_rooted(unit):
        return f"{unit.card.name} cannot move."
    if not reach.can_move(unit):
        return f"{unit.card.name} has moved already."
    if reach.provokers(units, at, unit.seat):
        return f"{unit.card.name} is provoked, and cannot move."
    return f"{unit.card.name} can move only to a white cell."


def why_cannot_act(unit: Unit) -> str:
    name = unit.card.name
    if unit.has("structure"):
        return f"{name} is a structure, so it neither moves nor attacks."
    if unit.is_stunned:
        return f"{name} is stunned."
    if unit.attacks >= unit.rounds:
        return f"{name} has attacked or has just been summoned, and waits for your next turn."
    lack = "enemy in reach" if unit.attack else "attack"
    return f"{name} {'has moved' if unit.moves else 'cannot move'}, and has no {lack}."


def why_cannot_attack(units: Units, at: Cell, hit_after_moving: bool) -> str:
    """Why the unit on `at` cannot attack an enemy that is not one of its targets."""
    unit = units[at]
    if not unit.attack:
        return f"{unit.card.name} has no attack."
    if reach.provokers(units, at, unit.seat):
        return f"{unit.card.name} is provoked, and must attack a provoker next to it."
    if hit_after_moving:
        return "Move into reach first, then attack."
    return "It is out of reach this turn."


def why_cannot_replace(duel: Duel, actions: Sequence[str]) -> str:
    if any(action.startswith("replace ") for action in actions):
        return "Select the card to replace first."
    if duel.pending:
        return "Choose the target first."
    return "You can replace one card a turn." if duel.replaced else "There is no card to swap."
