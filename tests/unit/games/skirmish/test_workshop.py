"""What Skirmish's workshop asks of Python."""

import base64
import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall.games.skirmish.content.decks import read_code
from tilehall.games.skirmish.content.reading import read_pack, shipped_text
from tilehall.games.skirmish.workshop.tool import workshop_tool

HIVE = (SAMPLES / "skirmish-pack-1.yaml").read_bytes()


def ask(task, **request):
    return workshop_tool({"task": task, **request})


def minion(name, **keys):
    return {"id": name, "name": name.title(), "cost": 2, "health": 2, **keys}


def draft_of(file):
    return ask("open", file=base64.b64encode(file))["draft"]


@pytest.mark.parametrize("file", [shipped_text().encode(), HIVE], ids=["shipped", "sample"])
def test_a_draft_means_the_same_as_its_file(file):
    again = read_pack(json.dumps(draft_of(file)).encode())
    assert again.pack.model_dump() == read_pack(file).pack.model_dump()


def test_a_card_that_summons_nothing_yet_has_a_face_and_a_fault():
    ability = {"when": "dies", "effects": [{"do": "summon", "card": ""}]}
    draft = {"cards": [minion("hen", abilities=[ability])]}
    assert "summon" in ask("face", draft=draft, number=0)["text"]
    assert [it["path"] for it in ask("check", draft=draft)["faults"]] == [
        ["cards", 0, "abilities", 0, "effects", 0, "card"]
    ]


def trial_deck(draft, shown=()):
    options = ask("trial", draft=draft, shown=shown)["options"]
    assert tilehall.new("skirmish", 1, pack=draft, **options).legal_actions()
    return read_code(read_pack(json.dumps(draft).encode()).pack, options["decks"][0])


def test_a_trial_puts_the_drafts_cards_in_the_starter_of_the_shown_cards_faction():
    draft = {"cards": [minion("imp", faction="embers"), minion("hen"), minion("seal", faction="frost")]}
    deck = trial_deck(draft, ["cards", 0, "name"])
    assert (deck.faction, deck.cards["imp"], deck.cards["hen"], "seal" in deck.cards) == (
        "embers",
        3,
        3,
        False,
    )
    assert trial_deck(draft).faction == "frost"


def test_a_trial_of_many_cards_or_of_changed_ones_is_a_whole_deck():
    shipped = draft_of(shipped_text().encode())
    assert len(trial_deck({"cards": shipped["cards"]}, ["cards", 4]).copies) == 30
    assert len(trial_deck({"cards": [minion(f"m{number}") for number in range(40)]}).copies) == 30


def test_a_trial_plays_the_shown_deck():
    draft = draft_of(HIVE)
    assert trial_deck(draft, ["decks", 0]).cards == draft["decks"][0]["cards"]
