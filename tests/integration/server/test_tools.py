import base64
from xml.etree.ElementTree import fromstring

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall.games.demonweb.mapmaker import make_map

PACK = SAMPLES / "pack-1.yaml"


def test_the_map_tool_gives_the_same_map_and_drawing_as_a_script(server):
    reply = server.http.post("/api/tools/demonweb-map", json={"layout": "3-player", "seed": 4}).json()
    result = make_map(layout="3-player", seed=4)
    assert (reply["map"], reply["svg"]) == (result.to_json(), result.svg())
    assert [card["hex"] for card in reply["tiles"]] == reply["map"]["hexes"]


def test_a_pack_is_sent_as_its_bytes(server):
    pack = base64.b64encode(PACK.read_text().encode("utf-16")).decode()
    report = server.http.post("/api/tools/demonweb-check", json={"pack": pack}).json()
    assert (report["faults"], report["layouts"]) == ([], [{"name": "pair", "players": 2, "tiles": 2}])
    assert server.http.post("/api/tools/demonweb-map", json={"pack": pack}).json()["counts"]["links"] == 1


@pytest.mark.parametrize(
    ("tool", "body", "status"),
    [
        ("demonweb-map", b'{"layout": "none"}', 422),
        ("demonweb-map", b'{"pack": "dGllbHM6IFtd"}', 422),
        ("demonweb-map", b'{"pack": "%s"}' % str(PACK).encode(), 422),
        ("demonweb-map", b"[]", 422),
        ("demonweb-map", b" " * (8 * 2**20 + 1), 413),
        ("demonweb", b"{}", 404),
    ],
    ids=["layout", "bad pack", "a path", "no object", "too large", "no tool"],
)
def test_a_bad_request_is_refused_with_a_cause(server, tool, body, status):
    reply = server.http.post(f"/api/tools/{tool}", content=iter([body]))
    assert (reply.status_code, type(reply.json()["detail"])) == (status, str)


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 3, "map_type": "static"}])
def test_a_games_map_is_drawn_at_every_turn_with_a_place_for_each_location(server, options):
    display = tilehall.new("demonweb", 2, **options).display()
    replies = [
        server.http.post("/api/tools/demonweb-drawing", json={**display["drawing"], "turn": turn}).json()
        for turn in range(6)
    ]
    assert all(reply["places"].keys() == display["locations"].keys() for reply in replies)
    assert len({reply["svg"] for reply in replies}) == 6


def test_a_games_map_is_turned_to_suit_the_screen(server):
    def shape(screen):
        request = {**tilehall.new("demonweb", 2).display()["drawing"], "screen": screen}
        svg = server.http.post("/api/tools/demonweb-drawing", json=request).json()["svg"]
        *_, width, height = map(float, fromstring(svg).attrib["viewBox"].split())
        return width / height

    assert shape(0.6) < 1 < shape(1.6)


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("games/skirmish/assets/spearman.svg", "image/svg+xml"),
        ("games/skirmish/assets/metal-blade-shout-131.walk.wav", "audio/wav"),
        ("tiles/atlas.png", "image/png"),
    ],
)
def test_a_games_pictures_and_sounds_are_served(server, path, kind):
    assert server.http.get(f"/api/{path}").headers["content-type"] == kind


@pytest.mark.parametrize(
    "path", ["skirmish/assets/factions.yaml", "skirmish/assets/x.wav", "chess/assets/a.svg"]
)
def test_nothing_else_is_an_asset(server, path):
    assert server.http.get(f"/api/games/{path}").status_code == 404
