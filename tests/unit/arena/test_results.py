import pytest

from tilehall import Outcome, arena
from tilehall.arena.played_game import PlayedGame


def test_the_figures_come_from_the_finished_games():
    played = [
        PlayedGame(1, [0, 1], 1, Outcome([0], [9, 1], "")),
        PlayedGame(2, [1, 0], 1, Outcome([1], [2, 6], "")),
        PlayedGame(3, [0, 1], 0, Outcome([0, 1], [3, 3], "")),
        PlayedGame(4, [1, 0], trouble="stuck"),
    ]
    report = arena.Result("game", ["a", "b"], 1, 4, played, 0).to_json()
    assert (report["games"], report["unfinished"], report["wins"]) == (4, 1, [2.5, 0.5])
    assert [entry["meanScore"] for entry in report["entries"]] == [6, 2]
    assert [seat["rate"] for seat in report["seats"]] == [0.5, 0.5]
    assert report["firstMover"]["wins"] == 1.5
    assert report["troubles"] == [{"game": 4, "cause": "stuck"}]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(0, 10, (0, 0.2775)), (50, 100, (0.4038, 0.5962)), (0, 0, (0, 1))]
)
def test_an_interval_is_wilsons(wins, games, interval):
    assert arena.Rate(wins, games).interval == pytest.approx(interval, abs=1e-4)
