import pytest

from tests.support.demonweb.scenes import BLUE, PLACES, deal, do, probe, scene, shorts


@pytest.mark.parametrize(
    ("troops", "controls"),
    [
        ("red", True),
        ("red red blue green neutral", True),
        ("red red red blue blue", True),
        ("red blue", False),
        ("red neutral", False),
        ("red red neutral neutral blue", False),
        ("red neutral neutral", False),
        ("", False),
    ],
)
def test_control_is_strictly_more_troops_than_each_other_colour(troops, controls):
    game = scene(players=3, troops={"Fort": troops})
    assert (game.red["controls"], game.blue["controls"]) == (["T.Fort"] * controls, [])


def test_spies_do_not_count_for_control_and_tunnels_are_never_controlled():
    game = scene(troops={"Keep": "red blue", "path": "red"}, spies={"Keep": "red", "Mine": "red"})
    assert (game.red["controls"], game.red["totalControl"]) == ([], [])


@pytest.mark.parametrize(
    ("troops", "spies", "total"),
    [("red red", "", True), ("red red", "red", True), ("red red", "blue", False), ("red", "", False)],
)
def test_total_control_is_every_space_and_no_other_players_spy(troops, spies, total):
    game = scene(troops={"Gate": troops}, spies={"Gate": spies})
    assert (game.red["controls"], game.red["totalControl"]) == (["T.Gate"], ["T.Gate"] * total)


def test_control_follows_every_change_to_the_board():
    game = scene(probe(do("move")), troops={"Gate": "red blue"}, spies={"Gate": "blue"}, power=4)
    game.do("play probe", "move Gate blue", "to Well")
    assert (shorts(game.red["controls"]), shorts(game.blue["controls"])) == ({"Gate"}, {"Well"})
    assert game.do("deploy Gate").red["totalControl"] == []
    assert game.do("return-spy Gate blue").red["totalControl"] == ["T.Gate"]


def test_a_marker_pays_its_holder_influence_at_the_start_of_their_own_turns_only():
    game = scene(troops={"Mine": "blue", "Keep": "blue"})
    assert [game.do("end").influence for _ in range(4)] == [1, 0, 1, 0]
    assert game.blue["vp"] == 0


def test_a_marker_under_a_first_troop_pays_on_the_first_turn():
    game = deal(places={**PLACES, "Mine": {**PLACES["Mine"], "start": True}}).do("start Mine")
    assert (game.influence, game.do("start Keep").influence) == (0, 1)


def test_a_tied_marker_pays_nobody():
    game = scene(troops={"Mine": "blue red"})
    assert [game.do("end").influence for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("effect", "troops", "actions"),
    [
        (do("deploy"), "", ["deploy Mine"]),
        (do("assassinate"), "red neutral", ["assassinate Mine neutral"]),
        (do("supplant"), "red blue", ["supplant Mine blue"]),
        (do("move"), "red blue", ["move Mine blue", "to pit"]),
        (do("return"), "red blue", ["return-troop Mine blue"]),
        (do("redeploy"), "", ["trophy blue red", "to Mine"]),
    ],
)
def test_a_marker_pays_once_at_the_moment_it_is_taken(effect, troops, actions):
    game = scene(probe(effect), troops={"path": "red", "Mine": troops}, blue={"trophies": "red"})
    assert game.do("play probe", *actions).influence == 1


def test_a_marker_lost_and_taken_again_does_not_pay_twice():
    game = scene(probe(do("return", whose="own")), troops={"path": "red"}, power=2)
    assert game.do("deploy Mine", "play probe", "return-troop Mine red", "deploy Mine").influence == 1


def test_a_marker_handed_to_another_player_pays_nothing_until_their_turn():
    game = scene(probe(do("move")), troops={"Keep": "red blue"}).do("play probe", "move Keep blue", "to Mine")
    assert (game.influence, game.do("end").to_move, game.influence) == (0, BLUE, 1)


def test_the_two_faces_are_not_added_and_vp_comes_at_the_end_of_the_turn():
    game = scene(troops={"path": "red"}, power=2).do("deploy Mine", "deploy Mine")
    assert (game.influence, game.red["vp"]) == (1, 0)
    assert game.do("end").red["vp"] == 2
    assert (game.do("end").influence, game.red["vp"]) == (1, 2)


def test_marker_vp_needs_total_control_at_the_end_of_the_turn():
    assert scene(troops={"Mine": "red red"}, spies={"Mine": "blue"}).do("end").red["vp"] == 0
    game = scene(probe(do("return", whose="own")), troops={"Mine": "red red"})
    assert game.do("play probe", "return-troop Mine red", "end").red["vp"] == 0
