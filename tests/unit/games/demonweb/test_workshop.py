"""What Demonweb's workshop asks of Python."""

import base64
import copy
import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall.core.errors import BadInput
from tilehall.games.demonweb.content.reading import read_pack, shipped_text
from tilehall.games.demonweb.workshop.tool import workshop_tool

SHIPPED = workshop_tool({"task": "start"})["shipped"]
SITE = {"short": "s1", "points": 3, "position": {"x": 0.5, "y": 0.5}}
SIDES = ["NE-mid", "SE-mid", "W-mid"]


def ask(task, **request):
    return json.loads(json.dumps(workshop_tool({"task": task, **request})))


def opened(file):
    return ask("open", file=base64.b64encode(file))


def tile(name, edges=SIDES, **keys):
    ports = [{"edge": edge, "location": "s1"} for edge in edges]
    return {"id": name, "locations": [SITE], "edgeConnections": ports, **keys}


def deck(name):
    return {"id": name, "cards": [{"name": name, "cost": 2, "copies": 40, "effects": [{"do": "draw"}]}]}


PICTURE = "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(150_000)).decode()
CARDS = f"&c {{name: c, picture: '{PICTURE}'}}" + ", *c" * 40
ALIASED = f"halfDecks: [{{id: a, cards: [{CARDS}]}}, {{id: b, cards: [*c]}}]"
FILES = {
    "shipped": shipped_text().encode(),
    "tiles": (SAMPLES / "pack-1.yaml").read_bytes(),
    "cards": (SAMPLES / "pack-1-cards.yaml").read_bytes(),
    "no supply": b"supplyCards: []\nname: 1984\n",
    "habits": b"junkCard: {name: No, effects: [{do: Put back}], aspect: GUILE, deckVp: '-1', type: }",
}


@pytest.mark.parametrize("name", FILES)
def test_a_draft_means_the_same_as_its_file(name):
    draft, notes = opened(FILES[name]).values()
    assert notes == []
    again, first = read_pack(json.dumps(draft).encode()), read_pack(FILES[name])
    assert (again.pack.model_dump(), again.warnings) == (first.pack.model_dump(), first.warnings)


def test_a_draft_has_only_the_parts_that_its_file_gave():
    assert opened(FILES["no supply"])["draft"] == {"name": "1984", "supplyCards": []}


def test_a_file_with_faults_opens_and_says_what_was_changed():
    draft, notes = opened(b"junkCard: {name: Grit, cost: lots, efects: [{do: draw}]}").values()
    assert draft == {"junkCard": {"name": "Grit", "effects": [{"do": "draw"}]}}
    assert [note.split(":")[0] for note in notes] == ["card Grit, efects", "card Grit, cost"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"[1]", "not a pack"),
        (b"format: 2", "upgrade"),
        (b"\x89PNG\0", "not a text file"),
        (b'{"hello": 1}', "no key 'hello'"),
        (json.dumps({"halfDecks": [deck("a")] * 21}).encode(), "21 entries"),
        (ALIASED.encode(), "as JSON, the pack is over the limit"),
    ],
    ids=lambda it: it if isinstance(it, str) else "file",
)
def test_a_file_that_is_no_pack_or_is_over_a_limit_is_refused(file, cause):
    with pytest.raises(BadInput, match=cause):
        opened(file)


def test_each_finding_has_the_path_to_its_value():
    lonely = {"short": "t1", "position": SITE["position"]}
    made = tile("N1", locations=[{**SITE, "neutrals": 4}, lonely])
    report = ask("check", draft={"tiles": [made], "junkCard": {"name": "Grit", "copies": 0}})
    assert [it["path"] for it in report["faults"]] == [
        ["junkCard", "copies"],
        ["tiles", 0, "locations", 0, "neutrals"],
    ]
    assert [it["path"] for it in report["warnings"]] == [["tiles", 0, "locations", 1]]


def test_a_half_typed_card_still_has_a_face():
    (face,) = ask("faces", cards=[{"name": "", "cost": 500, "effects": [{"do": "draw"}]}], forSale=True)
    assert (face["name"], face["cost"], face["text"]) == ("?", 0, ["Draw a card."])


def test_a_tile_among_neighbours_has_other_links_in_each_rotation():
    tiles = [tile("N1", ["E-mid"]), tile("N2", ["W-mid"])]
    previews = [ask("tile", orientation="pointy", tiles=tiles, rotation=turn) for turn in (0, 1)]
    assert previews[0]["links"] == previews[1]["links"] == [1, 0, 0, 0, 0, 0]
    assert previews[0]["svg"] != previews[1]["svg"]


@pytest.mark.parametrize("neutrals", [0, 50], ids=["sound", "faulty"])
def test_a_static_map_gets_its_missing_positions_even_with_a_fault(neutrals):
    given = copy.deepcopy(SHIPPED["staticMap"])
    first, second, *_ = given["centre"]["locations"]
    del first["position"]
    second["neutrals"] = neutrals
    given["paths"] += [[first["short"], "nowhere"]] * bool(neutrals)
    preview = ask("static", staticMap=given)
    placed = preview["staticMap"]["centre"]["locations"]
    assert (set(placed[0]["position"]), placed[1]) == ({"x", "y"}, second)
    assert (preview["svg"] is None) == bool(neutrals)


def played(draft, shown=(), seed=0):
    trial = ask("trial", draft=draft, shown=shown, seed=seed)
    setup = tilehall.new("demonweb", 1, pack=draft, **trial["options"]).setup
    assert setup.seats == trial["players"]
    return trial["options"], [laid["tileId"] for laid in setup.content["map"]["hexes"]]


@pytest.mark.parametrize("seed", range(3))
def test_a_trial_has_the_drafts_own_tiles_and_half_deck_though_no_pool_names_them(seed):
    draft = {
        "tiles": [*SHIPPED["tiles"], tile("N1"), tile("N2", category="X")],
        "halfDecks": [*SHIPPED["halfDecks"], deck("moles")],
    }
    options, tiles = played(draft, seed=seed)
    assert options["half_decks"] == ["moles", "garrison"]
    assert {"N1", "N2"} < set(tiles)


def test_a_trial_prefers_what_the_page_shows():
    draft = {"halfDecks": [deck("a"), deck("b"), deck("c")]}
    assert played(draft)[0]["half_decks"] == ["c", "b"]
    assert played(draft, ["halfDecks", 0, "cards", 0])[0]["half_decks"] == ["a", "c"]
    assert len(played(draft, ["layouts", "4-player"])[1]) == 15
    assert played(draft, ["staticMap"])[1] == []
    assert "A3" in played(draft, ["tiles", 2])[1]


def test_a_trial_leaves_out_a_tile_that_joins_nothing_and_says_so():
    trial = ask("trial", draft={"tiles": [*SHIPPED["tiles"], tile("N1", [], region="Island")]})
    assert "could not be joined up with Island" in trial["about"]
    assert "N1" not in [laid["tileId"] for laid in trial["options"]["hexes"]]


def test_half_of_an_emoji_is_no_crash():
    assert ask("check", draft={"name": "\ud83d"}) == {"faults": [], "warnings": []}


def test_an_unknown_task_is_refused():
    with pytest.raises(BadInput, match=r"no task 'chek'.*check"):
        ask("chek")
