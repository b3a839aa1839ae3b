"""Chooses the parts that a card's recipe leaves out. The same card always gets the same parts."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar, get_args

from tilehall.games.skirmish.content.art import Accent, Art, Back, Body, Emblem, Head, Item, Palette, Size
from tilehall.games.skirmish.content.cards import EGG, Card
from tilehall.games.skirmish.presentation.art.kit import parts
from tilehall.games.skirmish.presentation.art.recipes import Figure, Sign

_T = TypeVar("_T", bound=str)


class _Wardrobe(NamedTuple):
    """The parts that suit a palette."""

    bodies: Sequence[Body]
    heads: Sequence[Head]
    weapons: Sequence[Item]
    general: Body
    crown: Head
    harm: Sequence[Emblem]


_COMMON = _Wardrobe(
    ("tunic", "coat", "worker", "rogue", "swordsman"),
    ("bandana", "kettle-hat", "hood", "feather-cap", "ponytail", "wide-hat"),
    ("sword", "axe", "spear", "halberd", "club", "scimitar"),
    "lord",
    "crown",
    ("fireball", "lightning", "blades"),
)
_WARDROBES: dict[Palette, _Wardrobe] = {
    "moon": _Wardrobe(
        ("knight",),
        ("plumed-helm", "winged-helm", "great-helm"),
        ("sword", "spear", "hammer", "halberd"),
        "lord",
        "crown",
        ("lightning", "ray", "blades"),
    ),
    "ember": _Wardrobe(
        ("brute", "tunic"),
        ("ram-skull", "horned-helm", "ogre"),
        ("axe", "torch", "club"),
        "lord",
        "crown",
        ("fireball", "meteors", "blood"),
    ),
    "mist": _Wardrobe(
        ("rogue", "kimono", "dancer"),
        ("fox-mask", "cowl", "cone-hat", "topknot"),
        ("katana", "dagger", "fan"),
        "regent",
        "moth-crown",
        ("ink-splash", "slash", "needle"),
    ),
    "brass": _Wardrobe(
        ("automaton", "worker", "coat"),
        ("goggles", "lens-helm", "shako", "hard-hat"),
        ("wrench", "mallet", "musket"),
        "captain",
        "top-hat",
        ("lightning", "ray"),
    ),
    "grave": _Wardrobe(
        ("skeleton", "ghoul", "ghost"),
        ("skull", "ghoul", "wight"),
        ("bone", "sickle", "scythe", "shovel"),
        "lich",
        "crowned-skull",
        ("skull", "fangs"),
    ),
    "frost": _Wardrobe(
        ("furs", "raider"),
        ("horned-helm", "parka", "fur-hat", "braids"),
        ("axe", "harpoon", "maul"),
        "chieftain",
        "jarl-helm",
        ("icicles", "shards", "avalanche", "whirlwind"),
    ),
}
_TRIBES: dict[str, Sequence[Body]] = {
    "beast": ("wolf", "boar", "fox", "tiger", "porcupine"),
    "vermin": ("rat", "grub", "centipede"),
    "machine": ("automaton", "beetle"),
    "drake": ("whelp", "wyrm"),
    "dragon": ("whelp", "wyrm"),
    "knight": ("knight",),
    "undead": ("skeleton", "ghoul", "ghost"),
    "ice": ("yeti",),
}
_FLYING_TRIBES: dict[str, Sequence[Body]] = {
    "beast": ("pigeon", "petrel", "heron", "griffin"),
    "vermin": ("crow",),
    "machine": ("drone", "gyrocopter"),
    "drake": ("dragon", "serpent"),
    "dragon": ("dragon",),
}
_BIG_TRIBES: dict[str, Sequence[Body]] = {
    "beast": ("mammoth", "chimera", "yeti"),
    "machine": ("titan",),
    "undead": ("bone-giant",),
    "": ("brute", "golem"),
}
_EFFECTS: dict[str, Sequence[Emblem]] = {
    "heal": ("heart",),
    "give": ("banner", "shields", "horn"),
    "setStats": ("broken-sword",),
    "destroy": ("skull", "tombstone"),
    "transform": ("crucible", "swirl"),
    "returnToHand": ("fog",),
    "stun": ("snowflake",),
    "dispel": ("broken-wire", "swirl"),
    "ready": ("wing",),
    "teleport": ("door", "arrows", "smoke"),
    "summon": ("portal",),
    "rot": ("ooze", "mushroom"),
    "draw": ("book", "plans"),
    "changeCost": ("hourglass",),
}


def cast_figure(card: Card, art: Art, palette: Palette) -> Figure:
    wardrobe = _WARDROBES.get(palette, _COMMON)
    body = art.body or _body(card, art, wardrobe)
    slots = dict(parts()[f"body/{body}"].slots())
    head = art.head or (
        wardrobe.crown
        if card.type == "general"
        else _named(card, get_args(Head)) or _one(card, wardrobe.heads)
    )
    guards = {"provoke", "shield"} & set(card.keywords) or card.armor
    offhand: Item = _one(card, ("kite-shield", "round-shield", "tower-shield")) if guards else "none"
    return Figure(
        palette,
        body,
        head if "head" in slots else "none",
        (art.weapon or _weapon(card, wardrobe)) if "weapon" in slots else "none",
        (art.offhand or offhand) if "offhand" in slots else "none",
        (art.back or _back(card, body, palette)) if "back" in slots else "none",
        art.size or _size(card),
    )


def cast_sign(card: Card, art: Art, palette: Palette) -> Sign:
    accent: Accent = "plaque" if card.type == "relic" else "ring" if card.token else "sparkles"
    return Sign(
        palette, art.emblem or _named(card, get_args(Emblem)) or _emblem(card, palette), art.accent or accent
    )


def _one(card: Card, choices: Sequence[_T]) -> _T:
    # The choices are in the digest, so that a card's head does not decide its weapon.
    return choices[sha256(f"{card.id} {choices[0]}".encode(errors="replace")).digest()[0] % len(choices)]


def _named(card: Card, names: Sequence[_T]) -> _T | None:
    """The part that the card's id names: a `dire-wolf` is a wolf."""
    words = re.findall("[a-z]+", card.id)
    return next((name for word in reversed(words) for name in names if name == word != "none"), None)


