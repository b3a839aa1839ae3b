import json
from itertools import islice

import tilehall
from tests.support.paths import SAMPLES
from tests.support.soak import checked_play
from tilehall.games.demonweb.content.effects import every_effect
from tilehall.games.demonweb.content.reading import load_pack


def test_a_stored_whole_game_replays_to_its_result():
    stored = json.loads((SAMPLES / "demonweb-record-1.json").read_text())
    match = tilehall.load(stored)
    assert match.outcome.scores == stored["steps"][-1]["events"][-1]["data"]["scores"]


def test_a_stored_pack_of_cards_still_plays():
    pack = load_pack(SAMPLES / "pack-1-cards.yaml")
    cards = [pack.junk_card, *(card for deck in pack.half_decks for card in deck.cards)]
    assert len({effect.do for card in cards for effect in every_effect(card.effects)}) == 23
    match = tilehall.new("demonweb", 1, pack=pack)
    *_, state = islice(checked_play(match, ["easy", "easy"]), 100)
    assert state.position.round > 2
