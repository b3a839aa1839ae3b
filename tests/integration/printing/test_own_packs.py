"""Prints packs with unusual text and pictures."""

import io
import json
from base64 import b64encode

import pytest
from PIL import Image

from tests.support import pdfs
from tests.support.demonweb.maps import layout, pack_of, tile
from tests.support.pictures import picture_file
from tilehall.core.errors import BadInput
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.printing.demonweb.contents import Choice, make_set
from tilehall.printing.pdf import pictures

MARKUP = '<b>x</b> <a href="#y">&amp;</a> *z* ) Tj ( \\ %'


def with_cards(*cards):
    supply = [{"name": f"Mole {number}", "cost": 1, **card} for number, card in enumerate(cards)]
    starters = [{"name": "First", "copies": 5, "effects": [{"do": "gain", "power": 1}]}]
    pack = read_pack(json.dumps({"starterCards": starters, "supplyCards": supply}).encode()).pack
    deck = pack.half_decks[0].model_copy(update={"id": "own", "name": "Own", "cards": pack.supply_cards})
    return pack.model_copy(update={"half_decks": [deck]})


def printed_cards(*cards):
    document = make_set(with_cards(*cards), Choice(half_decks=["own"]))
    [page] = pdfs.pages_of(document.pdf)
    return page, document.warnings


def data_url(file, kind="png"):
    return f"data:image/{kind};base64,{b64encode(file).decode()}"


def test_markup_is_printed_as_it_was_typed():
    marked = tile("T", "N:Keep") | {"region": MARKUP, "about": MARKUP}
    marked["locations"][0] |= {"name": MARKUP, "control": {"influence": 1}}
    tiles = pack_of(marked, **{MARKUP: layout((0, 0, "T"))})
    cards = with_cards({"name": MARKUP, "type": MARKUP, "text": MARKUP})
    pack = tiles.model_copy(update={"name": MARKUP, "half_decks": cards.half_decks})
    pdf = make_set(pack, Choice(parts=["rules", "layouts", "tiles", "half-decks"])).pdf
    pages = pdfs.pages_of(pdf)
    assert [pdfs.text_of(page).count(MARKUP) for page in pages] == [1, 0, 1, 3, 2, 3]
    assert pages[0].pdf.get_metadata_value("Title") == f"Demonweb: {MARKUP}"
    assert [word for word in (b"/Annots", b"/URI", b"/JavaScript", b"/Action") if word in pdf] == []


@pytest.mark.parametrize("word", ["W", "Wide words ", "Ж", "Wwww\n"])
def test_the_longest_texts_are_whole_and_stay_inside_the_cards_frame(word):
    long = (word * 400)[:400].strip()
    name, text = long[:80].strip(), long[:50].strip() if "\n" in word else long
    page, warnings = printed_cards({"name": name, "type": long, "text": text, "cost": 99, "deckVp": -20})
    on_card = [letter for letter in pdfs.letters_of(page) if letter[1].imag < 280]
    assert "".join(f"99 {name} {text} {long}".split()) in "".join(letter for letter, _, _ in on_card)
    assert all(start.real > 13.5 and end.real < 70.5 for _, start, end in on_card)
    assert all(start.imag > 16 and end.imag < 98 for _, start, end in on_card)
    assert warnings == []


def test_other_alphabets_print_and_what_is_missing_is_named():
    page, warnings = printed_cards({"name": "Крот Ωμέγα", "text": "Vie\u0323\u0302t\u200b\x07 ★ 蜘蛛 א"})
    assert "Крот Ωμέγα Việt ★ \ufffd\ufffd \ufffd" in pdfs.text_of(page)
    assert warnings == [
        "these characters cannot be printed, and appear as \ufffd: 蜘 (U+8718), 蛛 (U+86DB), א (U+05D0)"
    ]


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_picture_keeps_its_shape_and_colour_and_is_stored_once(kind):
    picture = data_url(picture_file((2000, 1000), (200, 30, 30), kind), kind)
    pack = with_cards({"picture": picture, "copies": 2}, {"picture": picture})
    pdf = make_set(pack, Choice(half_decks=["own"])).pdf
    [page] = pdfs.pages_of(pdf)
    assert [image.get_px_size() for image in pdfs.objects_of(page, "image")] == [(650, 325)] * 3
    assert pdf.count(b"/Subtype /Image") == 1
    is_red = (abs(pdfs.rgb_of(page, 1).astype(int) - (200, 30, 30)) < 6).all(axis=2)
    assert is_red.sum() == pytest.approx(3 * 50 * 25, rel=0.1)


@pytest.mark.parametrize(("mode", "colour", "shade"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x8000, 128)])
def test_transparency_prints_as_paper_and_deep_grey_as_grey(mode, colour, shade):
    Image.new(mode, (50, 32), colour).save(file := io.BytesIO(), "PNG")
    page, _ = printed_cards({"picture": data_url(file.getvalue())})
    assert pdfs.rgb_of(page, 1)[44, 42] == pytest.approx([shade] * 3, abs=2)


def test_a_picture_is_upright():
    image = Image.new("RGB", (32, 50), "white")
    image.paste("black", (0, 0, 16, 50))
    (exif := Image.Exif())[0x0112] = 6
    image.save(file := io.BytesIO(), "JPEG", exif=exif)
    page, _ = printed_cards({"picture": data_url(file.getvalue(), "jpeg")})
    assert pdfs.rgb_of(page, 1)[[35, 55], 42, 0] == pytest.approx([0, 255], abs=4)


def test_a_damaged_picture_gives_way_to_the_emblem_with_a_warning():
    page, warnings = printed_cards({"picture": data_url(picture_file()[:90])})
    assert warnings == [
        "card 'Mole 0' shows its emblem instead of its picture: the PNG file is cut short or damaged"
    ]
    assert (pdfs.rgb_of(page, 2) == pdfs.rgb_of(printed_cards({})[0], 2)).all()


def test_pictures_past_the_documents_limit_give_way_to_emblems(monkeypatch):
    monkeypatch.setattr(pictures, "MAX_TOTAL_PIXELS", 2_000_000)
    files = (picture_file((1000, 1000), colour) for colour in ("red", "green", "blue"))
    page, warnings = printed_cards(*({"picture": data_url(file)} for file in files))
    assert len(pdfs.objects_of(page, "image")) == 2
    assert warnings == [
        "card 'Mole 2' shows its emblem instead of its picture: the pictures together are over 2 megapixels"
    ]


def test_a_crowded_tile_is_printed_with_a_warning():
    crowded = tile("T", "N:A S:B", "A-B B-C C-D D-E E-F")
    for location in crowded["locations"]:
        location["size"] = 20
    [warning] = make_set(pack_of(crowded), Choice(tiles=["T"])).warnings
    assert warning.startswith("tile 'T' is crowded, so its troop spaces are only ")


def test_too_many_pages_are_refused_before_any_is_drawn():
    deck = shipped_pack().half_decks[0]
    large = deck.model_copy(update={"cards": [deck.cards[0].model_copy(update={"copies": 60})] * 80})
    pack, drawn = shipped_pack().model_copy(update={"half_decks": [large] * 2}), []
    with pytest.raises(BadInput, match="1,067 pages, and the limit is 1,000"):
        make_set(pack, Choice(parts=["half-decks"]), progress=drawn.append)
    assert drawn == []
