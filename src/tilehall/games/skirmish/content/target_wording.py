"""The words for the units and cells that an effect is about."""

from dataclasses import dataclass

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.keywords import TERMS

_OTHER_UNIT: dict[fx.Trigger, str] = {
    "attacks": "its target",
    "damaged": "the unit that hit it",
    "dies": "its killer",
}
_SHAPES = {"area": "in a 3×3 area", "row": "in a row", "column": "in a column"}
_WHERE = {"ownHalf": "in your half", "enemyHalf": "in the enemy’s half", "onRot": "on rot"}


def with_article(noun: str) -> str:
    is_vowel = noun[:1].lower() in "aeiou" and not noun.startswith("unit")
    return f"{'an' if is_vowel else 'a'} {noun}"


def units_noun(side: str, kind: str, tribe: str, *, plural: bool = False) -> str:
    """Such as "friend", "enemy minions" or "friendly Beast"."""
    if kind == "any" and not tribe and side != "any":
        return {"friendly": ("friend", "friends"), "enemy": ("enemy", "enemies")}[side][plural]
    noun = "unit" if kind == "any" else kind
    # Tribes such as Vermin and Ice have no plural, so a tribe is an adjective.
    words = ["" if side == "any" else side, tribe, f"{noun}s" if plural else noun]
    return " ".join(filter(None, words))


@dataclass
class Speaker:
    """Words the targets of one list of effects. It remembers what earlier effects have named."""

    is_minion: bool
    """Whether "this" is a minion. For other cards, it is the general."""
    when: fx.Trigger = "played"
    aim: str = ""
    """The `to` of the effect that the player aims, once that has been worded."""

    @property
    def itself(self) -> str:
        return "this" if self.is_minion else "your general"

    def matching(self, wanted: fx.Filter, side: str, *, plural: bool = False, nearby: bool = False) -> str:
        """The units that meet the conditions, with no article."""
        kind = "minion" if getattr(wanted, "minions_only", False) else wanted.kind
        nearby = nearby or wanted.where == "nearby"
        before = [
            "nearby" * (nearby and self.is_minion),
            "damaged" * wanted.damaged,
            "stunned" * (wanted.keyword == "stunned"),
        ]
        after = [
            f"with {TERMS[wanted.keyword].name}" if wanted.keyword not in (None, "stunned") else "",
            f"with {wanted.attack_at_least} or more attack" * (wanted.attack_at_least is not None),
            f"with {wanted.attack_at_most} or less attack" * (wanted.attack_at_most is not None),
            "nearby your general" * (nearby and not self.is_minion),
            f"in {'its' if self.is_minion else 'your general’s'} row or column" * (wanted.where == "inLine"),
            _WHERE.get(wanted.where or "", ""),
        ]
        return " ".join(filter(None, [*before, units_noun(side, kind, wanted.tribe, plural=plural), *after]))

    def target(self, effect: fx.Targeted) -> str:
        """The object of the effect's sentence."""
        to, earlier = effect.to, self.aim
        if to == "chosen" or to in fx.SHAPES:
            self.aim = earlier or to
        one, many = (self.matching(effect, effect.side, plural=plural) for plural in (False, True))
        other = "other " * (self.is_minion and effect.side != "enemy" and effect.kind != "general")
        match to:
            case "chosen":
                return "it" if earlier else with_article(one)
            case "nearby":
                return self.matching(effect, effect.side, plural=True, nearby=True)
            case "all":
                return f"all {other}{many}"
            case "random":
                return f"a random {other}{one}"
            case "area" | "row" | "column" if earlier == "chosen":
                return f"{many} {'on or nearby its cell' if to == 'area' else f'in its {to}'}"
            case "area" | "row" | "column":
                return f"{many} {'there' if earlier == to else _SHAPES[to]}"
        named = {"self": self.itself, "general": "your general", "enemyGeneral": "the enemy general"}
        unit = named.get(to) or _OTHER_UNIT.get(self.when, "it")
        return f"{unit} (if it is {with_article(one)})" if effect.conditions else unit

    def place(self, place: str) -> str:
        """Where a unit is put."""
        return {
            "nearby": "nearby" if self.is_minion else "nearby your general",
            "here": "in its place"
            if self.when == "dies"
            else "nearby"
            if self.is_minion
            else "nearby your general",
            "there": "at that cell",
            "chosen": "next to any of your units",
            "anywhere": "anywhere",
            "random": "on a random cell",
            "behindEnemyGeneral": "behind the enemy general",
        }[place]
