import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.support.skirmish_positions import minion
from tilehall.core.errors import BadInput
from tilehall.games.skirmish.content.decks import read_code, write_code
from tilehall.games.skirmish.content.pack import DeckList
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.tools import deck_tool

PACK = shipped_pack()
CODE = (SAMPLES / "skirmish-deck-code-1.txt").read_text().strip()
CARDS = dict.fromkeys(
    [
        "spearman",
        "moon-archer",
        "shield-guard",
        "snow-owl",
        "stag-knight",
        "mend",
        "moonbeam",
        "silver-oath",
        "farmhand",
    ],
    3,
)
CARDS |= {"ballista": 2, "griffin": 1}


def code_of(cards, faction="wardens"):
    return write_code(DeckList(faction=faction, cards=cards))


def test_a_code_stays_the_same_for_good():
    assert (code_of(CARDS), read_code(PACK, CODE).cards) == (CODE, CARDS)


@pytest.mark.parametrize("deck", PACK.decks, ids=lambda deck: deck.id)
def test_a_ready_made_deck_has_a_short_code_that_deals_the_same_game(deck):
    code = write_code(deck)
    by_id, by_code = (tilehall.new("skirmish", seed=1, decks=[name, name]) for name in (deck.id, code))
    assert (len(code) < 90, by_code.snapshot()) == (True, by_id.snapshot())


@pytest.mark.parametrize(
    "typed",
    [
        f"  {CODE}\n",
        f"“{CODE}”.",
        f"{CODE[:30]}\r\n {CODE[30:]}",
        f"S{CODE[1:]}",
        f"http://localhost/#/skirmish/decks?code={CODE}&utm=1",
    ],
)
def test_a_code_is_read_as_people_paste_it(typed):
    assert read_code(PACK, typed).cards == CARDS


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("AAECAf0EBMUE7gTtBY7TAg0=", "is not a Skirmish deck code"),
        ("", "is not a Skirmish deck code"),
        ("x" * 100_000, "is not a Skirmish deck code"),
        (CODE.replace("sk1", "sk2"), "upgrade Tilehall"),
        (CODE.replace("wardens", "elves"), "faction, 'elves', is unknown"),
        (CODE.replace("wardens", "embers"), "of the code is unknown here"),
        (CODE[:-1], "damaged or cut short"),
        (CODE[:-4], "and a deck has 30"),
        (CODE.lower(), "of the code is unknown here"),
        (
            code_of({"joker" if card == "mend" else card: copies for card, copies in CARDS.items()}),
            "from a pack",
        ),
        (code_of({"spearman": 3}) + code_of({"spearman": 3})[-4:] * 9, "at most 3 of Spearman, not 30"),
    ],
)
def test_a_bad_code_is_refused_whole_with_the_cause(code, cause):
    with pytest.raises(BadInput) as caught:
        read_code(PACK, code)
    assert cause in str(caught.value)
    assert len(str(caught.value)) < 200


def test_a_code_with_a_packs_card_needs_that_pack():
    cards = {"joker" if card == "mend" else card: copies for card, copies in CARDS.items()}
    match = tilehall.new("skirmish", decks=[code_of(cards), CODE], pack={"cards": [minion("joker")]})
    assert match.view(None)["sides"][0]["unseen"].count("joker") == 3
    with pytest.raises(BadInput, match=r"decks: for West, card \d+ of the code"):
        tilehall.new("skirmish", decks=[code_of(cards), CODE])


def test_an_unknown_deck_and_factions_that_contradict_the_decks_are_named():
    with pytest.raises(BadInput, match="for East, there is no deck 'frost-wall'; did you mean 'frost-walls'"):
        tilehall.new("skirmish", decks=[CODE, "frost-wall"])
    with pytest.raises(BadInput, match="not the factions of the decks"):
        tilehall.new("skirmish", decks=[CODE, CODE], factions=["wardens", "embers"])


def test_the_builders_tool_lists_every_fault_of_a_deck_or_gives_its_code():
    assert deck_tool({"deck": {"faction": "wardens", "cards": CARDS}})["code"] == CODE
    report = deck_tool({"deck": {"faction": "wardens", "cards": {"spark": 1, "rally": 1, "mend": 4}}})
    assert (report["code"], report["faults"]) == (
        None,
        [
            "Spark belongs to another faction",
            "Rally is a token, which no deck holds",
            "a deck holds at most 3 of Mend, not 4",
            "a deck has 30 cards, not 6",
        ],
    )
