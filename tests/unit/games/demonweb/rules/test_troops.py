import pytest

from tests.support.demonweb.scenes import GREEN, PLACES, do, gain, played, scene, shorts

SMALL = {"Keep": PLACES["Keep"], "Gate": PLACES["Gate"]}


def test_a_troop_gives_presence_where_it_is_and_next_door_and_no_further():
    assert shorts(scene(troops={"Fort": "red"}).red["presence"]) == {"lane", "Fort", "Gate"}


def test_a_spy_gives_presence_only_on_its_site():
    game = scene(troops={"pit": "red"}, spies={"Mine": "red"}, power=1)
    assert game.offers("deploy") == {"Oak", "Mine"}


def test_presence_goes_with_the_last_troop_on_a_location():
    game = played(do("return", whose="own", count=2), troops={"Fort": "red red", "pit": "red"})
    assert "T.lane" in game.do("return-troop Fort red").red["presence"]
    assert shorts(game.do("return-troop Fort red").red["presence"]) == {"Oak", "pit"}


def test_a_deploy_needs_presence_and_a_free_space():
    game = scene(troops={"path": "red", "Mine": "blue neutral"}, power=1)
    assert game.offers("deploy") == {"Keep"}
    assert (game.do("deploy Keep").at("Keep"), game.red["troops"]) == ({"red": 1}, 38)


@pytest.mark.parametrize("spies", [{}, {"Keep": "red"}])
def test_with_no_troop_on_the_map_any_free_space_will_do(spies):
    game = scene(troops={"lane": "blue"}, spies=spies, power=2)
    assert game.offers("deploy") == set(PLACES) - {"lane"}
    assert game.do("deploy pit").offers("deploy") == {"Oak", *spies}


def test_one_deploy_opens_presence_for_the_next():
    game = played(do("deploy", count=2), troops={"Keep": "red"})
    assert game.offers() == {"deploy nook", "deploy Keep", "deploy path"}
    assert "deploy Mine" in game.do("deploy path").offers()
    assert game.do("deploy Mine").prompt is None


def test_up_to_lets_a_player_stop_early_or_not_start():
    for deploys in ([], ["deploy Keep"]):
        game = played(do("deploy", count=3, upTo=True), gain(power=1)).do(*deploys, "skip")
        assert (game.red["troops"], game.power, game.prompt) == (40 - len(deploys), 1, None)


def test_with_an_empty_barracks_a_paid_deploy_gives_a_vp_and_asks_for_no_target():
    game = scene(troops={"Keep": "red"}, red={"barracks": 0}, power=2)
    assert game.offers("deploy") == {"", "all"}
    assert (game.do("deploy").red["vp"], game.power) == (1, 1)


def test_a_cards_deploys_turn_to_vp_when_the_barracks_runs_out():
    game = played(do("deploy", count=3), red={"barracks": 1}).do("deploy Keep")
    assert (game.red["vp"], game.prompt) == (2, None)


def test_an_empty_barracks_pays_even_with_no_free_space():
    full = {"Keep": "red red red", "Gate": "blue blue"}
    assert played(do("deploy"), places=SMALL, troops=full, red={"barracks": 0}).red["vp"] == 1


def test_with_troops_but_no_space_a_deploy_is_lost_and_gives_no_vp():
    game = played(do("deploy"), gain(power=1), troops={"pit": "red", "Oak": "blue blue"})
    assert (game.red["vp"], game.power, game.offers("deploy")) == (0, 1, set())


def test_an_assassin_strikes_any_enemy_colour_within_presence_and_never_its_own():
    troops = {"Keep": "red blue neutral", "path": "green", "Mine": "blue"}
    game = scene(players=3, troops=troops, power=3)
    assert game.offers("assassinate") == {"Keep blue", "Keep neutral", "path green"}


def test_a_killed_troop_is_a_trophy_of_its_colour_and_its_owner_does_not_get_it_back():
    game = scene(troops={"Keep": "red blue neutral"}, power=6)
    game.do("assassinate Keep blue", "assassinate Keep neutral")
    assert (game.red["trophies"], game.blue["troops"]) == ({"blue": 1, "neutral": 1}, 39)
    assert game.at("Keep") == {"red": 1}


@pytest.mark.parametrize("kind", ["assassinate", "supplant"])
def test_a_strike_can_be_for_neutrals_only_and_can_ignore_presence(kind):
    troops = {"Keep": "red blue neutral", "Well": "neutral blue"}
    assert played(do(kind, neutralOnly=True), troops=troops).offers(kind) == {"Keep neutral"}
    anywhere = played(do(kind, neutralOnly=True, where="anywhere"), troops=troops)
    assert anywhere.offers(kind) == {"Keep neutral", "Well neutral"}


def test_kills_on_one_site_stay_on_the_site_of_the_first():
    troops = {"Fort": "red blue neutral", "Gate": "blue", "lane": "blue", "Well": "blue"}
    game = played(do("assassinate", count="all", where="oneSite"), troops=troops)
    assert game.offers("assassinate") == {"Fort blue", "Fort neutral", "Gate blue"}
    assert game.do("assassinate Fort blue").offers() == {"assassinate Fort neutral"}
    assert (game.do("assassinate Fort neutral").prompt, game.log_texts("skip")) == (None, [])


