"""What players are told about each keyword, status and tile."""

from typing import NamedTuple


class Term(NamedTuple):
    name: str
    meaning: str
    """For a term that has a number, `{}` stands for the number."""


KEYWORDS = {
    "ranged": Term("Ranged", "Attacks any enemy on the board, and strikes back from anywhere."),
    "provoke": Term("Provoke", "Nearby enemies cannot move, and can attack only a nearby provoker."),
    "flying": Term("Flying", "Moves to any empty cell."),
    "quick": Term("Quick", "Can act on the turn that it arrives."),
    "dropIn": Term("Drop-in", "Is summoned on any empty cell."),
    "tireless": Term("Tireless", "Moves and attacks twice a turn. Moving twice gives up one attack."),
    "sweep": Term("Sweep", "Its attack on a nearby enemy also hits every other nearby enemy."),
    "pierce": Term("Pierce", "Can attack along its row or column, hitting every enemy that way."),
    "shield": Term("Shield", "Cancels the first damage that it takes in each turn."),
    "rehatch": Term("Rehatch", "When it dies it leaves an egg, which hatches as the enemy’s turn ends."),
    "structure": Term("Structure", "Neither moves, attacks nor strikes back."),
    "wall": Term("Wall", "Cannot move, and vanishes if it is dispelled."),
    "fleeting": Term("Fleeting", "Vanishes as the turn ends."),
    "spellproof": Term("Spellproof", "The enemy’s spells do not affect it."),
    "immune": Term("Immune", "Takes no damage."),
    "exposed": Term("Exposed", "Takes double damage."),
    "sneak": Term("Sneak", "From directly behind its target, it deals {} more and is not struck back."),
    "armor": Term("Armour", "Takes {} less damage from each hit."),
    "spellDamage": Term("Spell damage", "Its side’s spells deal {} more."),
    "spellDiscount": Term("Spell discount", "Its side’s spells cost {} less."),
    "minionDiscount": Term("Minion discount", "Its side’s minions cost {} less."),
    "loyal": Term("Loyal", "Has a bonus while it is nearby its general."),
    "invader": Term("Invader", "Has a bonus in the enemy’s four columns."),
    "growing": Term("Growing", "Gains attack or health as its side’s turn starts."),
}

STATUSES = {
    "stunned": Term(
        "Stunned",
        "A stunned unit cannot move or attack until its side’s next turn ends. It still strikes back.",
    ),
    "dispelled": Term(
        "Dispelled", "A dispelled unit has lost its keywords, abilities, bonuses and penalties."
    ),
    "hatching": Term("Hatching", "Hatches into a fresh copy when the enemy’s turn next ends."),
    "boosted": Term("Strengthened", "Has more attack or health than its card."),
    "weakened": Term("Weakened", "Has less attack or health than its card."),
    "aura": Term("Aura", "Gives other units a bonus for as long as it stands."),
    "dies": Term("When it dies", "Has an ability that acts as it dies."),
    "ability": Term("Ability", "Does something whenever its trigger happens."),
}

OTHER_TERMS = {
    "relic": Term("Relic", "Worn by the general. It has 3 charges, and each hit on the general costs one."),
    "power": Term(
        "Power", "A spell that is no card. It is ready on your turns 3 and 5, and every turn from 7."
    ),
    "rot": Term("Rot", "When a side ends its turn, its rot deals 1 to each enemy that stands on it."),
    "mana": Term("Mana orb", "Gives 1 more mana for that turn to the first unit that arrives on it."),
}

TERMS = KEYWORDS | STATUSES | OTHER_TERMS
