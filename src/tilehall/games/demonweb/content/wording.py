"""Makes a card's text from its effects, so that the two cannot disagree."""

from collections.abc import Sequence
from itertools import pairwise
from typing import assert_never

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.cards import Card
from tilehall.games.demonweb.content.effects import AnyEffect
from tilehall.games.demonweb.content.map_models import Bonus

BULLET = "• "

# Each tally's singular and plural.
_TALLIES: dict[e.Tally, tuple[str, str]] = {
    "controlledSites": ("site you control", "sites you control"),
    "totalControlSites": ("site you totally control", "sites you totally control"),
    "markers": ("marker you hold", "markers you hold"),
    "spies": ("spy you have out", "spies you have out"),
    "kills": ("troop this card killed", "troops this card killed"),
    "trophies": ("trophy you have", "trophies you have"),
    "neutralTrophies": ("neutral trophy you have", "neutral trophies you have"),
    "playerTrophies": ("player trophy you have", "player trophies you have"),
    "innerCircle": ("card in your inner circle", "cards in your inner circle"),
    "troopsThere": ("opponent’s troop there", "opponents’ troops there"),
    "spiesThere": ("opponent’s spy there", "opponents’ spies there"),
}
_CONDITIONS: dict[e.Tally, str] = {
    "controlledSites": "you control {}",
    "totalControlSites": "you totally control {}",
    "markers": "you hold {}",
    "spies": "you have {} out",
    "kills": "this card killed {}",
    "innerCircle": "your inner circle has {}",
    "troopsThere": "opponents have {} there",
    "spiesThere": "opponents have {} there",
}
_COUNTED: dict[e.Tally, str] = {
    "controlledSites": "site",
    "totalControlSites": "site",
    "markers": "marker",
    "spies": "spy",
    "kills": "troop",
    "trophies": "trophy",
    "neutralTrophies": "neutral trophy",
    "playerTrophies": "player trophy",
    "innerCircle": "card",
    "troopsThere": "troop",
    "spiesThere": "spy",
}
COSTS: dict[e.Cost, str] = {
    "takeBackSpy": "take back a spy",
    "takeBackSpies": "take back any number of spies",
    "devourHand": "devour a hand card",
    "devourThis": "devour this card",
    "devourInner": "devour an inner-circle card",
    "discardHand": "discard a card",
}
_WHERE = {"presence": "", "anywhere": " anywhere", "there": " there", "oneSite": " at one site"}
_JUNK_TO = {
    "opponent": "give an opponent {}",
    "eachOpponent": "give each opponent {}",
    "self": "take {}",
    "neighbour": "give {} to an opponent next to a troop just deployed",
    "attacker": "give them {}",
}
_DISCARDERS = {
    "opponent": "an opponent",
    "eachOpponent": "each opponent",
    "there": "each opponent with a troop there",
    "victim": "its owner",
    "attacker": "that opponent",
}


def card_text(card: Card) -> list[str]:
    """The card's lines of text: one for each effect, and one with a bullet for each branch of a choice."""
    lines = []
    for effect in card.effects:
        if isinstance(effect, e.Choose):
            lines.append(f"{capitalised(_choose(effect))}:")
            lines += [BULLET + sentence(clauses(branch)) for branch in effect.branches]
        else:
            lines.append(sentence(clause(effect)))
    if card.reaction:
        lines.append(f"If an opponent makes you discard this, {clauses(card.reaction)}.")
    return lines


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text)}."


def plural(noun: str) -> str:
    return f"{noun[:-1]}ies" if noun.endswith(("spy", "trophy")) else f"{noun}s"


def amount_text(count: int | str, noun: str, up_to: bool = False) -> str:
    """A count with its noun, such as "a spy", "up to 2 troops" or "every card"."""
    if count == "all":
        return f"any number of {plural(noun)}" if up_to else f"every {noun}"
    if count == 1:
        return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
    return f"{'up to ' * up_to}{count} {plural(noun)}"


def resources_text(power: int = 0, influence: int = 0, vp: int = 0) -> str:
    """Gains as text, such as "+2 power and +1 VP"."""
    amounts = (power, "power"), (influence, "influence"), (vp, "VP")
    return " and ".join(f"+{amount} {name}" for amount, name in amounts if amount)


def bonus_text(bonus: Bonus) -> str:
    """A triad's bonus as text, such as "a trophy, +1 VP, +1 power next turn"."""
    trophies = amount_text(bonus.trophies, "trophy") if bonus.trophies else ""
    later = resources_text(bonus.power, bonus.influence)
    return (
        ", ".join(filter(None, [trophies, resources_text(vp=bonus.vp), later and f"{later} next turn"]))
        or "nothing"
    )


def clauses(effects: Sequence[AnyEffect]) -> str:
    """Several effects as one run of text, joined by "then"."""
    text = clause(effects[0])
    for before, effect in pairwise(effects):
        # A comma would pass for part of the clause that a cost or a condition governs.
        nested = isinstance(before, e.WithThen | e.Choose)
        text += f"{'; then' if nested else ', then'} {clause(effect)}"
    return text


def clause(effect: AnyEffect) -> str:
    """One effect as text, with no capital letter or full stop."""
    text = _main_clause(effect)
    if getattr(effect, "up_to", False) and getattr(effect, "count", 0) == 1:
        text = f"you may {text}"
    if isinstance(effect, e.Scaled) and effect.per:
        one, several = _TALLIES[effect.per]
        text += f" for each {one}" if effect.every == 1 else f" for every {effect.every} {several}"
    return text


