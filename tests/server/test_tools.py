import base64

import pytest

from tests.support.commands import SAMPLES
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
