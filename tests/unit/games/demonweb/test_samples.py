import json
from itertools import islice

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.support.soak import checked_play
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.effects import every_effect
from tilehall.games.demonweb.content.reading import load_pack


def test_a_stored_whole_game_replays_to_its_result():
    stored = json.loads((SAMPLES / "demonweb-record-1.json").read_text())
    match = tilehall.load(stored)
    assert match.outcome.scores == stored["steps"][-1]["events"][-1]["data"]["scores"]


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("playthroughs/demonweb-*.rules-1*.json")), ids=lambda path: path.stem
)
def test_a_game_saved_under_rules_1_goes_on_and_can_be_saved_again(path):
    match, rng = tilehall.load(json.loads(path.read_text())), Rng(1)
    assert [player["vp"] for player in match.view(None)["players"]] == [0] * match.seats
    for _ in range(40):
        match.play(rng.choice(match.legal_actions()))
    record = json.loads(json.dumps(match.record()))
    assert (record["rules"], tilehall.load(record).snapshot()) == (2, match.snapshot())


def test_a_stored_pack_of_cards_still_plays():
    pack = load_pack(SAMPLES / "pack-1-cards.yaml")
    cards = [pack.junk_card, *(card for deck in pack.half_decks for card in deck.cards)]
    assert len({effect.do for card in cards for effect in every_effect(card.effects)}) == 23
    match = tilehall.new("demonweb", 1, pack=pack)
    *_, state = islice(checked_play(match, ["easy", "easy"]), 100)
    assert state.position.round > 2
