"""Who moves first, and the VP that the later places start with."""

import pytest

import tilehall
from benchmarks import demonweb_fairness as fairness
from tilehall.games.demonweb.rules.constants import HEAD_STARTS, HOUSES


def new(seed=1, **options):
    return tilehall.new("demonweb", seed, map_type="static", **options)


def tokens(match):
    return [player["score"]["tokens"] for player in match.view(None)["players"]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_head_start_goes_by_place_in_the_order_and_is_logged(players):
    match, (_, *later) = new(players=players, first=1), HEAD_STARTS[players]
    assert (match.to_move, tokens(match)) == (1, [later[-1], 0, *later[:-1]])
    for _ in range(players):
        match.play(match.legal_actions()[0])
    logged = [event["text"] for event in match.log(None) if event["kind"] == "head-start"]
    assert (len(logged), logged[-1]) == (
        sum(map(bool, later)),
        f"{HOUSES[0]} had a head start of {later[-1]} VP.",
    )


def test_without_compensation_the_deal_is_the_same_and_nobody_has_vp():
    plain, usual = new(compensation=False), new()
    assert tokens(plain) == [0, 0]
    assert (plain.view(0)["hand"], plain.view(0)["market"]) == (
        usual.view(0)["hand"],
        usual.view(0)["market"],
    )


def test_the_first_seat_is_drawn_unless_it_is_named_and_naming_it_changes_no_card():
    assert {new(seed, players=3, first="random").to_move for seed in range(12)} == {0, 1, 2}
    assert new(first=0).snapshot()["marketDeck"] == new(first="1").snapshot()["marketDeck"]


def test_the_benchmark_plays_only_the_missing_games_and_splits_shared_wins(tmp_path, monkeypatch):
    played = []

    def play(stage, players, seed):
        played.append(seed)
        return fairness.Played(seed, fairness.head_starts(stage, players), [50, 50 - 10 * (seed % 2)])

    monkeypatch.setattr(fairness, "play", play)
    for stage, games in (("tune", 1), ("check", 1), ("tune", 4)):
        fairness.extend(tmp_path / "results", stage, [2], games)
    assert played == [0, 1_000_000, 1, 2, 3]
    assert "place 1 wins 75.0%" in fairness.report("tune", fairness.read(tmp_path / "results", "tune", 2))
