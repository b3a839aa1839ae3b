import json

import pytest

from tests.support.paths import ROOT
from tilehall import BadInput, arena
from tilehall.core.rates import PairedRate, Rate

BOT = """
import dataclasses

@dataclasses.dataclass
class Tuned:
    place: int = 0
    brave, word = False, "a"

    def choose(self, view, actions):
        raise ValueError(repr((self.place, self.brave, self.word)))
"""


@pytest.fixture
def tuned(tmp_path):
    (tmp_path / "tuned.py").write_text(BOT)
    return f"{tmp_path / 'tuned.py'}:Tuned"


def test_a_paired_run_plays_each_deal_from_every_seat(tmp_path):
    result = arena.run(
        "demonweb", ["easy", "random", "random"], 6, seed=1, paired=True, jobs=1, records=tmp_path
    )
    records = [json.loads(file.read_text()) for file in sorted(tmp_path.iterdir())]
    assert [record["start"] == records[0]["start"] for record in records] == [True] * 3 + [False] * 3
    assert [record["players"].index("Bot: easy") for record in records] == [0, 1, 2] * 2
    assert result.to_json()["paired"]
    assert result.by_entry[0].interval == PairedRate.of(Rate(6, 6), [1, 1]).interval


def test_a_paired_run_needs_whole_deals():
    with pytest.raises(BadInput, match="a multiple of 2"):
        arena.run("skirmish", ["easy", "random"], 5, paired=True)


def test_an_interval_is_narrower_when_the_deal_decides_and_wider_when_it_repeats():
    def width(rate):
        return rate.interval[1] - rate.interval[0]

    plain = Rate(100, 200)
    assert width(PairedRate.of(plain, [0.5] * 100)) < width(plain) / 3
    assert width(PairedRate.of(plain, [0, 0.5, 0.5, 1] * 25)) == pytest.approx(width(plain), rel=0.02)
    assert width(PairedRate.of(plain, [0, 1] * 50)) > 1.3 * width(plain)


def test_parameters_set_class_attributes_for_their_own_entry(tuned):
    result = arena.run("skirmish", [f"{tuned}:place=-2:brave=true:word=7", tuned], 2, seed=1, jobs=1)
    assert "(-2, True, '7')" in result.forfeits[0].cause
    assert "(0, False, 'a')" in result.forfeits[1].cause


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{}:plaice=1", "no parameter 'plaice'; did you mean 'place'"),
        ("{}:place=1.5", "place should be a whole number, not '1.5'"),
        ("{}:place=1:place=2", "'place' is given twice"),
        ("hard:width=3", "the level hard takes no parameters"),
    ],
)
def test_a_bad_parameter_stops_the_run(tuned, entry, cause):
    with pytest.raises(BadInput, match=cause):
        arena.run("skirmish", [entry.format(tuned), "random"], 2)


EXAMPLES = pytest.mark.parametrize(
    ("game", "file", "name"),
    [("skirmish", "beam_bot.py", "Beam"), ("demonweb", "planning_bot.py", "Planning")],
)


@EXAMPLES
def test_an_example_bot_is_short_and_beats_random(game, file, name):
    assert len((ROOT / "examples" / file).read_text().splitlines()) < 80
    result = arena.run(game, [f"{ROOT / 'examples' / file}:{name}:width=1", "random"], 1, seed=1)
    assert (result.wins, result.forfeits) == ([1, 0], [])


@pytest.mark.long
@EXAMPLES
def test_an_example_bot_beats_normal(game, file, name):
    result = arena.run(game, [f"{ROOT / 'examples' / file}:{name}", "normal"], 100, seed=21, paired=True)
    assert result.by_entry[0].interval[0] > 0.5
