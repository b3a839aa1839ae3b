import json
import textwrap

import pytest

import tilehall
from tests.support.demonweb.card_pictures import UNDECODABLE, padded, picture, picture_bytes, url_of
from tests.support.demonweb.scenes import gain, probe
from tilehall.content.report import BadContent
from tilehall.core.errors import BadInput
from tilehall.games.demonweb.content.reading import read_pack
from tilehall.games.demonweb.presentation.display import face_of


def pack_with(**keys):
    return {"starterCards": [probe(gain(power=1), copies=10, **keys)]}


def face_with(**keys):
    return face_of(read_pack(json.dumps(pack_with(**keys)).encode()).pack.starter_cards[0], for_sale=False)


def test_own_text_replaces_the_generated_text_line_by_line():
    assert face_with(text=" <b>Dig</b>\r\n\n  deep & wide ")["text"] == ["<b>Dig</b>", "deep & wide"]
    assert face_with(text=" \n")["text"] == face_with()["text"] != []
    assert face_with()["picture"] is None


@pytest.mark.parametrize(
    "url", [*map(picture, ("png", "jpeg", "webp")), padded(200 * 1024), UNDECODABLE], ids=len
)
def test_a_picture_reaches_the_face_even_if_it_was_wrapped(url):
    start, encoded = url.split(",")
    assert face_with(picture=f"{start},\n{textwrap.fill(encoded)}\n")["picture"] == url


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("text", "x" * 401, "at most 400 characters"),
        ("text", "x\n" * 11, "11 lines; the limit is 10"),
        ("picture", "https://pictures.example/mole.png", "not a file or address"),
        ("picture", "mole.png", "not a file or address"),
        ("picture", url_of(b"<svg/>", "svg+xml"), "not SVG"),
        ("picture", url_of(b"<svg/>"), "its data is not a PNG"),
        ("picture", url_of(picture_bytes("jpeg")), "its data is image/jpeg"),
        ("picture", "data:image/png,abc", "in base 64"),
        ("picture", picture() + '"onload="é', "base 64 does not use"),
        ("picture", padded(200 * 1024 + 1), "201 kB; the limit is 200 kB"),
        ("picture", picture(size=(4097, 2)), "4097 by 2 pixels"),
        ("picture", picture("jpeg", size=(2, 4097), progressive=True), "2 by 4097 pixels"),
        ("picture", picture("webp", size=(4097, 2)), "4097 by 2 pixels"),
        ("picture", picture("webp", size=(4097, 2), lossless=True), "4097 by 2 pixels"),
        ("picture", picture("webp", size=(2, 4097), mode="RGBA"), "2 by 4097 pixels"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_face_is_refused_by_card_field_and_cause(field, value, cause):
    with pytest.raises(BadContent) as refusal:
        face_with(**{field: value})
    [fault] = refusal.value.faults
    assert (fault.part_name, fault.field) == ("Probe", field)
    assert cause in fault.cause
    assert len(fault.cause) < 200


def test_aliases_cannot_take_the_pictures_over_the_packs_limit():
    first = f'{{name: First, cost: 1, picture: &art "{padded(200_000)}"}}'
    others = ", ".join(f"{{name: C{n}, cost: 1, picture: *art}}" for n in range(30))
    with pytest.raises(BadContent, match=r"card C18, picture: .* limit of 5 MB"):
        read_pack(f"halfDecks: [{{id: a, cards: [{first}]}}, {{id: b, cards: [{others}]}}]".encode())


def test_a_record_holds_a_picture_once_and_checks_it_again():
    url = picture()
    match = tilehall.new("demonweb", 1, map_type="static", pack=pack_with(text="Dig.", picture=url))
    for _ in range(12):
        match.play(match.legal_actions()[0])
    record = json.dumps(match.record())
    assert record.count(url) == 1
    assert url not in json.dumps(match.view(0))
    face = tilehall.load(json.loads(record)).display()["cards"]["probe"]
    assert (face["text"], face["picture"]) == (["Dig."], url)
    with pytest.raises(BadInput, match="not a file or address"):
        tilehall.load(json.loads(record.replace(url, "https://pictures.example/a.png")))
