"""Writes a card's text from what the card does."""

from collections.abc import Mapping, Sequence

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.keywords import TERMS
from tilehall.games.skirmish.content.perks import Aura, Bonus, Perks
from tilehall.games.skirmish.content.target_wording import Speaker, units_noun, with_article
from tilehall.games.skirmish.content.traits import Traits

Cards = Mapping[str, Card]

_COUNTS = {
    "friendlyMinions": "each of your minions",
    "enemyMinions": "each enemy minion",
    "nearbyEnemies": "each enemy nearby {itself}",
    "cardsInHand": "each card in your hand",
    "relics": "each of your relics",
    "rotTiles": "each of your rot tiles",
    "ownAttack": "each point of {its} attack",
    "ownHealth": "each point of {its} health",
    "targetAttack": "each point of the target’s attack",
}
# A count is spelt out where a minion's numbers follow it.
_NUMBERS = "two", "three", "four", "five", "six"
# Each has the words for one's own side, for the enemy, and for either.
_SIDE_TRIGGERS = {
    "turnStart": ("As your turn starts", "As the enemy’s turn starts", "As each turn starts"),
    "turnEnd": ("As your turn ends", "As the enemy’s turn ends", "As each turn ends"),
    "spellCast": ("When you cast a spell", "When the enemy casts a spell", "When a spell is cast"),
    "draws": ("When you draw", "When the enemy draws", "When either side draws"),
}


def card_text(card: Card, cards: Cards) -> str:
    """`cards` has the minions that the card makes, by id."""
    is_minion = card.type == "minion"
    if card.type == "relic":
        worn = [*_stats(card.attack, 0), *perk_names(card)]
        sentences = [f"Your general has {_and(worn)}."] if worn else []
    else:
        sentences = [f"{name}." for name in perk_names(card)]
    for name, bonus in (("loyal", card.loyal), ("invader", card.invader)):
        if bonus and (given := bonus_text(bonus)):
            sentences.append(f"{TERMS[name].name}: {given}.")
    if card.growing and (gains := _stats(card.growing.attack, card.growing.health)):
        sentences.append(f"{TERMS['growing'].name}: {gains[0]}.")
    sentences += [_aura_text(aura, is_minion) for aura in card.auras if bonus_text(aura)]
    sentences += [ability_text(ability, cards, is_minion=is_minion) for ability in card.abilities]
    speaker = Speaker(is_minion=False)
    sentences += [f"{_capitalised(_effect_text(effect, speaker, cards))}." for effect in card.effects]
    return " ".join(sentences)


def numbered_perks(perks: Perks | Traits) -> dict[str, int]:
    """The perks that have a number, by their keys in `TERMS`. Those at 0 are left out."""
    numbers = {
        "sneak": perks.sneak,
        "armor": perks.armor,
        "spellDamage": perks.spell_damage,
        "spellDiscount": perks.spell_discount,
        "minionDiscount": perks.minion_discount,
    }
    return {key: number for key, number in numbers.items() if number}


def perk_names(perks: Perks) -> list[str]:
    numbered = [f"{TERMS[key].name} {number}" for key, number in numbered_perks(perks).items()]
    return [*(TERMS[keyword].name for keyword in dict.fromkeys(perks.keywords)), *numbered]


def bonus_text(bonus: Bonus) -> str:
    return _and([*_stats(bonus.attack, bonus.health), *perk_names(bonus)])


def ability_text(ability: fx.Ability, cards: Cards, *, is_minion: bool = True) -> str:
    speaker = Speaker(is_minion, ability.when)
    effects = ", then ".join(_effect_text(effect, speaker, cards) for effect in ability.effects)
    return f"{_trigger_text(ability, speaker)}: {effects}."


def stats_text(attack: int, health: int) -> str:
    """Such as "+2 attack" or "+1/+1". It is empty if both are 0."""
    if attack and health:
        return f"{attack:+}/{health:+}".replace("-", "−")
    return (f"{attack:+} attack" if attack else f"{health:+} health" if health else "").replace("-", "−")


def _stats(attack: int, health: int) -> list[str]:
    return [text] if (text := stats_text(attack, health)) else []


