"""A new match's content is put together from cached parts, and is never read back."""

import json

import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.reading import shipped_pack

OPTIONS = [
    {},
    {"players": 4, "experimental": True, "gems": False},
    {"players": 3, "map_type": "static"},
    random_pack_options(Rng(1)),
]


def spoil(data):
    for part in list(data.values() if isinstance(data, dict) else data):
        if isinstance(part, dict | list):
            spoil(part)
    data.clear()


@pytest.mark.parametrize("options", OPTIONS)
def test_a_new_match_plays_like_one_read_from_its_record(options):
    match, rng = tilehall.new("demonweb", seed=2, **options), Rng(2)
    loaded = tilehall.load(json.loads(json.dumps(match.record())))
    assert loaded.start.position.content is not match.start.position.content
    for _ in range(250):
        assert loaded.legal_actions() == match.legal_actions()
        if not match.is_over:
            assert match.play(action := rng.choice(match.legal_actions())) == loaded.play(action)
    assert loaded.view(0) == match.view(0)


@pytest.mark.parametrize("options", OPTIONS[:3])
def test_changing_one_matchs_content_harms_no_other(options):
    first = tilehall.new("demonweb", seed=2, **options)
    expected = json.dumps(first.record())
    spoil(first.setup.content)
    assert json.dumps(tilehall.new("demonweb", seed=2, **options).record()) == expected


def test_a_changed_copy_of_a_pack_gets_content_of_its_own():
    tilehall.new("demonweb", seed=2)
    junk = shipped_pack().junk_card.model_copy(update={"name": "Lint"})
    match = tilehall.new("demonweb", seed=2, pack=shipped_pack().model_copy(update={"junk_card": junk}))
    assert match.setup.content["cards"]["junkCard"]["name"] == "Lint"
    assert match.start.position.content.catalogue.junk == "lint"
