import re

from tests.support.commands import run_script
from tilehall import arena


def test_the_report_counts_the_arenas_games(tmp_path):
    result = arena.run("demonweb", ["easy", "easy"], 4, seed=1, jobs=1, records=tmp_path)
    report = run_script("balance", tmp_path).stdout
    assert re.match(rf"moving first +wins +{result.first_mover.wins / 4:.0%} of +4\n", report)
    assert re.search(r"^A\d +\d+% of", report, re.MULTILINE)
