"""How a pack says what a card looks like. Saved games hold these names, so none may be changed."""

from typing import Literal

from tilehall.content.models import ContentModel

Palette = Literal[
    "moon", "ember", "mist", "brass", "grave", "frost", "neutral", "moss", "clay", "sun", "rose", "sea",
    "night",
]  # fmt: skip
Body = Literal[
    "automaton", "balloon", "beetle", "boar", "bone-giant", "brute", "cannon", "captain", "centipede",
    "chieftain", "chimera", "coat", "crone", "crow", "dancer", "dragon", "drone", "egg", "forge", "fox",
    "furs", "ghost", "ghoul", "golem", "gown", "griffin", "grub", "gyrocopter", "heron", "hive", "ice-wall",
    "keep", "kimono", "kneeling", "knight", "lich", "lord", "mammoth", "marcher", "mast", "monk", "petrel",
    "pigeon", "porcupine", "raider", "rat", "rat-king", "regent", "robe", "rogue", "serpent", "skeleton",
    "skier", "sorceress", "stone-wall", "swordsman", "thrower", "tiger", "titan", "tower", "tree", "tunic",
    "whelp", "wolf", "worker", "wyrm", "yeti",
]  # fmt: skip
Head = Literal[
    "none", "antlers", "aviator", "bald", "bandana", "bare", "beak-mask", "bobble-hat", "braids",
    "buckle-hat", "candle-veil", "cavalier", "cone-hat", "cowl", "crown", "crowned-skull", "feather-cap",
    "flat-cap", "fox-mask", "fur-hat", "ghoul", "goggles", "great-helm", "hairpins", "hard-hat", "helm",
    "hood", "horned-helm", "ice-crown", "jarl-helm", "kerchief", "kettle-hat", "lens-helm", "mortarboard",
    "moth-crown", "ninja", "ogre", "parka", "pelt", "plumed-helm", "ponytail", "ram-skull", "shako", "skull",
    "spectacles", "stovepipe", "straw-hat", "tall-cap", "top-hat", "topknot", "turban", "veil", "wide-hat",
    "wight", "winged-helm", "witch-hat",
]  # fmt: skip
Item = Literal[
    "none", "axe", "banner", "basket", "bone", "book", "books", "bow", "broom", "brush", "buckler", "cage",
    "candelabra", "cane", "club", "coil-staff", "crossbow", "crystal-staff", "dagger", "drum", "drumstick",
    "fan", "fireball", "flail", "flask", "glaive", "greatsword", "halberd", "hammer", "harpoon", "ice-axe",
    "ice-block", "katana", "key", "kite-shield", "lantern", "mallet", "maul", "mirror", "moon-staff",
    "musket", "net", "orb", "pitchfork", "purse", "quill", "rapier", "ray-gun", "ring-staff", "rope",
    "round-shield", "scimitar", "scroll", "scythe", "shovel", "sickle", "ski-pole", "sling", "spear",
    "spyglass", "standard", "sword", "torch", "totem", "tower-shield", "trident", "whip", "wrench",
]  # fmt: skip
Back = Literal[
    "none", "barrel", "bat-wings", "boiler", "cape", "flames", "fur-cape", "halo", "ice-shards", "ladder",
    "moth-wings", "pack", "quiver", "sack", "scarf", "storm-cloud", "tattered-cape", "wind-up-key", "wings",
]  # fmt: skip
Size = Literal["tiny", "small", "medium", "large", "huge"]
Emblem = Literal[
    "abacus", "amulet", "arrows", "avalanche", "axe", "banner", "bell", "bellows", "blades", "blood", "book",
    "broken-sword", "broken-wire", "burrow", "candles", "cogs", "conveyor", "crucible", "curved-sword",
    "dome", "door", "drone", "fangs", "fireball", "fog", "gauge", "gauntlet", "heart", "heart-stone", "horn",
    "hourglass", "ice-bricks", "ice-spikes", "icicles", "ink-splash", "leech", "lens", "lightning", "mask",
    "meteors", "mushroom", "needle", "ooze", "pelt", "plans", "portal", "rats", "ray", "retreat", "shards",
    "shield", "shields", "sickle", "skull", "slash", "smoke", "snowflake", "spear", "swarm", "swirl",
    "target", "throwing-star",
    "tombstone", "toolbox", "whirlwind", "wilted-flower", "wing",
]  # fmt: skip
Accent = Literal["none", "burst", "circle", "plaque", "rays", "ring", "sparkles", "whirl"]
Picture = Literal[
    "ash-queen", "ballista", "basalt-tortoise", "cinder-imp", "ember-hound", "eruption", "fire-hawk",
    "frenzy", "furnace-giant", "lantern-page", "marble-colossus", "mend", "moon-archer", "moon-marshal",
    "moonbeam", "rekindle", "shield-guard", "silver-oath", "smoke-drake", "snow-owl", "spark", "spearman",
    "spitting-toad", "stag-knight", "starfall", "tusk-raider",
]  # fmt: skip


class Art(ContentModel):
    """The parts of a card's picture. Any that is left out is chosen to suit the card."""

    body: Body | None = None
    """For a general or a minion. A creature or a building has its own head, and holds nothing."""
    head: Head | None = None
    weapon: Item | None = None
    offhand: Item | None = None
    """What the other hand holds."""
    back: Back | None = None
    size: Size | None = None
    emblem: Emblem | None = None
    """For a spell, a power or a relic."""
    accent: Accent | None = None
    """What lies behind the emblem."""
    palette: Palette | None = None
    """If it is left out, the card has its faction's."""
    picture: Picture | None = None
    """A finished drawing, which takes the place of all the parts and has its own colours."""
