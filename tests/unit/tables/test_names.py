import pytest

from tilehall.tables.names import clean_name


@pytest.mark.parametrize(
    "name", ["\u200b\u2060", "\u3164", "\uffa0 \u115f", "\u2800", "\ufe0f", "\u034f\u200d\u034f"], ids=ascii
)
def test_a_name_that_shows_as_nothing_is_refused_like_an_empty_one(name):
    with pytest.raises(ValueError, match="it should not be empty"):
        clean_name(name)


@pytest.mark.parametrize("name", ["👩\u200d🔧", "❤\ufe0f", "हिंदी", "한", "⠁"], ids=ascii)
def test_a_name_that_needs_unseen_characters_keeps_them(name):
    assert clean_name(name) == name
