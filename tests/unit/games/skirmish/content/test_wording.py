import pytest

from tests.support.skirmish_positions import ability, does, minion, relic, spell
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.wording import card_text

RAT = {"rat": Card(id="rat", name="Rat", attack=1, health=1)}


def fires(when, *effects, **conditions):
    return minion("it", abilities=[ability(when, *effects, **conditions)])


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (minion("it"), ""),
        (minion("it", keywords=["flying", "dropIn"], sneak=2), "Flying. Drop-in. Sneak 2."),
        (
            minion("it", loyal={"attack": 1, "armor": 1}, growing={"health": 2}),
            "Loyal: +1 attack and Armour 1. Growing: +2 health.",
        ),
        (minion("it", auras=[{"to": "all", "side": "enemy", "attack": -1}]), "Enemy minions have −1 attack."),
        (relic("it", attack=2, keywords=["sweep"]), "Your general has +2 attack and Sweep."),
        (
            spell("it", does("damage", side="enemy", amount=3), does("stun")),
            "Deal 3 damage to an enemy. Stun it.",
        ),
        (
            spell("it", does("damage"), does("heal", to="area", side="friendly")),
            "Deal 1 damage to a unit. Heal friends on or nearby its cell by 1.",
        ),
        (
            spell("it", does("destroy", to="random", attackAtMost=2)),
            "Destroy a random minion with 2 or less attack.",
        ),
        (spell("it", does("dispel", to="row")), "Dispel units in a row."),
        (
            spell("it", does("heal", to="general", amount=2, per="relics")),
            "Heal your general by 2 for each of your relics.",
        ),
        (
            spell("it", does("setStats", attack=0, health=1, thisTurn=True)),
            "Set the attack and health of a unit to 0/1 this turn.",
        ),
        (
            spell("it", does("give", abilities=[ability("dies", does("draw"))])),
            "Give a unit “When it dies: draw a card”.",
        ),
        (
            spell("it", does("summon", card="rat", count=2, place="random")),
            "Summon two 1/1 Rats on random cells.",
        ),
        (spell("it", does("transform", into="rat", damaged=True)), "Turn a damaged minion into a 1/1 Rat."),
        (
            spell("it", does("teleport", place="random", tribe="Beast")),
            "Teleport a Beast unit to a random cell.",
        ),
        (
            spell("it", does("returnToHand", to="all", where="onRot")),
            "Return all minions on rot to their owners’ hands.",
        ),
        (spell("it", does("draw", side="any", count=2, cards="relic")), "Each side draws 2 relics."),
        (spell("it", does("changeCost", cards="spell", amount=-1)), "Your spells cost 1 less this turn."),
        (
            fires("attacks", does("stun", to="other"), kind="minion"),
            "When this attacks a minion: stun its target.",
        ),
        (
            fires("summoned", does("ready", to="other"), tribe="Beast"),
            "When another Beast minion is summoned: let it act again.",
        ),
        (
            fires("turnEnd", does("rot", place="here"), does("draw"), side="enemy"),
            "As the enemy’s turn ends: lay rot on its cell, then draw a card.",
        ),
        (fires("kills", does("give", to="self", health=2)), "When this kills a unit: gain +2 health."),
        (
            fires("healed", does("damage", to="self", damaged=True)),
            "When a unit is healed: deal 1 damage to this (if it is a damaged unit).",
        ),
    ],
)
def test_a_cards_text_says_what_it_does(card, text):
    assert card_text(Card.model_validate(card), RAT) == text
