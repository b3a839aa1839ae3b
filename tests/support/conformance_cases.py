"""The set-ups that each game is checked on. A new game adds its own here."""

import json
import sys

import tilehall
from tests.support.paths import PLUGINS, SAMPLES
from tilehall.core.rng import Rng

CASES = {
    "demonweb-default": ("demonweb", {}),
    "demonweb-static-four": ("demonweb", {"players": 4, "map_type": "static", "half_decks": "choir,rot"}),
    "skirmish-default": ("skirmish", {}),
    "skirmish-mirror": ("skirmish", {"factions": "embers,embers"}),
    "unscramble-default": ("unscramble", {}),
    "unscramble-random": ("unscramble", {"size": "4x5", "scramble": "random", "picture": "reef"}),
    "unscramble-one-triad": (
        "unscramble",
        {"size": "4x5", "scramble": "random", "operators": "alt3_odd_120"},
    ),
    "unscramble-lesson": ("unscramble", {"scramble": "lesson"}),
    "unscramble-to-the-end": ("unscramble", {"size": "2x3", "scramble": 3, "operators": "ring6_60"}),
    "whispers": ("whispers", {}),
}
PLAYTHROUGHS = SAMPLES / "playthroughs"


def start(case, seed=1):
    game, options = CASES[case]
    return tilehall.new(game, seed=seed, **options)


def random_play(case, seed=1, most=80):
    """Yields the match before each random action, and once at the end."""
    match, rng = start(case, seed), Rng(seed + 1000)
    yield match
    while not match.is_over and len(match.steps) < most:
        match.play(rng.choice(match.legal_actions()))
        yield match


def played(case, seed=1, most=80):
    *_, match = random_play(case, seed, most)
    return match


def playthrough_file(case):
    """A file for each rules version. The older ones stay, as samples of what players have stored."""
    return PLAYTHROUGHS / f"{case}.rules-{start(case).game.rules_version}.json"


if __name__ == "__main__":
    sys.path.append(str(PLUGINS))
    for name in CASES:
        if not playthrough_file(name).exists():
            playthrough_file(name).write_text(json.dumps(played(name, most=30).record()) + "\n")
