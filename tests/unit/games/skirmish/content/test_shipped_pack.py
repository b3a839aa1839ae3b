from collections import Counter
from typing import get_args

import pytest

from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.decks import hash_of
from tilehall.games.skirmish.content.keywords import KEYWORDS
from tilehall.games.skirmish.content.reading import read_pack, shipped_pack, shipped_text
from tilehall.games.skirmish.content.wording import card_text

PACK = shipped_pack()
COLLECTIBLE = [card for card in PACK.cards if card.is_collectible]


def text(card):
    return card_text(card, PACK.cards_by_id)


def test_the_printed_pack_has_no_fault_or_warning_and_changes_nothing():
    pack, warnings = read_pack(shipped_text().encode())
    assert (warnings, pack.cards, pack.decks, pack.factions) == ([], PACK.cards, PACK.decks, PACK.factions)


@pytest.mark.parametrize("faction", PACK.factions, ids=lambda faction: faction.id)
def test_a_faction_has_a_general_a_power_enough_cards_and_two_decks_that_differ(faction):
    general, power = PACK.cards_by_id[faction.general], PACK.cards_by_id[faction.power]
    assert (general.attack, general.health, power.cost) == (2, 25, 1)
    assert sum(card.faction == faction.id for card in COLLECTIBLE) >= 18
    starter, second = (Counter(deck.cards) for deck in PACK.decks if deck.faction == faction.id)
    assert (starter & second).total() <= 15


def test_there_are_six_factions_and_enough_neutral_cards_and_few_plain_bodies():
    minions = [card for card in PACK.cards if card.type == "minion"]
    assert (len(PACK.factions), sum(card.faction is None for card in COLLECTIBLE) >= 24) == (6, True)
    assert 8 * sum(not text(card) for card in minions) <= len(minions)


def test_every_card_is_in_a_deck_and_has_a_name_and_a_number_of_its_own():
    assert {card.id for card in COLLECTIBLE} == {card for deck in PACK.decks for card in deck.cards}
    assert (
        len({card.name for card in PACK.cards})
        == len({hash_of(card.id) for card in PACK.cards})
        == len(PACK.cards)
    )


def test_the_cards_use_every_effect_trigger_and_keyword():
    effects = [effect for card in PACK.cards for effect in fx.all_effects(card.effects, card.abilities)]
    assert set(map(type, effects)) == set(get_args(fx.AnyEffect))
    assert {ability.when for card in PACK.cards for ability in card.abilities} == set(get_args(fx.Trigger))
    everything = " ".join(map(text, PACK.cards))
    assert [term.name for term in KEYWORDS.values() if term.name not in everything] == []
