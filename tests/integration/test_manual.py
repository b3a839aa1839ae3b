import re
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tilehall.games.demonweb.content.reading import read_pack
from tilehall.games.demonweb.mapmaker import make_map

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_example_runs(capsys):
    [example] = re.findall(r"```python\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out == "solved\n"


def test_the_manuals_map_and_pack_examples_work():
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/playing/maps.md").read_text(), re.DOTALL)
    exec(example, names := {})
    assert len(names["saved"]["hexes"]) == 10
    pack, cards = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/playing/packs.md").read_text(), re.DOTALL)
    assert make_map(read_pack(pack.encode()).pack).map.links == 1
    assert read_pack(cards.encode()).warnings == []


def test_the_manuals_demonweb_example_plays_to_the_end():
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/playing/demonweb.md").read_text(), re.DOTALL)
    exec(example, names := {})
    assert len(names["match"].outcome.scores) == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub("```.*?```", "", page.read_text(), flags=re.DOTALL)
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_manuals_bot_arena_and_pettingzoo_examples_work(tmp_path, monkeypatch):
    bot, _, run, loop = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/programming/bots.md").read_text(), re.DOTALL
    )
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(bot)
    exec(run + loop, names := {})
    assert (names["result"].wins, names["game"].match.is_over) == ([2, 0], True)
    assert not names["arena"].run("skirmish", ["mine:Eager", "random"], 1, seed=1).forfeits