def _body(card: Card, art: Art, wardrobe: _Wardrobe) -> Body:
    if art.head or art.weapon or art.offhand:
        return _one(card, wardrobe.bodies)
    if card.id == EGG.id:
        return "egg"
    if "wall" in card.keywords:
        return "ice-wall" if wardrobe is _WARDROBES["frost"] else "stone-wall"
    if "structure" in card.keywords:
        return _one(card, ("tower", "forge", "mast", "hive")) if wardrobe is _WARDROBES["brass"] else "keep"
    named: Body | None = _named(card, get_args(Body))
    if named:
        return named
    if card.type == "general":
        return wardrobe.general
    tribe = card.tribe.lower()
    if "flying" in card.keywords and tribe in _FLYING_TRIBES:
        return _one(card, _FLYING_TRIBES[tribe])
    if card.attack + card.health >= 13 and tribe in _BIG_TRIBES and "flying" not in card.keywords:
        return _one(card, _BIG_TRIBES[tribe])
    if card.spell_damage or card.spell_discount:
        return _one(card, _TRIBES.get(tribe, ("robe", "gown")))
    return _one(card, _TRIBES.get(tribe, ("rogue",) if card.sneak else wardrobe.bodies))


def _weapon(card: Card, wardrobe: _Wardrobe) -> Item:
    if "ranged" in card.keywords:
        return "bow"
    if "pierce" in card.keywords:
        return _one(card, ("ray-gun", "crossbow"))
    if card.spell_damage or card.spell_discount:
        return _one(card, ("crystal-staff", "moon-staff", "ring-staff"))
    return _named(card, get_args(Item)) or ("dagger" if card.sneak else _one(card, wardrobe.weapons))


def _back(card: Card, body: Body, palette: Palette) -> Back:
    if "flying" in card.keywords:
        wings: dict[Palette, Back] = {"ember": "bat-wings", "grave": "bat-wings", "mist": "moth-wings"}
        return wings.get(palette, "wings")
    if "weapon" not in dict(parts()[f"body/{body}"].slots()):
        return "none"
    return "cape" if card.type == "general" else "quiver" if "ranged" in card.keywords else "none"


def _size(card: Card) -> Size:
    if card.id == EGG.id:
        return "medium"
    bulk = card.attack + card.health
    return "small" if bulk <= 4 else "medium" if bulk <= 8 else "large" if bulk <= 12 else "huge"


def _emblem(card: Card, palette: Palette) -> Emblem:
    if card.type == "relic":
        if card.attack:
            return _one(card, ("curved-sword", "axe", "spear", "gauntlet"))
        return "shield" if card.armor else _one(card, ("amulet", "bell", "mask", "lens"))
    first = card.effects[0] if card.effects else None
    if first is None or first.do == "damage":
        return _one(card, _WARDROBES.get(palette, _COMMON).harm)
    if first.do == "give" and first.side == "enemy":
        return _one(card, ("target", "wilted-flower", "broken-sword"))
    return _one(card, _EFFECTS.get(first.do, ("swirl",)))
