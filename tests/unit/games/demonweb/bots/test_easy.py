"""The easy bot."""

from tests.support.demonweb.scenes import RED, card, do, pay, scene
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.easy import EasyBot


def test_the_easy_bot_stops_playing_a_card_that_keeps_coming_back():
    loop = card("Loop", do("buyDevoured"), pay("devourThis", do("recruit", aspect="guile"), do("draw")))
    game = scene(loop, round=20, red={"deck": ""})
    bot = EasyBot(game.setup, Rng(1))
    while game.to_move == RED and len(game.steps) < 500:
        game.play(bot.choose(game.red_view, game.legal_actions()))
    assert 100 < len(game.steps) < 500


def choice(game):
    return EasyBot(game.setup, Rng(1)).choose(game.red_view, game.legal_actions())


def test_it_plays_its_cards_then_spends_power_then_recruits():
    where = {"troops": {"Keep": "red"}, "influence": 4}
    assert choice(scene(red={"hand": "coin"}, power=1, **where)) == "play-all"
    assert choice(scene(power=1, **where)).startswith("deploy")
    assert choice(scene(**where)) == "recruit wares"
