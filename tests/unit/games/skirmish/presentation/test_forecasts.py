import pytest

from tests.support.skirmish_extremes import chained_skirmish, late_skirmish
from tests.support.skirmish_positions import ability, does, minion, position, spell
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.presentation.forecasts import forecasts_of
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.presentation.trials import Trials
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT
from tilehall.games.skirmish.rules.state import DuelState

EAST = {(5, 2): "soldier", (5, 3): "giant"}


def labels(duel, action):
    forecasts = forecasts_of(duel, Trials(duel).of(action), CELL_BY_TEXT[action.split(" ")[-1]])
    return {it.at: it.label or it.card for it in forecasts}


def casting(*effects, cards=(), east=EAST):
    return position(east=east, hand=["it"], cards=[spell("it", *effects), *cards])


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        (does("damage", amount=1), {(5, 2): "3→2"}),
        (does("damage", to="area", amount=3), {(5, 2): "Falls", (5, 3): "7→4"}),
        (does("give", attack=1, health=1), {(5, 2): "3/4"}),
        (does("give", keywords=["flying"]), {(5, 2): "Flying"}),
        (does("stun"), {(5, 2): "Stun"}),
        (does("dispel"), {(5, 2): "Dispel"}),
        (does("returnToHand"), {(5, 2): "Leaves"}),
        (does("transform", into="scout"), {(5, 2): "2/1"}),
        (does("teleport", place="nearby"), {(1, 0): "soldier"}),
    ],
)
def test_a_forecast_shows_what_an_effect_does_to_each_unit(effect, expected):
    assert labels(casting(effect), "play it 5,2") == expected


def test_a_forecast_follows_a_chain_to_its_end_and_shows_what_is_summoned():
    bomb = minion(
        "bomb",
        0,
        1,
        abilities=[ability("dies", does("damage", to="nearby", amount=2), does("summon", card="hawk"))],
    )
    duel = casting(does("damage"), cards=[bomb], east={(5, 2): "bomb", (5, 3): "giant"})
    assert labels(duel, "play it 5,2") == {(5, 2): "Falls", (5, 3): "7→5", (4, 1): "3/2"}


def test_a_random_effect_is_forecast_as_its_range_whatever_the_generator_holds():
    hit = does("damage", to="random", side="enemy", kind="minion", amount=2)
    for drawn in range(4):
        duel = casting(hit, hit)
        duel.rng.drawn = drawn
        assert (labels(duel, "play it 0,0"), duel.rng.drawn) == ({(5, 2): "0–3", (5, 3): "3–7"}, drawn)


def test_a_range_of_too_many_outcomes_is_marked_as_rough():
    duel = casting(*[does("damage", to="random", side="enemy")] * 5)
    assert labels(duel, "play it 0,0")[8, 0] == "≈20–25"


@pytest.mark.parametrize(
    "effect", [does("summon", card="scout", place="random"), does("damage", to="random", side="enemy")]
)
def test_a_trial_that_runs_out_of_time_shows_no_outcome_as_certain(effect, monkeypatch):
    monkeypatch.setattr("tilehall.games.skirmish.presentation.trials._MAX_WORK", 1)
    assert labels(casting(effect), "play it 0,0") == {(0, 0): "?"}


def test_a_unit_that_goes_to_a_random_cell_is_shown_on_none():
    assert labels(casting(does("teleport", place="random")), "play it 5,2") == {(5, 2): "Moves"}
    assert labels(casting(does("summon", card="scout", place="random")), "play it 0,0") == {}


@pytest.mark.parametrize("deck", shipped_pack().decks_by_id)
def test_guides_that_skip_a_trial_forecast_what_the_trial_would(deck):
    for seed in range(4):
        duel = late_skirmish([deck, deck], seed, 14).start
        for choice in guides_for(duel, 0, duel.legal_actions()).choices.values():
            for guide in choice.over.values():
                mover = duel.units[choice.origin].id if guide.is_move else None
                trial, at = Trials(duel).of(guide.action), CELL_BY_TEXT[guide.action[-3:]]
                assert tuple(guide.forecasts) == forecasts_of(duel, trial, at, mover), guide.action


@pytest.mark.parametrize("chain", ["damage and healing", "random hits"])
def test_long_chains_leave_time_for_few_trials_and_the_rest_say_so(chain, monkeypatch):
    match, perform, events = chained_skirmish(chain), DuelState.perform, []
    monkeypatch.setattr(
        DuelState, "perform", lambda *arguments: events.extend(done := perform(*arguments)) or done
    )
    guides = match.game.presentation.guides(match.setup, match.view(0), match.legal_actions())
    assert (len(events) < 10_000, "?" in guides["texts"]) == (True, True)
