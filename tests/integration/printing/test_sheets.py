"""Measures the shipped set in the PDF itself."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from pypdfium2 import raw

from tests.support import pdfs
from tests.support.demonweb.maps import pack_of, tile
from tests.support.paths import SAMPLES
from tilehall.games.demonweb.content.reading import load_pack, shipped_pack
from tilehall.games.demonweb.content.wording import card_text
from tilehall.games.demonweb.mapmaker import make_map
from tilehall.games.demonweb.rules import constants
from tilehall.grid.axial import turned
from tilehall.printing.demonweb.contents import Choice, make_set
from tilehall.printing.demonweb.layouts import ranges_of
from tilehall.printing.demonweb.parts import PARTS

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
RADIUS = 90
PORT, STUB, SPACE, TUNNEL = 6.3, 10.8, 9.9, 12.6
either_paper = pytest.mark.parametrize("paper", PAPERS)


@cache
def whole_set(paper):
    """The pages of each part, by the title in their footers."""
    document = make_set(shipped_pack(), Choice(paper, PARTS))
    assert document.warnings == []
    parts = {}
    for page in pdfs.pages_of(document.pdf):
        title = re.search(r"actual size (\w+)[^·]* · page \d+ of \d+$", pdfs.text_of(page))[1]
        parts.setdefault(title, []).append(page)
    return parts


def cuts_of(page):
    """The gaps between the long cuts, across and down."""
    cuts = [line for line in pdfs.lines_of(page) if abs(line[1] - line[0]) > 51]
    xs = sorted(one.real for one, other in cuts if one.real == other.real)
    ys = sorted(one.imag for one, other in cuts if one.imag == other.imag)
    return [{round(far - near, 2) for near, far in pairwise(places)} for places in (xs, ys)]


def centre_of_hex(page):
    corners = [line[0] for line in pdfs.lines_of(page) if abs(abs(line[1] - line[0]) - RADIUS) < 0.01]
    centre = sum(corners) / 6
    assert [abs(corner - centre) for corner in corners] == pytest.approx([RADIUS] * 6, abs=0.01)
    return centre


@either_paper
def test_every_page_is_that_paper_with_a_scale_bar_clear_margins_and_little_ink(paper):
    for page in (page for pages in whole_set(paper).values() for page in pages):
        size = pdfs.size_of(page)
        assert sorted([size.real, size.imag]) == pytest.approx(PAPERS[paper], abs=0.01)
        assert pytest.approx(50, abs=0.01) in [other - one for one, other in pdfs.lines_of(page)]
        dark = 255 - pdfs.rgb_of(page, 2).astype(int)
        assert dark.sum() == dark[12:-12, 12:-12].sum()
        assert 0.001 < dark.mean() / 255 < 0.12


@either_paper
def test_cards_are_63_by_88_and_there_are_enough_for_four_players(paper):
    pages, pack = whole_set(paper)["Cards"], shipped_pack()
    assert all(cuts_of(page) == [{63}, {88}] for page in pages)
    assert sum(len(pdfs.objects_of(page, "form")) for page in pages) == 40 + 30 + 30 + 4 * 40
    text = pdfs.text_of(*pages)
    assert (text.count("Petitioner"), text.count("Sentry"), text.count("Cobweb")) == (28, 12, 30)
    for deck in pack.half_decks:
        for card in deck.cards:
            kind = f"{card.aspect.capitalize()} · {card.type}"
            face = f"{card.cost} {card.name} {' '.join(card_text(card))} {kind} {deck.title}"
            assert text.count(f"{face} {card.deck_vp} deck VP {card.inner_vp} inner VP") == card.copies


def test_no_junk_is_printed_if_no_card_hands_it_out():
    pack = shipped_pack()
    plain = pack.model_copy(update={"half_decks": pack.half_decks[:1]})
    text = pdfs.text_of(*pdfs.pages_of(make_set(plain, Choice(parts=["basic-cards"])).pdf))
    assert (text.count("Tithe Keeper"), text.count("Cobweb")) == (15, 0)


@either_paper
def test_each_tile_has_all_its_spaces_at_full_size_inside_its_hex(paper):
    for printed, page in zip(shipped_pack().tiles, whole_set(paper)["Tiles"], strict=True):
        sites = [at for at in printed.locations if at.is_site]
        spaces = pdfs.circles_of(page, SPACE)
        assert len(spaces) == sum(site.size for site in sites)
        assert len(pdfs.circles_of(page, TUNNEL)) == len(printed.locations) - len(sites)
        assert all(abs(at - centre_of_hex(page)) < RADIUS - SPACE / 2 for at in spaces)
        text = pdfs.text_of(page)
        assert all(site.title in text and f" {site.points} " in text for site in sites)


@pytest.mark.parametrize("seed", range(4))
def test_printed_tiles_laid_as_a_map_have_its_links_and_a_ring_for_each_stub(seed):
    pack, game_map = shipped_pack(), make_map(layout="4-player", seed=seed, experimental=True).map
    pages = dict(zip(pack.tiles_by_id, whole_set("a4")["Tiles"], strict=True))

    def on_table(diameter):
        return np.array(
            [
                RADIUS * pack.geometry.centre(laid.position.axial)
                + turned(at - centre_of_hex(pages[laid.tile_id]), laid.rotation)
                for laid in game_map.hexes
                for at in pdfs.circles_of(pages[laid.tile_id], diameter)
            ]
        )

    ports, rings = on_table(PORT), on_table(STUB)
    assert ((np.abs(ports - ports[:, None]) < 0.05).sum() - len(ports)) / 2 == game_map.links
    for port in (port for port in game_map.ports if port.stub):
        place = pack.geometry.centre(game_map.hexes[port.slot].position.axial)
        assert np.abs(rings - RADIUS * (place + pack.geometry.port_offset(port.number))).min() < 10


def test_a_tunnel_that_is_a_dead_end_itself_has_no_ring():
    pack = pack_of(tile("T", "N:a S:Keep", "a-Keep"))
    [page] = pdfs.pages_of(make_set(pack, Choice(tiles=["T"])).pdf)
    assert (len(pdfs.circles_of(page, PORT)), len(pdfs.circles_of(page, STUB))) == (2, 1)


@either_paper
def test_a_flat_tile_fits_the_paper_with_its_ports_on_its_sides(paper):
    pack = pack_of(tile("T", "N:a SE:a", "a-Keep"), orientation="flat")
    [page] = pdfs.pages_of(make_set(pack, Choice(paper, tiles=["T"])).pdf)
    ports = [at - centre_of_hex(page) for at in pdfs.circles_of(page, PORT)]
    assert ports == pytest.approx([-77.94j, 67.5 + 38.97j], abs=0.01)
    assert min(at.real for line in pdfs.lines_of(page) for at in line) > 6.35


def test_markers_have_both_faces_and_the_triad_has_its_bonuses():
    text = pdfs.text_of(*whole_set("a4")["Markers"])
    assert "CONTROL The Great Web +1 influence A1 TOTAL CONTROL The Great Web +1 influence +2 VP A1" in text
    assert text.count("TOTAL CONTROL") == 8 + 7
    assert "Total control: 2 trophies, +4 VP, +2 power next turn" in text
    assert "Control: +1 influence Total: +1 influence and +2 VP" in pdfs.text_of(whole_set("a4")["Tiles"][0])


@either_paper
def test_each_house_has_its_own_shape_for_40_troops_and_5_spies(paper):
    [page] = whole_set(paper)["Counters"]
    assert cuts_of(page) == [{11}, {11}]
    # A counter's look is the number of points in each of its paths, which ignores colour.
    looks = Counter(
        tuple(
            (
                raw.FPDFPath_CountSegments(part),
                *np.round(np.subtract(part.get_bounds()[2:], part.get_bounds()[:2])),
            )
            for part in page.get_objects([raw.FPDF_PAGEOBJ_PATH], form=form.raw)
        )
        for form in pdfs.objects_of(page, "form")
    )
    assert list(looks.values())[:10] == [40, 5, 40, 5, 40, 5, 40, 5, 60, 30]


@either_paper
def test_the_posters_pieces_join_into_the_whole_static_map(paper):
    pages = whole_set(paper)["Static"]
    assert len(pages) == 10
    assert all(cuts_of(page) == [{172.44}, {251.1}] for page in pages)
    corners = [min(pdfs.lines_of(page), key=lambda line: -abs(line[1] - line[0]))[0] for page in pages]
    places = []
    for number, (page, corner) in enumerate(zip(pages, corners, strict=True)):
        [form] = pdfs.objects_of(page, "form")
        across, up = form.get_matrix().on_point(0, 0)
        in_piece = complex(across, page.get_height() - up) / pdfs.MM - corner
        places.append(in_piece + complex(172.44 * (number % 5), 251.1 * (number // 5)))
    assert places == pytest.approx([431.1 + 251.1j] * 10, abs=0.01)


@either_paper
def test_the_rules_fit_one_sheet_and_give_the_games_numbers(paper):
    pages = whole_set(paper)["Rules"]
    text = pdfs.text_of(*pages)
    assert len(pages) == 2
    assert "40 troops and 5 spies" in text
    assert "Assassinate, for 3 power" in text
    assert "With 2 players: {} and {} VP".format(*constants.HEAD_STARTS[2]) in text
    assert "*" not in text


def test_layouts_list_their_pools_and_leave_out_those_that_cannot_be_filled():
    text = pdfs.text_of(*whole_set("a4")["Layouts"])
    assert "4 players · 15 tiles · 63 × 72 cm A: A1–A9 B: B1–B6 C: C1–C6 C·2: C7, C8" in text
    assert ranges_of(["A1", "A2", "A3", "A5", "B6", "x", "T01", "T02", "T03"]) == [
        "A1–A3",
        "A5",
        "B6",
        "x",
        "T01–T03",
    ]
    own = load_pack(SAMPLES / "pack-1.yaml")
    mixed = own.model_copy(update={"layouts": {**shipped_pack().layouts, **own.layouts}})
    text = pdfs.text_of(*pdfs.pages_of(make_set(mixed, Choice(parts=["layouts"])).pdf))
    assert (text.count("players"), text.split()[0]) == (1, "pair")


def test_the_same_choice_gives_the_same_file_with_only_embedded_fonts():
    one, other = (make_set(shipped_pack(), Choice(tiles=["A1"])).pdf for _ in range(2))
    assert one == other
    assert one.count(b"/BaseFont") == one.count(b"/FontFile2") == 2
