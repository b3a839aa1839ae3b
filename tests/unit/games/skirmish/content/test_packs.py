import json

import pytest

import tilehall
from tests.support.paths import ROOT, SAMPLES
from tests.support.skirmish_positions import ability, does, minion, relic, spell
from tilehall.content.report import BadContent
from tilehall.games.skirmish.content.decks import hash_of
from tilehall.games.skirmish.content.pack import MAX_BYTES, MAX_CARDS, pack_schema
from tilehall.games.skirmish.content.reading import read_pack, shipped_pack

SAMPLE = SAMPLES / "skirmish-pack-1.yaml"


def faults(pack):
    with pytest.raises(BadContent) as caught:
        read_pack(pack if isinstance(pack, bytes) else json.dumps(pack).encode())
    return list(map(str, caught.value.faults))


def test_a_pack_adds_its_faction_to_the_shipped_ones_and_a_record_needs_no_file():
    match = tilehall.new("skirmish", seed=1, pack=SAMPLE, factions=["hive", "frost"])
    cards = {card["id"]: card for card in tilehall.load(match.record()).display()["catalogue"]["cards"]}
    assert match.setup.title == "The Hive against Frost Clans"
    assert cards["honey-pot"]["text"] == "Structure. As your turn ends: heal nearby friends by 2."
    assert ("bee" in cards, "spearman" in cards) == (True, False)


def test_a_card_with_a_shipped_id_takes_its_place_and_may_have_any_name():
    pack = {"cards": [minion("spearman", 9, 9, faction="wardens") | {"name": "<b>Ænne & Co</b>"}]}
    match = tilehall.new("skirmish", pack=pack, position={"sides": [{"hand": ["spearman"]}]})
    assert match.play("play spearman 1,1")[0].text == "West summoned <b>Ænne & Co</b> at B2."
    assert shipped_pack().cards_by_id["spearman"].name == "Spearman"


@pytest.mark.parametrize(
    ("card", "fault"),
    [
        (minion("it", health=0), "card it, health: a minion needs at least 1"),
        (minion("It Is"), "id: an id has up to 40 lower-case letters"),
        (minion("egg"), "the rules use 'egg'"),
        (minion("it", faction="frosty"), "faction: there is no faction 'frosty'"),
        (minion("it", keywords=["rush"]), "keywords[0]: "),
        (minion("it", effects=[does("draw")]), "effects: a minion has no effects; put them in an ability"),
        ({"id": "it", "name": "It", "effects": [does("draw")]}, "needs `type: spell`"),
        (
            minion("it", loyal={"keywords": ["quick"]}),
            "loyal.keywords: quick matters only as a minion arrives",
        ),
        (
            minion("it", abilities=[ability("dies", does("damage"))]),
            "abilities[0].effects[0]: nobody picks a target on dies",
        ),
        (
            minion("it", abilities=[ability("dies", does("summon", card="it", place="chosen"))]),
            "nobody picks a cell",
        ),
        (minion("it", abilities=[ability("turnEnd", does("stun", to="other"))]), "turnEnd has no other unit"),
        (
            minion("it", abilities=[ability("turnEnd", does("draw"), tribe="Beast")]),
            "its only condition is side",
        ),
        (minion("it", abilities=[ability("played", does("draw"))] * 2), "a card has one played ability"),
        (relic("it", keywords=["rehatch"]), "rehatch is for minions only"),
        (relic("it", abilities=[ability("dies", does("draw"))]), "dies never fires for a relic"),
        (minion("it", abilities=[ability("dies", does("returnToHand", to="self"))]), "has left the board"),
        (minion("it", abilities=[ability("kills", does("stun", to="other"))]), "has left the board"),
        (minion("it", abilities=[ability("turnEnd", does("changeCost", amount=-1))]), "expire at once"),
        (
            minion("it", abilities=[ability("summoned", does("draw"), kind="general")]),
            "only ever about a minion",
        ),
        (spell("it", does("destroy", to="self")), "a spell's self is its general"),
        (spell("it"), "a spell needs at least one"),
        (spell("it", does("draw"), attack=1), "attack: a spell has no attack"),
        (spell("it", does("damge")), "there is no effect 'damge'; did you mean 'damage'"),
        (spell("it", does("damage", amount=0)), "does nothing"),
        (spell("it", does("give")), "it gives nothing"),
        (spell("it", does("setStats")), "it sets nothing"),
        (spell("it", does("destroy", to="enemyGeneral")), "destroy works on minions only"),
        (
            spell("it", does("summon", card="skelton")),
            "effects[0].card: there is no card 'skelton'; did you mean 'skeleton'",
        ),
        (spell("it", does("transform", into="mend")), "'mend' is a spell"),
        (spell("it", does("rot", place="there")), "`there` needs an earlier effect"),
        (spell("it", does("stun", to="area"), does("stun")), "there is no chosen unit"),
        (spell("it", does("stun"), does("damage", side="enemy")), "put the conditions on that effect"),
        (spell("it", does("teleport", to="all")), "a cell for one unit only"),
        (spell("it", does("give", abilities=[ability("played", does("draw"))])), "never played"),
    ],
)
def test_a_faulty_card_is_named_with_the_place_and_the_cause(card, fault):
    [found] = faults({"cards": [card]})
    assert fault in found


