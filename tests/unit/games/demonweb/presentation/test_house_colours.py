import re
from itertools import combinations

import pytest

from tests.support.colour_vision import VISIONS, difference
from tests.support.paths import ROOT
from tilehall.games.demonweb.rules.constants import COLOURS


@pytest.mark.parametrize("vision", VISIONS)
def test_the_houses_and_neutral_troops_look_different(vision):
    theme = (ROOT / "web/src/games/demonweb/theme.css").read_text()
    colours = dict(re.findall(r'data-colour="(\w+)"\] \{\s*--house: (#\w+)', theme))
    for one, other in combinations(COLOURS, 2):
        assert difference(colours[one], colours[other], vision) > 13, (one, other)
