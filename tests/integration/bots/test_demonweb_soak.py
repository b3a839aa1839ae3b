import pytest

from tests.support import soak
from tilehall.games.demonweb.rules import pieces, turns


def test_a_sample_of_the_soak_passes(capsys):
    soak.main(["--random", "13", "--easy", "2", "--duels", "2"])
    assert capsys.readouterr().out.splitlines()[1:] == [
        "easy: 2 games, 0 reached the round cap",
        "easy against random: 2 games, 2 won",
    ]


def test_the_soak_covers_every_map_with_every_pair_of_half_decks():
    assert len({str(options) for options in soak.set_ups()}) == (5 * 2 + 3) * 6


def test_the_soak_fails_with_the_seed_and_options_when_a_troop_vanishes(monkeypatch):
    monkeypatch.setattr(
        pieces, "kill", lambda position, seat, at, colour, phrase="": position.board.remove(at, colour)
    )
    with pytest.raises(SystemExit, match=r'seed 0, options \{"layout".* troops'):
        soak.main(["--random", "1"])


def test_the_soak_fails_when_easy_bots_reach_the_round_cap_and_only_counts_random_ones(monkeypatch, capsys):
    monkeypatch.setattr(turns, "MOST_ROUNDS", 2)
    with pytest.raises(SystemExit, match="round cap"):
        soak.main(["--random", "2", "--easy", "1"])
    assert capsys.readouterr().out == "random: 2 games, 2 reached the round cap\n"
