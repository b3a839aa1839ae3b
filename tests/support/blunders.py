"""Short games in which one seat makes a known blunder."""

import tilehall
from tilehall.core.rng import Rng

# West can win at once, with Moonbeam and the knight. If it does not, East's giant wins.
MISSED_WIN = {
    "turn": 8,
    "sides": [{"hand": ["moonbeam"], "mana": 2}, {"faction": "frost"}],
    "units": [
        {"card": "moon-marshal", "at": [1, 2], "health": 3},
        {"card": "stag-knight", "at": [6, 2], "attack": 4},
        {"card": "winter-jarl", "seat": 1, "at": [7, 2], "health": 6},
        {"card": "snow-owl", "seat": 1, "at": [2, 2], "attack": 9, "health": 20},
    ],
}


def missed_win():
    match = tilehall.new("skirmish", seed=1, position=MISSED_WIN)
    for action in "end", "attack 2,2 1,2":
        match.play(action)
    return match


def wasted_turn(players=2, rounds=4):
    """A Demonweb game of `normal` bots, up to the step at which seat 0 ends a turn without playing."""
    match = tilehall.new("demonweb", seed=3, players=players, first=0)
    bot = match.game.bots()["normal"](match.setup, Rng(1))
    while (view := match.view(match.to_move))["round"] < rounds:
        match.play(bot.choose(view, match.legal_actions()))
    match.play("end")
    return match, len(match.steps) - 1
