import re

import pytest

from scripts.balance.__main__ import main
from scripts.balance.tallies import effects
from tilehall import arena


@pytest.mark.parametrize(("game", "row"), [("demonweb", r"^A\d +\d+% of"), ("skirmish", r"^Spearman +2 ")])
def test_the_report_counts_the_arenas_games(game, row, tmp_path, capsys):
    result = arena.run(game, ["easy", "easy"], 4, seed=1, jobs=1, records=tmp_path)
    main([str(tmp_path)])
    report = capsys.readouterr().out
    assert re.match(rf"moving first +wins +{result.first_mover.wins / 4:.0%} of +4\n", report)
    assert re.search(row, report, re.MULTILINE)


def test_a_card_is_not_credited_with_what_its_companion_does():
    rows = [{"good": 1, "idle": 1}, {"good": 1}, {"good": 2, "idle": 1}] * 100
    found = effects(rows, [3 * row["good"] for row in rows])
    assert [found["good"][0], found["idle"][0]] == pytest.approx([3, 0], abs=0.1)
