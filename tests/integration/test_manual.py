"""The manual's examples work, and its links lead somewhere."""

import json
import re
from base64 import b64encode
from pathlib import Path

import pytest

import tilehall
from tests.support.paths import ROOT
from tilehall.games.demonweb.content.reading import read_pack
from tilehall.games.demonweb.mapmaker import make_map
from tilehall.games.skirmish.content.keywords import KEYWORDS
from tilehall.games.skirmish.content.reading import read_pack as read_skirmish_pack
from tilehall.games.skirmish.content.wording import card_text
from tilehall.tiles import default_atlas

README = ROOT / "README.md"
DOCS = ROOT / "docs"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def examples(page, language="python"):
    """The code blocks in that language, from a page under docs/ or at an absolute path."""
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def run_example(page):
    """Runs a page's only Python example, and returns the names that it defined."""
    [example] = examples(page)
    exec(example, names := {})
    return names


def prose(page):
    return re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """The file and the anchor of each link that stays within the repository."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """The anchors that GitHub makes from a page's headings."""
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == {README}


def test_the_readmes_example_solves_its_puzzle(capsys):
    run_example(README)
    assert capsys.readouterr().out == "solved\n"


def test_the_python_apis_example_ends_a_turn():
    assert run_example("programming/python.md")["match"].to_move == 1


def test_the_solvers_example_solves_its_puzzle():
    assert run_example("programming/solver.md")["match"].is_over


def test_the_skirmish_example_gives_west_the_first_faction():
    assert run_example("programming/skirmish.md")["match"].setup.options["factions"] == ["embers", "wardens"]


def test_the_example_position_of_skirmish_can_be_won_at_once():
    [position] = examples("programming/skirmish.md", "json")
    match = tilehall.new("skirmish", position=json.loads(position))
    match.play("play moonbeam 7,2")
    match.play("attack 6,2 7,2")
    assert match.outcome.winners == [0]


def test_the_example_packs_of_skirmish_play_and_read_as_the_manual_says():
    [faction], [card] = (examples(f"playing/skirmish-{page}.md", "yaml") for page in ("packs", "cards"))
    assert tilehall.new(
        "skirmish", pack_file=b64encode(faction.encode()), factions="hive,frost"
    ).legal_actions()
    cards = read_skirmish_pack(card.encode()).pack.cards_by_id
    assert card_text(cards["bog-witch"], cards) in " ".join(prose(DOCS / "playing/skirmish-cards.md").split())


def test_the_skirmish_rules_explain_every_keyword():
    assert [name for name, _ in KEYWORDS.values() if name not in prose(DOCS / "playing/skirmish.md")] == []


def test_the_demonweb_example_plays_to_the_end():
    assert len(run_example("programming/demonweb.md")["match"].outcome.scores) == 3


def test_the_map_example_lays_ten_tiles():
    assert len(run_example("programming/maps.md")["saved"]["hexes"]) == 10


def test_the_example_pack_of_tiles_makes_a_map():
    pack, static = examples("playing/pack-tiles.md", "yaml")
    assert make_map(read_pack(pack.encode()).pack).map.links == 1
    assert read_pack(static.encode()).warnings == []


def test_the_example_pack_of_cards_has_no_warnings():
    pack, _ = examples("playing/pack-cards.md", "yaml")
    assert read_pack(pack.encode()).warnings == []


def test_the_example_file_of_moves_can_be_played():
    _, moves = examples("programming/files.md", "json")
    match = tilehall.new("unscramble", seed=1, size="2x3", scramble="random")
    for move in json.loads(moves)["moves"]:
        match.play(move)
    assert match.view(0)["moves"] == 3


def test_the_example_code_of_a_link_opens():
    [code] = re.findall(r"such as `(1\.2x3\..*?)`", prose(DOCS / "programming/files.md"))
    assert tilehall.new("unscramble", position=code).setup.options["size"] == "2x3"


def test_the_example_bot_plays_in_the_arena(tmp_path, monkeypatch):
    bot, _ = examples("programming/bots.md")
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(bot)
    names = run_example("programming/arena.md")
    assert names["result"].wins == [2, 0]
    assert not names["arena"].run("skirmish", ["mine:Eager", "random"], 1, seed=1).forfeits


def test_the_example_of_a_judge_gives_a_chance():
    assert 0.2 < run_example("programming/searching.md")["chance"] < 0.8


@pytest.mark.parametrize("game", ["Skirmish", "Demonweb"])
def test_the_manual_gives_the_keys_of_a_set_ups_content(game):
    table = (DOCS / "programming" / "bots.md").read_text().split(f"| In {game} |")[1].split("\n\n")[0]
    content = tilehall.new(game.lower()).setup.content
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)", table, re.MULTILINE))
    assert rows.keys() == content.keys()
    for key in rows.keys() & {"pack", "map", "cards"}:
        assert set(re.findall(r"`(\w+)`", rows[key])) - {"id"} <= content[key].keys()


def test_the_pettingzoo_example_plays_to_the_end():
    assert run_example("programming/pettingzoo.md")["game"].match.is_over


def test_every_source_file_that_the_pages_about_the_code_name_exists():
    folders = ("src/tilehall", "web/src", "tests", "scripts")
    files = [file.as_posix() for folder in folders for file in (ROOT / folder).rglob("*.*")]
    named = re.findall(
        r"`([\w/]+\.(?:py|ts|vue))`", "".join(map(Path.read_text, (ROOT / "docs/code").glob("*.md")))
    )
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_camera_and_range_examples_give_what_their_comments_say():
    assert run_example("programming/tile-cameras.md")["camera"].tile == 128
    paths = run_example("programming/tile-ranges.md")["paths"]
    assert (paths[1, 0], paths.costs[1, 0]) == (((0, 0), (1, 0)), 3)


def test_the_manual_lists_exactly_the_frames_of_the_atlas():
    named = re.findall(r"`((?:tile|hex|arc)_\w+)`", prose(DOCS / "programming/tile-frames.md"))
    assert set(named) == set(default_atlas().frames)
