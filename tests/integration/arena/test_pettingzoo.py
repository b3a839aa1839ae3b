import runpy
from functools import partial

import numpy as np
import pettingzoo.test
import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.paths import ROOT, SAMPLES
from tilehall import BadInput, IllegalAction
from tilehall.arena.pettingzoo import env
from tilehall.core.rng import Rng

SETUPS = {
    "skirmish": ("skirmish", {}),
    "mirror": ("skirmish", {"factions": "embers,embers"}),
    "demonweb": ("demonweb", {}),
    "three": ("demonweb", {"players": 3, "half_decks": "choir,rot", "experimental": True}),
    "four": ("demonweb", {"players": 4, "rotation": "greedy"}),
    "static": ("demonweb", {"players": 3, "map_type": "static"}),
    "pack": ("demonweb", {"pack": SAMPLES / "pack-1-cards.yaml"}),
    "hexes": ("demonweb", {"hexes": tilehall.new("demonweb", seed=1).setup.content["map"]}),
}


@pytest.fixture(params=SETUPS)
def make(request):
    game, options = SETUPS[request.param]
    return partial(env, game, **options)


def random_play(game, seed):
    """Plays at random, pausing before each action."""
    game.reset(seed=seed)
    rng = Rng(seed)
    while not game.match.is_over:
        yield len(game.match.steps)
        game.step(game.indices[rng.choice(game.match.legal_actions())])


def check_mask(game):
    mask = game.observe(game.agent_selection)["action_mask"]
    assert {game.actions[index] for index in np.flatnonzero(mask)} == set(game.match.legal_actions())


# PettingZoo gives this advice about any masked environment but its own.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
def test_pettingzoos_own_tests_pass(make):
    pettingzoo.test.api_test(make(), num_cycles=500)
    pettingzoo.test.seed_test(make, num_cycles=50)


def test_every_legal_action_has_its_own_index_in_every_deal(make):
    game = make()
    assert len(game.indices) == len(game.actions)
    for seed in range(4):
        for step in random_play(game, seed):
            if not step % 10:
                check_mask(game)
    for seed in range(4, 30):
        game.reset(seed=seed)
        check_mask(game)


@pytest.mark.parametrize("seed", range(10))
def test_any_cards_can_be_encoded(seed):
    game = env("demonweb", **random_pack_options(Rng(seed)))
    for _ in zip(range(300), random_play(game, seed), strict=False):
        check_mask(game)
    assert game.match.steps


def test_an_observation_holds_nothing_that_the_seat_cannot_see(make):
    game, rng, changed = make().unwrapped, Rng(1), 0
    for step in random_play(game, 2):
        if step % 40:
            continue
        real = game.match
        for seat, agent in enumerate(game.agents):
            guess = real.game.sample(real.setup, real.view(seat), rng)
            seen, game.match = game.observe(agent), tilehall.Match(real.game, real.setup, 0, guess)
            guessed, game.match = game.observe(agent), real
            assert all(np.array_equal(seen[key], guessed[key]) for key in seen)
            other = (seat + 1) % real.seats
            changed += guess.view(other)["hand"] != real.view(other)["hand"]
    assert changed


def test_the_parts_of_an_observation_put_the_observer_first():
    duel = env("skirmish")
    duel.reset(seed=1)
    parts = duel.split(duel.observe("player_1")["observation"])
    assert parts["sides"].tolist() == [[3, 3, 5, 25], [2, 2, 5, 25]]
    assert parts["units"][8, 2, :6].tolist() == [1, 0, 1, 2, 25, 25]

    web = env("demonweb", players=3)
    web.reset(seed=1)
    agent, action = web.agent_selection, web.match.legal_actions()[0]
    web.step(web.indices[action])
    row = web.encoding.locations[action.removeprefix("start ")]
    own, following = (web.split(web.observe(one)["observation"]) for one in (agent, web.agent_selection))
    assert (own["troops"][:3, row].tolist(), following["troops"][:3, row].tolist()) == ([1, 0, 0], [0, 0, 1])
    assert own["cards"][0].sum() == 5


@pytest.mark.parametrize(("players", "rewards"), [(2, [-1, 1]), (3, [-0.5, -0.5, 1])])
def test_rewards_come_at_the_end_and_favour_the_winner(players, rewards):
    game = env("demonweb", players=players)
    assert not any(any(game.rewards.values()) for _ in random_play(game, 1))
    assert sorted(game.rewards.values()) == rewards
    assert game.rewards[f"player_{game.match.outcome.winners[0]}"] == 1


def test_a_seed_deals_as_in_a_script_and_settles_the_next_deal():
    one, other = env("skirmish", render_mode="ansi"), env("skirmish")
    for game in (one, other):
        game.reset(seed=7)
    first = tilehall.new("skirmish", seed=7)
    assert (one.match.snapshot(), one.render()) == (first.snapshot(), str(first))
    for game in (one, other):
        game.reset()
    assert one.match.snapshot() == other.match.snapshot() != first.snapshot()


def test_an_illegal_action_changes_nothing_and_a_long_game_is_truncated():
    game = env("skirmish", max_steps=1)
    game.reset(seed=1)
    for action in (game.indices["attack 0,2 8,2"], -1, len(game.actions), "end", None):
        with pytest.raises(IllegalAction):
            game.step(action)
    assert not game.match.steps
    game.step(game.indices["end"])
    assert game.last()[1:4] == (0, False, True)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("whispers", {}, "Whispers has no encoding"),
        ("skirmish", {"render_mode": "rgb_array"}, "render_mode"),
        ("skirmish", {"max_steps": 0}, "max_steps"),
        ("demonweb", {"players": 5}, "players"),
    ],
)
def test_bad_input_is_named(game, options, cause):
    with pytest.raises(BadInput, match=cause):
        env(game, **options)


def test_the_example_plays_to_the_end(capsys):
    runpy.run_path(str(ROOT / "examples/pettingzoo_loop.py"), run_name="__main__")
    printed = capsys.readouterr().out
    assert (printed.count(" gets "), ", over." in printed) == (3, True)


def test_demonwebs_encoding_gives_the_rows_that_the_manual_names():
    encoding = env("demonweb").encoding
    assert len(encoding.cards) == encoding.shapes["cards"][1]
    for rows, part in (
        (encoding.locations, "locations"),
        (encoding.regions, "regions"),
        (encoding.lines, "line"),
    ):
        assert sorted(rows.values()) == list(range(encoding.shapes[part][0]))
