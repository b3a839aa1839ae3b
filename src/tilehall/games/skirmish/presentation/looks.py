"""What a card looks and sounds like."""

from typing import NamedTuple, get_args

from tilehall.games.skirmish.content.art import Art, Palette, Picture, Size
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.presentation.art.casting import cast_figure, cast_sign
from tilehall.games.skirmish.presentation.art.kit import parts
from tilehall.games.skirmish.presentation.art.layout import lay_out, traces
from tilehall.games.skirmish.presentation.art.recipes import Figure, name_of
from tilehall.games.skirmish.presentation.sounds.voices import HIGHEST, LOWEST, Cry, Voice, Weapon

_PITCHES: dict[Size, float] = {"tiny": 1.5, "small": 1.22, "medium": 1, "large": 0.87, "huge": 0.75}
_SPELL_VOICE = Voice("mist", "magic", "wail", 220)
_FINISHED_VOICES: dict[Picture, Voice] = {
    "moon-marshal": Voice("metal", "blade", "shout", 131),
    "lantern-page": Voice("wood", "club", "shout", 330),
    "spearman": Voice("metal", "blade", "shout", 175),
    "moon-archer": Voice("beast", "bow", "shout", 262),
    "shield-guard": Voice("metal", "club", "shout", 117),
    "snow-owl": Voice("wing", "fang", "hoot", 247),
    "stag-knight": Voice("hoof", "blade", "shout", 147),
    "ballista": Voice("wood", "bow", "groan", 110),
    "marble-colossus": Voice("stone", "club", "groan", 73),
    "ash-queen": Voice("fire", "blade", "shout", 220),
    "cinder-imp": Voice("fire", "flame", "screech", 370),
    "ember-hound": Voice("beast", "fang", "growl", 196),
    "spitting-toad": Voice("beast", "spit", "croak", 165),
    "fire-hawk": Voice("wing", "fang", "screech", 294),
    "basalt-tortoise": Voice("stone", "fang", "croak", 98),
    "tusk-raider": Voice("hoof", "club", "growl", 104),
    "smoke-drake": Voice("wing", "flame", "growl", 87),
    "furnace-giant": Voice("stone", "flame", "growl", 65),
}


class Look(NamedTuple):
    picture: str
    """The asset is `f"{picture}.svg"`."""
    voice: str
    """The assets are `f"{voice}.{cue}.wav"`."""
    silhouette: str
    """Twenty rows of five hex digits, from the top left. It is empty for a spell or a relic."""


def picture_of(card: Card, art: Art | None, palette: Palette) -> str:
    """The `picture` of a unit's look, which is much quicker to find than its outline."""
    art = art or Art()
    return art.picture or name_of(cast_figure(card, art, art.palette or palette))


def look_of(card: Card, art: Art | None, palette: Palette) -> Look:
    """`palette` is that of the card's faction. What the recipe leaves out is chosen to suit the card."""
    art = art or Art()
    palette = art.palette or palette
    if card.type in ("spell", "relic"):
        return Look(art.picture or name_of(cast_sign(card, art, palette)), _SPELL_VOICE.name, "")
    if art.picture:
        voice = _FINISHED_VOICES.get(art.picture, _SPELL_VOICE)
        return Look(art.picture, voice.name, traces()[art.picture])
    figure = cast_figure(card, art, palette)
    return Look(name_of(figure), _voice_of(figure).name, lay_out(figure).silhouette)


def _voice_of(figure: Figure) -> Voice:
    """The body gives a whole voice. The weapon changes its blow, and the head its cry and its pitch."""
    material, weapon, cry, written = parts()[f"body/{figure.body}"].notes[:4]
    pitch = int(written) * _PITCHES[figure.size]
    for name in f"head/{figure.head}", f"item/{figure.weapon}":
        for note in parts()[name].notes if name in parts() else ():
            weapon = note if note in get_args(Weapon) else weapon
            cry = note if note in get_args(Cry) else cry
            pitch *= {"high": 1.4, "low": 0.85}.get(note, 1)
    return Voice._make([material, weapon, cry, min(max(round(pitch), LOWEST), HIGHEST)])