def test_every_fault_is_listed_in_one_run():
    pack = {
        "factions": [{"id": "elves", "name": "Elves", "general": "spearman", "power": "mend"}],
        "cards": [minion("it", cost="two"), minion("it")],
        "decks": [{"id": "mine", "name": "Mine", "faction": "wardens", "cards": {"spark": 2, "nobody": 1}}],
        "art": {"nothing": {}},
    }
    places = [fault.partition(": ")[0] for fault in faults(pack)]
    assert places == [
        "card it, cost",
        "faction elves, general",
        "faction elves, power",
        "card it, id",
        "deck mine, cards.spark",
        "deck mine, cards.nobody",
        "deck mine, cards",
        "art.nothing",
        "faction elves",
    ]


def test_one_more_deck_for_a_shipped_faction_leaves_its_starter_alone():
    deck = shipped_pack().decks_by_id["frost-walls"].model_dump() | {"id": "mine"}
    pack, _ = read_pack(json.dumps({"decks": [deck]}).encode())
    assert (pack.starters["frost"].id, pack.decks[-1].id) == ("frost-starter", "mine")


def test_the_largest_pack_can_be_played_by_a_seat_that_chooses_its_deck():
    pack = {"cards": [minion(f"card-{number}") for number in range(MAX_CARDS)]}
    match = tilehall.new("skirmish", pack=pack, decks="wardens,choose")
    assert match.play("deck frost-walls")[-1].kind == "deal"


def test_a_pack_that_breaks_a_shipped_deck_is_told_which():
    assert (
        "the shipped deck 'wardens-starter' breaks: Spearman is a token"
        in faults({"cards": [minion("spearman", token=True)]})[0]
    )


def test_two_ids_that_a_code_could_not_tell_apart_are_refused():
    seen = {}
    name = next(name for name in map(str, range(100_000)) if seen.setdefault(hash_of(name), name) != name)
    assert (
        "a deck code cannot tell it from" in faults({"cards": [minion(name), minion(seen[hash_of(name)])]})[0]
    )


def test_a_token_that_nothing_makes_is_a_warning():
    [warning] = read_pack(json.dumps({"cards": [minion("it", token=True)]}).encode()).warnings
    assert str(warning).startswith("card it: no faction or effect uses it")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"tiles: []", "a pack for Demonweb"),
        (b"format: 2", "upgrade Tilehall"),
        (b"#" * (MAX_BYTES + 1), "over the limit of 1 MB"),
    ],
    ids=["demonweb", "later", "large"],
)
def test_another_kind_of_file_is_refused_at_once(file, cause):
    [fault] = faults(file)
    assert cause in fault


def test_the_schema_in_the_manual_is_up_to_date():
    assert json.loads((ROOT / "docs" / "skirmish-pack.schema.json").read_text("utf-8")) == pack_schema()
