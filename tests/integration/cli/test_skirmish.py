import json

import pytest

import tilehall
from tests.support.commands import complaint, printed, tilehall_command
from tests.support.paths import SAMPLES

PACK = SAMPLES / "skirmish-pack-1.yaml"
QUICK = "--bot", "easy", "--seed", 1, "--pack", PACK, "--decks", "hive-starter,frost-walls", "--games", 4


def test_the_cards_are_listed_with_their_text_and_each_deck_with_a_code_that_plays():
    listed = printed("skirmish", "cards", "--pack", PACK)
    [sting] = [card for card in listed["cards"] if card["id"] == "sting"]
    assert (
        sting.items()
        >= {"name": "Sting", "faction": "hive", "type": "spell", "token": False, "cost": 2}.items()
    )
    assert sting["text"] == "Deal 2 damage to an enemy minion. Stun it."
    assert (len(listed["factions"]), listed["decks"][-1]["id"]) == (7, "hive-starter")
    codes = [deck["code"] for deck in listed["decks"][-2:]]
    assert tilehall.new("skirmish", pack=PACK, decks=codes).setup.options["factions"] == ["frost", "hive"]


def test_the_printed_pack_passes_the_check():
    pack = tilehall_command("skirmish", "pack").stdout
    assert printed("skirmish", "check", "-", stdin=pack) == {"ok": True, "faults": [], "warnings": []}


def test_a_faulty_pack_is_listed_as_lines_and_as_json(tmp_path):
    (file := tmp_path / "mine.yaml").write_text(
        PACK.read_text().replace("card: bee", "card: bees").replace("cost: 2", "cots: 2", 1)
    )
    done = tilehall_command("skirmish", "check", file)
    faults = [(fault["card"], fault["field"]) for fault in json.loads(done.stdout)["faults"]]
    assert (done.returncode, faults) == (2, [("honey-pot", "cots"), ("swarm", "effects[0].card")])
    assert (
        f"{file}: card swarm, effects[0].card: there is no card 'bees'; did you mean 'bee'?"
        in done.stderr.decode()
    )


def test_a_pack_plays_in_the_arena():
    options = "--option", f"pack={PACK}", "--option", "decks=hive-starter,veil-starter"
    result = printed(
        "arena", "skirmish", "--bots", "easy,random", "--games", 2, "--seed", 1, "--json", *options
    )
    assert (result["games"], result["forfeits"]) == (2, [])


def test_the_balance_is_the_same_for_a_seed_and_its_figures_add_up():
    figures = printed("skirmish", "balance", *QUICK, "--jobs", 1)
    assert printed("skirmish", "balance", *QUICK, "--jobs", 2) == figures
    for rows in (figures["seats"], figures["factions"], figures["decks"]):
        assert ([row["games"] for row in rows], sum(row["wins"] for row in rows)) == ([4, 4], 4)
        assert all(row["interval"][0] <= row["rate"] <= row["interval"][1] for row in rows)
    cards = {card["id"]: card for card in figures["cards"]}
    assert (cards["sting"]["games"] > 0, "chimera" in figures["unplayed"], "spearman" in cards) == (
        True,
        True,
        False,
    )


def test_the_balance_is_drawn_with_a_packs_names_as_text(tmp_path):
    (pack := tmp_path / "mine.yaml").write_text(PACK.read_text().replace("name: Sting", "name: <script>"))
    assert not tilehall_command(
        "skirmish", "balance", *QUICK, "--pack", pack, "-o", tmp_path / "it.html"
    ).returncode
    page = (tmp_path / "it.html").read_text("utf-8")
    assert ("&lt;script&gt;" in page, "<script>" in page) == (True, False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--decks", "elves"], "no deck 'elves'"),
        (["--bot", "norml"], "did you mean 'normal'"),
        (["-o", "it.pdf"], ".html"),
    ],
)
def test_bad_flags_are_refused_before_any_game(flags, cause):
    assert cause in complaint("skirmish", "balance", *flags)


def test_each_printed_puzzle_is_a_position_that_its_solution_wins():
    puzzles = printed("skirmish", "puzzles")
    assert len({puzzle["id"] for puzzle in puzzles}) == 36
    for puzzle in puzzles:
        match = tilehall.new("skirmish", position=puzzle["position"])
        assert puzzle["title"]
        assert puzzle["position"] == match.setup.content["position"]
        for action in puzzle["solution"]:
            match.play(action)
        assert match.outcome.winners == [0]