def test_a_supplant_kills_and_takes_the_space():
    game = played(do("supplant"), troops={"Keep": "red", "path": "blue"}).do("supplant path blue")
    assert (game.at("path"), game.red["trophies"], game.red["troops"]) == ({"red": 1}, {"blue": 1}, 38)


def test_a_supplant_anywhere_deploys_without_presence():
    game = played(do("supplant", where="anywhere"), troops={"Keep": "red", "pit": "neutral"})
    assert game.do("supplant pit neutral").at("pit") == {"red": 1}


def test_a_supplant_with_an_empty_barracks_kills_leaves_the_space_and_gives_a_vp():
    game = played(do("supplant"), troops={"Keep": "red", "path": "blue"}, red={"barracks": 0})
    assert (game.do("supplant path blue").at("path"), game.red["vp"]) == ({}, 1)
    assert game.red["trophies"] == {"blue": 1}


def test_a_move_takes_an_enemy_within_presence_to_any_other_free_space():
    game = played(do("move"), troops={"Keep": "red neutral", "path": "blue", "pit": "blue"})
    assert game.offers() == {"move Keep neutral", "move path blue"}
    assert game.do("move Keep neutral").offers("to") == set(PLACES) - {"Keep", "path", "pit"}
    assert (game.do("to Oak").at("Oak"), game.at("Keep")) == ({"neutral": 1}, {"red": 1})


def test_an_optional_move_cannot_be_dropped_halfway():
    game = played(do("move", count=2, upTo=True), troops={"Keep": "red blue blue"})
    assert "skip" not in game.do("move Keep blue").offers()
    assert game.do("to pit").offers() == {"move Keep blue", "skip"}


def test_a_troop_whose_own_location_has_the_only_free_space_cannot_move():
    game = played(do("move"), places=SMALL, troops={"Keep": "red blue", "Gate": "blue blue"})
    assert game.offers() == {"move Gate blue"}


def test_a_move_on_a_full_map_is_skipped():
    game = played(do("move"), places=SMALL, troops={"Keep": "red blue blue", "Gate": "blue blue"})
    assert (game.prompt, len(game.log_texts("skip"))) == (None, 1)


def test_another_players_piece_is_returned_by_presence_and_a_neutral_never():
    board = {"troops": {"Keep": "red blue neutral", "Well": "blue"}, "spies": {"Keep": "blue", "Oak": "blue"}}
    game = played(do("return", count=2), **board)
    assert game.offers() == {"return-troop Keep blue", "return-spy Keep blue"}
    game.do("return-troop Keep blue", "return-spy Keep blue")
    assert (game.blue["troops"], game.blue["spies"], game.red["trophies"]) == (39, 4, {})
    assert played(do("return", piece="spy"), **board).offers() == {"return-spy Keep blue"}


def test_a_return_of_anyones_piece_takes_ones_own_from_anywhere():
    game = played(do("return", whose="anyone"), troops={"pit": "red", "Oak": "blue"}, spies={"Keep": "red"})
    assert game.offers() == {"return-troop pit red", "return-spy Keep red", "return-troop Oak blue"}


def test_a_redeployed_trophy_comes_from_any_hall_and_keeps_its_colour():
    halls = {"red": {"trophies": "neutral"}, "blue": {"trophies": "red green"}}
    game = played(do("redeploy", where="anywhere"), players=3, troops={"Keep": "red"}, **halls)
    assert game.offers("trophy") == {"red neutral", "blue red", "blue green"}
    game.do("trophy blue green", "to pit")
    assert (game.at("pit"), game.blue["trophies"], game.player(GREEN)["troops"]) == (
        {"green": 1},
        {"red": 1},
        39,
    )


def test_a_redeploy_can_be_for_neutrals_only_and_by_presence():
    game = played(do("redeploy", neutralOnly=True), troops={"pit": "red"}, red={"trophies": "neutral blue"})
    assert game.offers() == {"trophy red neutral"}
    assert game.do("trophy red neutral").offers() == {"to Oak"}


def test_a_redeploy_can_be_from_the_hall_of_a_player_on_the_spys_site():
    halls = {colour: {"trophies": "neutral"} for colour in ("red", "blue", "green")}
    game = played(
        do("placeSpy"), do("redeploy", hall="there"), players=3, troops={"Well": "green red"}, **halls
    )
    assert game.do("spy Well").offers() == {"trophy green neutral"}


@pytest.mark.parametrize(("hall", "second"), [("there", {"green"}), ("any", {"blue", "green"})])
def test_redeploys_from_a_hall_there_keep_to_the_first_also_after_saving(hall, second):
    halls = {colour: {"trophies": "neutral neutral"} for colour in ("blue", "green")}
    twice = do("redeploy", hall=hall, count=2, where="anywhere")
    game = played(do("placeSpy"), twice, twice, players=3, troops={"Well": "green blue"}, **halls)
    game = game.do("spy Well", "trophy green neutral", "to pit").reloaded()
    assert game.offers("trophy") == {f"{holder} neutral" for holder in second}
    assert game.do("trophy green neutral", "to nook").offers("trophy") == {"blue neutral"}


def test_a_redeploy_with_no_space_takes_no_trophy():
    game = played(do("redeploy"), troops={"pit": "red", "Oak": "blue blue"}, red={"trophies": "neutral"})
    assert (game.prompt, game.red["trophies"]) == (None, {"neutral": 1})
