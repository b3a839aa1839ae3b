"""Everything on the board can be read, whatever a pack calls it."""

from tests.unit.desktop.fake_window import staged_window
from tilehall.desktop.drawing.card_faces import even_face, explanation_face, large_face, small_face
from tilehall.desktop.drawing.fonts import width_of
from tilehall.desktop.drawing.pictures import Text, paint
from tilehall.desktop.layout import LARGE_CARD, relic_box
from tilehall.games.skirmish.presentation.readings import Explanation


def texts_of(face):
    return [part for part in face.parts if isinstance(part, Text)]


def test_a_unit_explains_its_keywords_its_status_and_its_tile():
    local = staged_window(hand=["freeze"], east={(5, 2): "guard"}, rot=[((5, 2), 0)]).local
    local.play("play freeze 5,2")
    names = [it.name for it in local.reader.unit(local.duel, (5, 2)).explanations]
    assert names == ["Stunned", "Provoke", "Shield", "Armour 1", "West’s rot"]


def test_a_relic_is_read_with_its_charges_and_on_its_general():
    window = staged_window(relics=[{"card": "sword", "charges": 2}])
    local = window.local
    window.move(relic_box(0, 0).centre)
    assert window.pointer.relic == (0, 0)
    assert local.reader.relic(local.duel.sides[0].relics[0]).kind == "Relic · 2 charges left"
    assert "Sword" in [it.name for it in local.reader.unit(local.duel, (0, 2)).explanations]


def test_long_names_and_texts_stay_inside_their_cards_and_the_large_card_has_every_word():
    text = "When another friendly minion dies: deal 1 damage to all enemy minions. " * 20
    card = staged_window().local.reader.card("giant")._replace(name="Щ" * 40, kind="W" * 60, text=text)
    even, large = even_face(card, 0, ""), large_face(card, 0)
    assert (even.width, even.height) == LARGE_CARD
    assert text.strip() in " ".join(line.text for line in texts_of(large))
    explanation = explanation_face(Explanation("relic", card.name, text))
    for face in even, large, explanation, small_face(card, 0, "#ffffff", 1):
        assert paint(face, 1).any()
        for line in texts_of(face):
            width = width_of(line.text, line.size, line.weight)
            assert 0 <= line.x - line.align * width <= face.width - width
            assert line.y + line.size / 2 <= face.height
