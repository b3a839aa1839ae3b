"""The shipped cards and their emblems."""

from collections import Counter
from statistics import mean
from typing import get_args
from xml.etree.ElementTree import fromstring

import pytest

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.emblems import emblems
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack, shipped_text
from tilehall.games.demonweb.content.wording import card_text

PACK = shipped_pack()
DECKS = {deck.id: deck for deck in PACK.half_decks}
MARKET = [card for deck in PACK.half_decks for card in deck.cards]
CARDS = [*PACK.starter_cards, *PACK.supply_cards, PACK.junk_card, *MARKET]

every_deck = pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)


def copies(deck):
    return [card for card in deck.cards for _ in range(card.copies)]


def effects(*cards):
    return [effect for card in cards for effect in e.every_effect([*card.effects, *card.reaction])]


def kinds(*cards):
    return {effect.do for effect in effects(*cards)}


def values_of(kind, key):
    return {getattr(effect, key) for effect in effects(*MARKET) if isinstance(effect, kind)}


def test_there_are_four_half_decks_each_with_a_name_and_a_line_about_it():
    assert list(DECKS) == ["garrison", "brood", "choir", "rot"]
    assert all(deck.name and deck.about for deck in DECKS.values())


@every_deck
def test_a_half_deck_has_twenty_designs_and_ten_cards_of_each_aspect(deck):
    assert len(deck.cards) == 20
    assert all(card.copies <= 4 and card.type for card in deck.cards)
    aspects = Counter(card.aspect for card in copies(deck))
    assert aspects == {"ambition": 10, "conquest": 10, "malice": 10, "guile": 10}


@every_deck
def test_a_half_deck_costs_and_scores_about_as_much_as_the_others(deck):
    cards = copies(deck)
    assert 3.5 <= mean(card.cost for card in cards) <= 4.2
    assert 57 <= sum(card.deck_vp for card in cards) <= 69
    assert 131 <= sum(card.inner_vp for card in cards) <= 165


def test_a_card_scores_about_its_cost_when_promoted_and_half_of_it_otherwise():
    for card in MARKET:
        assert 1 <= card.cost <= 8, card.name
        assert abs(card.inner_vp - card.cost) <= 1, card.name
        assert abs(card.deck_vp - card.cost // 2) <= 1, card.name


@every_deck
def test_a_half_deck_has_its_share_of_choices_and_promotions(deck):
    assert 9 <= sum("choose" in kinds(card) for card in copies(deck)) <= 19
    assert 6 <= sum("promote" in kinds(card) for card in copies(deck)) <= 14


def test_every_guile_card_can_place_a_spy_and_no_other_can():
    for card in CARDS:
        assert ("placeSpy" in kinds(card)) == (card.aspect == "guile"), card.name


def test_the_default_pair_neither_gives_junk_nor_forces_discards():
    assert not kinds(*DECKS["garrison"].cards, *DECKS["brood"].cards) & {"giveJunk", "forceDiscard"}


def test_every_kind_of_effect_is_on_some_card():
    # Our optional effects are all of kinds that have `upTo`, which asks one question fewer than `may`.
    assert kinds(*MARKET) == set(e.EFFECT_KINDS) - {"putBack", "may"}
    assert "putBack" in kinds(PACK.junk_card)


def test_every_tally_is_counted_by_some_card():
    assert (values_of(e.Scaled, "per") | values_of(e.If, "have")) - {None} == set(get_args(e.Tally))


@pytest.mark.parametrize(
    ("kind", "key"),
    [
        (e.Pay, "cost"),
        (e.Assassinate, "where"),
        (e.Supplant, "where"),
        (e.Redeploy, "where"),
        (e.Redeploy, "hall"),
        (e.Return, "piece"),
        (e.Return, "whose"),
        (e.GiveJunk, "to"),
        (e.ForceDiscard, "who"),
        (e.Borrow, "zone"),
    ],
)
def test_every_variety_of_an_effect_is_on_some_card(kind, key):
    assert values_of(kind, key) == set(get_args(kind.model_fields[key].annotation))


def test_some_card_promotes_from_each_zone():
    zones = {zone for effect in effects(*MARKET) if effect.do == "promote" for zone in effect.zones}
    assert zones == set(get_args(e.Zone))


def test_the_choir_has_all_three_reactions():
    reactions = {effect.do for card in DECKS["choir"].cards for effect in card.reaction}
    assert reactions == {"draw", "promote", "forceDiscard"}


def test_the_text_fits_a_small_card():
    lengths = {card.name: len(" ".join(card_text(card))) for card in CARDS}
    assert [name for name, length in lengths.items() if length > 150] == []
    assert sum(length < 100 for length in lengths.values()) > 0.8 * len(CARDS)


def test_names_are_short_and_unique_and_name_no_house():
    names = [card.name.casefold() for card in CARDS]
    assert len(set(names)) == len(names)
    for name in names:
        assert len(name) <= 20
        assert not any(house in name for house in ("garnet", "azure", "jade", "amber")), name


def test_the_shipped_pack_reads_without_a_warning():
    assert read_pack(shipped_text().encode()).warnings == []


def test_every_card_and_aspect_has_an_emblem_of_its_own_and_none_is_spare():
    assert sorted([*(card.emblem for card in CARDS), *get_args(e.Aspect)]) == sorted(emblems())
    assert len({path.read_bytes() for path in emblems().values()}) == len(emblems())


def test_a_market_card_has_the_emblem_of_its_name():
    for card in MARKET:
        assert card.emblem == card.name.lower().replace(" ", "-")


def test_an_emblem_is_a_small_file_of_plain_paths():
    for name, file in emblems().items():
        picture = fromstring(file.read_bytes())
        assert file.stat().st_size <= 2560, name
        assert picture.attrib == {"viewBox": "0 0 64 64"}, name
        assert "main" in {path.get("class") for path in picture}, name
        for path in picture:
            assert path.tag == "{http://www.w3.org/2000/svg}path", name
            assert set(path.attrib) == {"class", "d"}, name
            assert path.get("class") in ("main", "dim", "dark"), name
