import pytest

from tests.support.demonweb.scenes import deal, scene, shorts

TRIAD = "Ash", "Elm", "Oak"


def test_gems_start_on_the_dead_ends():
    assert shorts(deal().red_view["gems"]) == {"nook", "pit"}


def test_a_gem_costs_one_power_and_needs_a_troop_on_its_own_tunnel():
    troops = {"nook": "red", "Oak": "red"}
    assert scene(troops=troops).offers("take-gem") == set()
    game = scene(troops=troops, power=1)
    assert game.offers("take-gem") == {"nook"}
    assert (game.do("take-gem nook").power, game.red["gems"], game.red_view["gems"]) == (0, 1, ["T.pit"])


def test_only_one_gem_is_taken_in_a_turn():
    game = scene(troops={"nook": "red", "pit": "red"}, power=2, red={"deck": "blade"}).do("take-gem nook")
    assert game.offers("take-gem") == set()
    assert game.do("end", "end", "play blade").offers("take-gem") == {"pit"}


def test_any_number_of_gems_are_spent_each_for_three_power_or_three_influence():
    game = scene(red={"gems": 3}).do("spend-gem power", "spend-gem influence", "spend-gem influence")
    assert (game.power, game.influence, game.offers("spend-gem")) == (3, 6, set())


def test_the_gem_taken_this_turn_waits_but_an_older_one_does_not():
    game = scene(troops={"nook": "red"}, power=1, red={"gems": 1}).do("take-gem nook", "spend-gem power")
    assert (game.red["gems"], game.offers("spend-gem")) == (1, set())
    assert game.do("end", "end").offers("spend-gem") == {"power", "influence"}


def test_gems_score_nothing():
    assert scene(red={"gems": 3}).red["score"]["total"] == 0


@pytest.mark.parametrize(
    ("troops", "spies", "pay"),
    [
        (["red red", "red red", ""], {"Oak": "red"}, (0, 0, 0)),
        (["red red", "red red", "red blue"], {}, (1, 0, 0)),
        (["red red", "red red", "red"], {}, (1, 1, 1)),
        (["red red"] * 3, {"Elm": "blue"}, (1, 1, 1)),
        (["red red"] * 3, {}, (2, 2, 4)),
    ],
)
def test_the_triad_pays_only_the_best_tier_met_on_all_three_sites(troops, spies, pay):
    game = scene(troops=zip(TRIAD, troops, strict=True), spies=spies).do("end", "end")
    assert (game.power, game.red["trophies"].get("neutral", 0), game.red["vp"]) == pay


def test_the_triad_pays_at_the_end_of_the_turn_and_its_power_arrives_at_the_start_of_the_next():
    game = scene(troops=dict.fromkeys(TRIAD, "red"))
    assert (game.red["vp"], game.do("end").red["vp"], game.power) == (0, 1, 0)
    assert (game.do("end").power, game.red["vp"]) == (1, 1)
    assert (game.do("end", "end").power, game.red["vp"]) == (1, 2)


def test_power_already_earned_arrives_though_the_triad_is_lost():
    troops = {**dict.fromkeys(TRIAD, "red"), "pit": "blue"}
    game = scene(troops=troops, blue={"gems": 1}).do("end", "spend-gem power", "assassinate Oak red", "end")
    assert (game.power, game.do("end", "end").power) == (1, 0)


def test_a_tile_may_give_its_own_bonuses_and_influence_waits_too():
    game = scene(troops=dict.fromkeys(TRIAD, "red"), bonuses={"control": {"influence": 2, "vp": 3}})
    game.do("end", "end")
    assert (game.power, game.influence, game.red["vp"], game.red["trophies"]) == (0, 2, 3, {})