def _and(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _aura_text(aura: Aura, is_minion: bool) -> str:
    units = units_noun(aura.side, aura.kind, aura.tribe, plural=True)
    if aura.to == "nearby":
        units = f"nearby {units}" if is_minion else f"{units} nearby your general"
    elif is_minion and aura.side != "enemy" and aura.kind != "general":
        units = f"other {units}"
    return f"{_capitalised(units)} have {bonus_text(aura)}."


def _trigger_text(ability: fx.Ability, speaker: Speaker) -> str:
    if ability.when in fx.SIDE_TRIGGERS:
        return _SIDE_TRIGGERS[ability.when][("friendly", "enemy", "any").index(ability.whose)]
    noun, itself = speaker.matching(ability, ability.whose), speaker.itself
    other, is_narrowed = with_article(noun), noun != "unit"
    minion = speaker.matching(ability.model_copy(update={"kind": "minion"}), ability.whose)
    another = f"another {minion}" if speaker.is_minion else with_article(minion)
    return {
        "played": "When played",
        "dies": f"When {other} kills it" if is_narrowed else "When it dies",
        "attacks": f"When {itself} attacks{f' {other}' * is_narrowed}",
        "dealsDamage": f"When {itself} damages {other}",
        "damaged": f"When {itself} is damaged{f' by {other}' * is_narrowed}",
        "kills": f"When {itself} kills {other}",
        "summoned": f"When {another} is summoned",
        "anotherDies": f"When {another} dies",
        "healed": f"When {other} is healed",
    }[ability.when]


def _per(effect: fx.Scaled, speaker: Speaker) -> str:
    its = "its own" if speaker.is_minion else "your general’s"
    return f" for {_COUNTS[effect.per].format(itself=speaker.itself, its=its)}" if effect.per else ""


def _made(card_id: str, count: int, cards: Cards) -> str:
    card = cards[card_id]
    minion = f"{card.attack}/{card.health} {card.name}"
    return f"{_NUMBERS[count - 2]} {minion}{'s' * (not minion.endswith('s'))}" if count > 1 else f"a {minion}"


def _effect_text(effect: fx.AnyEffect, speaker: Speaker, cards: Cards) -> str:
    if isinstance(effect, fx.Targeted):
        return _targeted_text(effect, speaker.target(effect), speaker, cards)
    match effect:
        case fx.Summon():
            is_scattered = effect.place == "random" and effect.count > 1
            place = "on random cells" if is_scattered else speaker.place(effect.place)
            return f"summon {_made(effect.card, effect.count, cards)} {place}"
        case fx.Rot():
            was_aimed, speaker.aim = speaker.aim, speaker.aim or ("area" if effect.place == "area" else "")
            cells = {
                "here": "on its cell" if speaker.is_minion else "under your general",
                "there": "on that cell",
                "nearby": "on the nearby cells" if speaker.is_minion else "nearby your general",
                "area": "on and nearby that cell" if was_aimed else "on a 3×3 area",
            }
            return f"lay rot {cells[effect.place]}"
        case fx.Draw():
            noun = "card" if effect.cards == "any" else effect.cards
            verb = {"friendly": "draw", "enemy": "the enemy draws", "any": "each side draws"}[effect.side]
            return f"{verb} {f'{effect.count} {noun}s' if effect.count > 1 else f'a {noun}'}"
        case fx.ChangeCost():
            noun, is_own = "card" if effect.cards == "any" else effect.cards, effect.side == "friendly"
            cards_cost = f"next {noun} costs" if effect.next_only else f"{noun}s cost"
            change = f"{abs(effect.amount)} {'more' if effect.amount > 0 else 'less'}"
            turn = (
                "this turn"
                if is_own and speaker.when == "played"
                else f"in {'your' if is_own else 'their'} turn"
            )
            return f"{'your' if is_own else 'the enemy’s'} {cards_cost} {change} {turn}"


def _targeted_text(effect: fx.Targeted, target: str, speaker: Speaker, cards: Cards) -> str:
    until = " this turn" * getattr(effect, "this_turn", False)
    match effect:
        case fx.Damage():
            return f"deal {effect.amount} damage to {target}{_per(effect, speaker)}"
        case fx.Heal():
            return (
                f"fully heal {target}"
                if effect.full
                else f"heal {target} by {effect.amount}{_per(effect, speaker)}"
            )
        case fx.Give():
            stats = [f"{text}{_per(effect, speaker)}" for text in _stats(effect.attack, effect.health)]
            abilities = [f"“{ability_text(ability, cards)[:-1]}”" for ability in effect.abilities]
            given = _and([*stats, *perk_names(effect), *abilities])
            return f"gain {given}{until}" if target == "this" else f"give {target} {given}{until}"
        case fx.SetStats():
            stats_set = {
                name: value for name in ("attack", "health") if (value := getattr(effect, name)) is not None
            }
            values = "/".join(map(str, stats_set.values()))
            return f"set the {' and '.join(stats_set)} of {target} to {values}{until}"
        case fx.Transform():
            return f"turn {target} into {_made(effect.into, 1, cards)}"
        case fx.ReturnToHand():
            is_many = effect.to in ("all", "nearby", *fx.SHAPES)
            return f"return {target} to {'their owners’ hands' if is_many else 'its owner’s hand'}"
        case fx.Ready():
            return f"let {target} act again"
        case fx.Teleport():
            places = {"random": "to a random cell", "there": "to that cell", "anywhere": "to any empty cell"}
            return (
                f"teleport {target} {places.get(effect.place) or f'to a cell {speaker.place(effect.place)}'}"
            )
    verb = (
        "destroy" if isinstance(effect, fx.Destroy) else "stun" if isinstance(effect, fx.Stun) else "dispel"
    )
    return f"{verb} {target}"
