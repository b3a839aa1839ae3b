"""With an empty barracks, one action turns all the power into VP."""

from tests.support.demonweb.scenes import do, out_of_troops, played, scene


def test_it_does_what_a_deploy_for_each_power_does():
    at_once = out_of_troops(7).do("deploy all")
    assert at_once.snapshot() == out_of_troops(7).do(*["deploy"] * 7).snapshot()
    assert at_once.log_texts("gain") == ["House Garnet had no troop left to deploy: +7 VP."]
    assert at_once.reloaded().red["vp"] == 7


def test_it_is_offered_only_where_it_does_more_than_one_deploy():
    assert out_of_troops(2).offers("deploy") == {"", "all"}
    assert out_of_troops(1).offers("deploy") == {""}
    assert "all" not in scene(red={"barracks": 1}, power=7).offers("deploy")
    assert "all" not in played(do("placeSpy"), red={"barracks": 0}, power=7).offers("deploy")


def test_it_has_a_label_and_words_for_a_suggestion():
    def label(game):
        return game.game.presentation.guides(game.setup, game.red_view, game.legal_actions())["deployAll"]

    game = out_of_troops(7)
    assert (label(game), label(out_of_troops(1))) == ("7 power → 7 VP", None)
    assert game.game.suggestion(game.setup, game.red_view, "deploy all").text == "Spend all your power for VP"