def condition(effect: e.If) -> str:
    """The condition of an `if` as text, such as "you have 2+ spies out"."""
    noun = _COUNTED[effect.have]
    amount = amount_text(1, noun) if effect.at_least == 1 else f"{effect.at_least}+ {plural(noun)}"
    return _CONDITIONS.get(effect.have, "you have {}").format(amount)


def _main_clause(effect: AnyEffect) -> str:
    match effect:
        case e.Gain():
            return resources_text(effect.power, effect.influence, effect.vp)
        case e.Draw():
            return f"draw {amount_text(effect.count, 'card')}"
        case e.Deploy():
            return f"deploy {amount_text(effect.count, 'troop', effect.up_to)}"
        case e.Assassinate() | e.Supplant():
            troop = "neutral troop" if effect.neutral_only else "troop"
            return f"{effect.do} {amount_text(effect.count, troop, effect.up_to)}{_WHERE[effect.where]}"
        case e.Move():
            return f"move {amount_text(effect.count, 'enemy troop', effect.up_to)}"
        case e.Return():
            return f"return {_pieces(effect)}"
        case e.PlaceSpy():
            return f"place {amount_text(effect.count, 'spy', effect.up_to)}"
        case e.Redeploy():
            trophies = amount_text(
                effect.count, "neutral trophy" if effect.neutral_only else "trophy", effect.up_to
            )
            holder = "an opponent" if effect.count == 1 else "one opponent"
            hall = "any hall" if effect.hall == "any" else f"the hall of {holder} there"
            return f"redeploy {trophies} from {hall}{' to anywhere' * (effect.where == 'anywhere')}"
        case e.Promote():
            return f"promote {_promoted(effect)}"
        case e.DevourMarket():
            slot = ", and put this card in its place" * effect.take_slot
            return f"devour {amount_text(effect.count, 'market card', effect.up_to)}{slot}"
        case e.Recruit():
            kind = " ".join(
                filter(None, [effect.aspect, "market or supply card" if effect.supply else "market card"])
            )
            return (
                f"recruit {amount_text(effect.count, kind, effect.up_to)}{_costing(effect.max_cost)} for free"
            )
        case e.GiveJunk():
            return _JUNK_TO[effect.to].format(amount_text(effect.count, "junk card"))
        case e.ForceDiscard():
            holding = f" if they hold {effect.holding}+" if effect.holding > 1 else ""
            return f"{_DISCARDERS[effect.who]} discards a card{holding}"
        case e.DumpDeck():
            return "put your deck into your discard pile"
        case e.Borrow() if effect.zone == "market":
            return f"play a market card{_costing(effect.max_cost)}, then devour it"
        case e.Borrow():
            return f"play a card{_costing(effect.max_cost)} from your inner circle, where it stays"
        case e.BuyDevoured():
            return "this turn, the top devoured card counts as part of the market"
        case e.PutBack():
            return "put this card back on its pile"
        case e.Choose():
            return f"{_choose(effect)}: {'; or '.join(map(clauses, effect.branches))}"
        case e.Pay():
            each = "for each, " * (effect.cost == "takeBackSpies")
            return f"{COSTS[effect.cost]} → {each}{clauses(effect.then)}"
        case e.May():
            return f"you may {_offered(effect)}"
        case e.Focus():
            return f"focus → {clauses(effect.then)}"
        case e.If():
            return f"if {condition(effect)}, {clauses(effect.then)}"
        case e.EndOfTurn():
            return f"at end of turn, {clauses(effect.then)}"
        case _:
            assert_never(effect)


def _offered(effect: e.May) -> str:
    """The words after "you may". They must begin with a verb, which some clauses lack."""
    first, text = effect.then[0], clauses(effect.then)
    if isinstance(first, e.Gain):
        return f"gain {text}"
    has_no_verb = isinstance(first, e.ForceDiscard | e.BuyDevoured | e.Focus | e.If | e.EndOfTurn)
    return f"use this: {text}" if has_no_verb else text.removeprefix("you may ")


def _choose(effect: e.Choose) -> str:
    if effect.times == 1:
        return "choose one"
    return f"choose {'twice' if effect.times == 2 else f'{effect.times} times'}, repeats allowed"


def _costing(most: int | None) -> str:
    return "" if most is None else f" costing {most} or less"


def _pieces(effect: e.Return) -> str:
    kinds = ["troop", "spy"] if effect.piece == "either" else [effect.piece]
    one, several = " or ".join(kinds), " or ".join(map(plural, kinds))
    if effect.count == 1:
        return {"opponent": f"an opponent’s {one}", "anyone": f"any player’s {one}"}.get(
            effect.whose, f"one of your {several}"
        )
    whose = {"opponent": "of your opponents’ {}", "anyone": "{} of any player", "own": "of your {}"}
    return f"{'up to ' * effect.up_to}{effect.count} {whose[effect.whose].format(several)}"


def _promoted(effect: e.Promote) -> str:
    kind = " ".join(filter(None, [effect.aspect, effect.type, "card"]))
    piles = [name for zone, name in (("hand", "hand"), ("discard", "discard pile")) if zone in effect.zones]
    choices = ["this card"] * ("this" in effect.zones)
    if "played" in effect.zones and effect.count == "all" and not effect.up_to:
        # "Every other card" would read as every second one.
        choices.append(f"all other played {plural(kind)}")
    elif "played" in effect.zones:
        others = amount_text(effect.count, f"other played {kind}", effect.up_to)
        choices.append(others.replace("an other", "another", 1))
    if piles:
        choices.append(f"{amount_text(effect.count, kind, effect.up_to)} from your {' or '.join(piles)}")
    if "deck" in effect.zones:
        top = "card" if effect.count == 1 else f"{effect.count} cards"
        choices.append(f"{'up to ' * (effect.up_to and effect.count != 1)}the top {top} of your deck")
    return ", or ".join(choices)
