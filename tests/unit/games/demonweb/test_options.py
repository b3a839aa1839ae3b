import base64
import json

import pytest

import tilehall
from tests.support.demonweb.maps import hexes, layout
from tests.support.demonweb.scenes import PLACES, gain, pack, probe
from tilehall.api import deal
from tilehall.core.game import Files
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.games.demonweb.mapmaker import make_map

DECKS = [deck.id for deck in shipped_pack().half_decks]
LAYOUTS = {f"for-{players}": layout((0, 0, "T"), players=players) for players in (1, 2, 3, 5)}
PACK = pack(probe(gain(power=1)), layouts=LAYOUTS)
ONE_TILE = hexes(("T", 0, 0, 0))


def new(**options):
    return tilehall.new("demonweb", seed=1, **options)


def as_file(text):
    return base64.b64encode(text.encode()).decode()


def test_the_default_is_two_players_on_hexes_with_the_first_two_half_decks():
    assert new().setup.options == {
        "players": 2,
        "map_type": "demonweb",
        "layout": "2-player",
        "experimental": False,
        "half_decks": DECKS[:2],
        "wing": None,
        "gems": True,
        "compensation": True,
        "first": new().to_move,
    }


def test_without_gems_the_map_is_the_same_and_has_none():
    plain, usual = new(gems=False).view(None), new().view(None)
    assert (plain["gems"], plain["troops"], bool(usual["gems"])) == ([], usual["troops"], True)


@pytest.mark.parametrize("wing", ["west", "east"])
def test_three_players_can_choose_the_wing(wing):
    match = new(map_type="static", wing=wing)
    assert (match.seats, match.setup.options["wing"]) == (3, wing)
    assert {name.partition(".")[0] for name in match.view(None)["troops"]} == {"centre", wing}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"first": 2}, "first: there is no seat 2"),
        ({"first": True}, "first"),
        ({"first": "last"}, "first"),
        ({"wing": "west"}, "wing: .* needs map_type static"),
        ({"wing": "west", "map_type": "static", "players": 4}, "wing: only 3 players"),
        ({"wing": "wets", "map_type": "static"}, "did you mean 'west'"),
        ({"position": {}, "position_file": ""}, "only one of position"),
    ],
)
def test_a_bad_choice_of_start_is_refused_with_the_cause(options, cause):
    with pytest.raises(tilehall.BadInput, match=cause):
        new(**options)


def test_options_can_be_text_as_in_a_link():
    match = new(players="3", map_type="static", half_decks=f"{DECKS[3]}, {DECKS[1]}", experimental="false")
    assert (match.seats, match.setup.options["half_decks"]) == (3, [DECKS[3], DECKS[1]])
    assert len(match.view(None)["marketDeck"]) == 74


def test_a_layout_and_the_number_of_players_each_give_the_other():
    assert new(pack=PACK, layout="for-3").seats == 3
    assert new(pack=PACK, players=3).setup.options["layout"] == "for-3"


def test_tiles_with_too_few_starting_sites_are_drawn_again():
    barren = {**pack(places={"Bog": {"points": 1}})["tiles"][0], "id": "U"}
    mixed = pack(tiles=[barren, *PACK["tiles"]], layouts={"either": layout((0, 0, "TU"))})
    for seed in range(8):
        assert "T.Keep" in tilehall.new("demonweb", seed=seed, pack=mixed).view(0)["troops"]
    with pytest.raises(tilehall.BadInput, match="starting site"):
        new(pack={**mixed, "layouts": {"barren": layout((0, 0, "U"))}})


def test_the_static_map_has_only_the_sections_for_its_players():
    centre, one_wing, whole = (set(new(map_type="static", players=n).view(0)["troops"]) for n in (2, 3, 4))
    assert centre < one_wing < whole
    assert new(map_type="static").view(0)["gems"] == []


@pytest.mark.parametrize(("how", "seats"), [({"players": 2}, 2), ({"players": 3, "map_type": "static"}, 3)])
def test_a_saved_map_is_played_as_it_was_made(how, seats):
    saved = make_map(**how, seed=5).to_json()
    match = new(hexes=saved)
    assert (match.seats, match.view(0)["troops"].keys()) == (seats, saved["locations"].keys())


def test_a_pack_by_path_as_json_as_a_file_or_already_read_gives_the_same_game(tmp_path):
    text, path = json.dumps(PACK), tmp_path / "mine.json"
    path.write_text(text)
    ways = [
        {"pack": str(path)},
        {"pack": path},
        {"pack_file": as_file(text)},
        {"pack": read_pack(text.encode()).pack},
    ]
    record = new(pack=PACK).record()
    assert [new(**way).record() for way in ways] == [record] * 4
    path.unlink()
    assert "probe" in tilehall.load(record).display()["cards"]


def test_a_server_opens_no_path():
    class Nothing(Files):
        def picture(self, name):
            raise NotImplementedError

    with pytest.raises(tilehall.BadInput, match="opens no path"):
        deal("demonweb", {"pack": "mine.yaml"}, Nothing())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "players: .* 2"),
        ({"players": 5}, "players: .* 4"),
        ({"players": True}, "players: it should be a number"),
        ({"player": 2}, "did you mean 'players'"),
        ({"map_type": "round"}, "map_type: .*'static'"),
        ({"rotation": "worst"}, "rotation: .*'greedy'"),
        ({"experimental": "perhaps"}, "experimental: "),
        ({"layout": "2-players"}, "did you mean '2-player'"),
        ({"layout": "2-player", "players": 3}, "is for 2 players, not 3"),
        ({"layout": "2-player", "map_type": "static"}, "layout: .*static map"),
        ({"layout": "2-player", "hexes": ONE_TILE}, "layout: .*hexes"),
        ({"hexes": ONE_TILE}, "no tile 'T'"),
        ({"hexes": "all"}, "hexes: it should be a list"),
        ({"half_decks": DECKS[:1]}, "half_decks: .*at least 2"),
        ({"half_decks": DECKS[:3]}, "half_decks: .*at most 2"),
        ({"half_decks": [DECKS[0]] * 2}, "two different ones"),
        ({"half_decks": [DECKS[0], f"{DECKS[1]}s"]}, f"did you mean '{DECKS[1]}'"),
        ({"pack": PACK, "layout": "for-1"}, "seats 2 to 4"),
        ({"pack": PACK, "layout": "for-5"}, "seats 2 to 4"),
        ({"pack": PACK, "players": 4}, "no layout for 4 players"),
        ({"pack": pack(places=dict(list(PLACES.items())[:4])), "hexes": ONE_TILE}, "starting site .* has 1"),
        ({"pack": "absent.yaml"}, "pack 'absent.yaml': no such file"),
        ({"pack": 7}, "pack: this is not a pack"),
        ({"pack": {"tiles": {1, 2}}}, "pack: it should be a path or JSON data"),
        ({"pack": pack(probe(gain()))}, "pack: card Probe, effects"),
        ({"pack": Pack()}, "pack: .*load_pack"),
        ({"pack": PACK, "pack_file": as_file("{}")}, "only one of pack and pack_file"),
        ({"pack_file": "abc"}, "pack_file: "),
        ({"pack_file": as_file("tiels: []")}, "pack: tiels: .*did you mean 'tiles'"),
    ],
)
def test_each_refusal_names_its_cause(options, cause):
    with pytest.raises(tilehall.BadInput, match=cause):
        new(**options)
