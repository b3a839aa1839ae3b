import json

import pytest

from tests.unit.desktop.boards import PACK, dealt
from tilehall.core.errors import BadInput
from tilehall.desktop.matches.dealer import Dealer


@pytest.fixture
def pack(tmp_path):
    (path := tmp_path / "pack.json").write_text(json.dumps(PACK))
    return path


def test_the_opponent_has_another_faction_which_follows_from_the_seed():
    dealer = Dealer(faction="embers", seed=1)
    pairs = [dealer.deal().setup.options["factions"] for _ in range(12)]
    assert {own for own, _ in pairs} == {"embers"}
    assert len({other for _, other in pairs}) > 2
    assert ["embers", "embers"] not in pairs
    assert Dealer(faction="embers", seed=4).deal().setup.options["factions"] == pairs[3]


def test_a_packs_own_deck_is_the_default_and_its_file_is_read_once(pack):
    dealer = Dealer(pack_path=str(pack))
    pack.unlink()
    assert dealer.deal().setup.options["factions"][0] == "testers"


def test_a_deck_is_an_id_or_a_code(pack):
    code = dealt().setup.options["decks"][0]
    match = Dealer(pack_path=str(pack), deck=code, opponent_deck="test-deck").deal()
    assert match.setup.options["decks"] == [code, code]


def test_a_deck_of_another_faction_is_refused(pack):
    with pytest.raises(BadInput, match="'testers', not 'embers'"):
        Dealer(pack_path=str(pack), faction="embers", deck="test-deck")
