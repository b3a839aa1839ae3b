"""Every level answers a card's optional questions sensibly."""

import pytest

from tests.support.demonweb.scenes import choose, do, focus, gain, may, played
from tilehall.core.rng import Rng

JUNK = do("giveJunk", to="self", count=3)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    ("effect", "answer"),
    [
        (focus(gain(vp=3)), "show probe"),
        (focus(JUNK), "skip"),
        (may(gain(vp=3)), "accept"),
        (may(JUNK), "skip"),
        (choose([do("supplant", count=3)], [gain(vp=1)]), "choose 2"),
    ],
)
def test_a_bot_takes_what_helps_and_declines_what_harms(level, effect, answer):
    game = played(effect, red={"hand": "probe probe", "deck": "wares " * 8 + "purse " * 10})
    bot = game.game.bots()[level](game.setup, Rng(1))
    assert bot.choose(game.red_view, game.legal_actions()) == answer
