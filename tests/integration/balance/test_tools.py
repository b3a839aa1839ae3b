import json
import subprocess
import sys

import pytest

from tests.support.balance import encoded, twins_pack
from tilehall import BadInput
from tilehall.balance.tools import choices_tool, play_tool, report_tool
from tilehall.games.demonweb.content.reading import shipped_pack

QUICK = {"bot": "easy", "seed": 1, "layout": "2-player-compact"}


def tallies_of(request, games):
    tallies = []
    while len(tallies) < games:
        tallies += play_tool({**request, "numbers": list(range(len(tallies), games))})["tallies"]
    return json.loads(json.dumps(tallies))


def report_of(pack, games, settings=QUICK, game="demonweb", **more):
    request = {"game": game, "pack": pack and encoded(pack), "settings": settings}
    return report_tool({**request, "tallies": tallies_of(request, games), **more})


def test_a_card_made_twice_as_strong_comes_out_on_top():
    pack = twins_pack()
    pack["halfDecks"][1]["cards"][2]["effects"] *= 2
    report = report_of(pack, 48, highlight=["voles 2"])
    best, *others = sorted(report["figures"]["cards"], key=lambda card: -card["effect"])
    assert (best["name"], best["interval"][0] > 0) == ("voles 2", True)
    assert best["taken"] > max(card["taken"] for card in others)
    first, *rest = report["charts"][0]["rows"]
    assert (first["name"], first["yours"], first["mark"]["side"]) == ("voles 2", True, "above")
    assert not any(row["yours"] for row in rest)


def test_the_figures_add_up_with_three_half_decks_and_cards_of_one_name():
    pack = twins_pack()
    pack["halfDecks"].append({**pack["halfDecks"][0], "id": "shrews"})
    figures = report_of(pack, 4, {"bot": "easy", "halfDecks": ["all"], "players": 3})["figures"]
    assert sum(seat["wins"] for seat in figures["seats"]) == pytest.approx(1)
    assert sum(card["given"] for card in figures["cards"]) == 3 * 3 * 6
    assert all(deck["given"] for deck in figures["halfDecks"])
    assert sum(tile["games"] for tile in figures["tiles"]) == 4 * 10
    assert sum(tile["starts"]["games"] for tile in figures["tiles"]) == 4 * 3


def test_a_seat_is_nearest_to_the_tile_that_it_starts_on_at_the_far_end_of_a_map():
    request = {"game": "demonweb", "pack": encoded(twins_pack()), "settings": {"bot": "easy"}}
    for tally in tallies_of(request, 3):
        assert {tile for seat in tally["seats"] for tile in seat["nearest"]} == set(tally["tiles"])
        assert len({seat["start"] for seat in tally["seats"]}) == 2
        assert all(seat["start"] in seat["nearest"] for seat in tally["seats"])


def test_seats_can_be_measured_alone_and_on_the_static_map():
    report = report_of(twins_pack(), 2, {"bot": "easy", "seatsOnly": True, "mapType": "static", "players": 4})
    assert [(it["title"], len(it["rows"])) for it in report["charts"]] == [("Seats", 4)]
    assert (report["figures"]["seats"][0]["games"], len(report["figures"]["tiles"])) == (2, 3)


def test_trials_give_each_card_equally_often():
    request = {"game": "demonweb", "pack": encoded(twins_pack()), "settings": QUICK}
    tallies = tallies_of(request, 12)
    cards = report_tool({**request, "tallies": tallies})["figures"]["cards"]
    assert [card["given"] for card in cards] == [12] * 9


def test_what_the_user_made_is_chosen_and_each_map_gets_one_of_their_tiles():
    deck = shipped_pack().half_decks[3]
    choices = choices_tool({"game": "demonweb", "highlight": [deck.cards[0].name, "C7", "X1"]})
    assert [it["id"] for it in choices["decks"] if it["chosen"]] == ["garrison", deck.id]
    chosen = choices["maps"][choices["chosenMap"]]
    assert (chosen["name"], chosen["tiles"]) == ("4-player", ["C7", "X1"])

    settings = {**QUICK, "experimental": True, "tiles": ["A7", "X1"]}
    tallies = tallies_of({"game": "demonweb", "pack": encoded(twins_pack()), "settings": settings}, 4)
    assert all(tile in tally["tiles"] for tile, tally in zip(["A7", "A7", "X1", "A7"], tallies, strict=True))


def test_a_tile_that_no_layout_can_draw_is_named():
    tiles = shipped_pack().model_dump(mode="json", exclude_defaults=True)["tiles"]
    pack = encoded({"tiles": [*tiles, {**tiles[0], "id": "Mine"}]})
    assert choices_tool({"game": "demonweb", "pack": pack, "highlight": ["Mine"]})["unplaced"] == ["Mine"]


def test_skirmish_offers_the_starters_and_the_users_decks_and_charts_them():
    decks = choices_tool({"game": "skirmish", "highlight": ["frost-walls"]})["decks"]
    chosen = [deck["id"] for deck in decks if deck["chosen"]]
    assert (len(chosen), "frost-walls" in chosen) == (7, True)
    charts = report_of(None, 2, {"bot": "easy", "decks": chosen}, "skirmish", highlight=["frost-walls"])[
        "charts"
    ]
    assert [chart["title"] for chart in charts] == ["Cards", "Decks", "Factions", "Tiles", "Seats"]
    assert sum(row["yours"] for row in charts[1]["rows"]) == 1


def test_a_packs_names_are_text_in_the_page():
    pack = twins_pack()
    pack["halfDecks"][0]["name"] = pack["halfDecks"][0]["cards"][0]["name"] = "<script>"
    page = report_of(pack, 1, page=True)["page"]
    assert ("&lt;script&gt;" in page, "<script>" in page) == (True, False)


def test_tallies_from_other_settings_are_refused():
    tallies = tallies_of({"game": "demonweb", "pack": encoded(twins_pack()), "settings": QUICK}, 1)
    with pytest.raises(BadInput, match=r"tallies\[0\]: it is from another pack or other settings"):
        report_tool({"game": "demonweb", "settings": {"players": 3}, "tallies": tallies})


def test_the_tools_need_no_processes():
    code = "import sys, tilehall.balance.tools; print({'pebble', 'psutil', 'PIL'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip()
        == b"set()"
    )
