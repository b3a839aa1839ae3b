"""What a unit sounds like. A voice's name spells it out, so any card's sounds can be made from the name."""

from typing import Literal, NamedTuple, get_args

Material = Literal["metal", "stone", "beast", "hoof", "wing", "fire", "wood", "bone", "ice", "gears", "mist"]
Weapon = Literal["blade", "club", "fang", "bow", "spit", "flame", "beam", "magic"]
Cry = Literal["shout", "growl", "hoot", "screech", "croak", "groan", "squeak", "whistle", "wail"]
LOWEST, HIGHEST = 65, 400
_PITCHES = {str(pitch): pitch for pitch in range(LOWEST, HIGHEST + 1)}


class Voice(NamedTuple):
    material: Material
    weapon: Weapon
    cry: Cry
    pitch: int  # A larger unit has a lower pitch.

    @property
    def name(self) -> str:
        return "-".join(map(str, self))


def read_voice(name: str) -> Voice | None:
    """The voice that has this name, if there is one."""
    words = name.split("-")
    choices = get_args(Material), get_args(Weapon), get_args(Cry), _PITCHES
    if len(words) != len(choices) or any(word not in it for word, it in zip(words, choices, strict=True)):
        return None
    return Voice._make([*words[:-1], _PITCHES[words[-1]]])
