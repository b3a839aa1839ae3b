import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import tilehall
from tests.support.browser.unscramble import known_puzzle
from tests.support.pictures import picture_file
from tests.support.tables import RemoteTable

MOVE = "cell:1,1 cw"


def test_a_seat_gets_its_actions_and_a_spectator_none(server):
    table = RemoteTable(server, seats=["me"], cells=20, aspect=1)
    mine, theirs = table.state(), table.state(None)
    assert (mine["version"], mine["toMove"], mine["outcome"], mine["view"]["width"]) == (0, 0, None, 4)
    assert MOVE in mine["actions"]
    assert (theirs["actions"], theirs["view"]) == ([], mine["view"])


def test_each_change_raises_the_version(server):
    table = RemoteTable(server)
    start = table.state()["view"]
    played = table.play(MOVE, clock=1500).json()
    replies = [table.post(route).json() for route in ("undo", "redo", "restart")]
    assert [reply["version"] for reply in (played, *replies)] == [1, 2, 3, 4]
    assert [reply["view"] for reply in replies] == [start, played["view"], start]
    assert [reply["clock"] for reply in replies] == [1500, 1500, 0]


def test_a_refusal_has_its_status_and_changes_nothing(server):
    table, other = RemoteTable(server), RemoteTable(server)
    before = table.play(MOVE).json()
    table.tokens += ["guess", other.tokens[0]]
    refusals = [
        (table.play(MOVE, seat=None), 401),
        (table.play(MOVE, seat=1), 401),
        (table.play(MOVE, seat=2), 401),
        (table.get(seat=1), 401),
        (table.delete(seat=None), 401),
        (table.play(MOVE, version=0), 409),
        (table.play(MOVE, version=2), 409),
        (table.post("undo", version=-1), 409),
        (table.play("cell:0,0 cw"), 422),
        (table.play(None), 422),
        (table.play(MOVE, version="1"), 422),
        (table.post("redo"), 422),
        (server.http.post(f"{table.path}/actions", content=b"{", headers=table.headers()), 422),
        (server.http.get("/api/tables/none"), 404),
    ]
    assert [reply.status_code for reply, _ in refusals] == [status for _, status in refusals]
    assert all(isinstance(reply.json()["detail"], str) for reply, _ in refusals)
    assert table.state() == before


def test_of_many_answers_to_one_version_one_is_played(server):
    table = RemoteTable(server)
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: table.play(MOVE, version=0).status_code, range(8)))
    assert sorted(statuses) == [200] + [409] * 7
    assert table.state()["view"]["moves"] == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"options": {}}, "game: it is missing"),
        ({"game": "unscramble", "options": {"cells": 5}}, "cells: "),
        ({"game": "unscramble", "options": {"seed": 1}}, "seed: there is no such key"),
        ({"game": "unscramble", "options": {"picture": __file__}}, "this server has no picture"),
        ({"game": "unscramble", "options": {"picture": "\ud800"}}, "this server has no picture"),
        ({"game": "unscramble", "seats": ["me", "me"]}, "has 1, not 2"),
        ({"game": "unscramble", "seats": ["bot:easy"]}, "no bot 'easy'"),
        ({"game": "unscramble", "seats": ["you"]}, "not 'you'"),
    ],
)
def test_a_table_that_cannot_be_made_says_why(server, body, cause):
    headers = {"Content-Type": "application/json"}
    reply = server.http.post("/api/tables", content=json.dumps(body), headers=headers)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_a_seat_acts_and_undoes_only_for_itself(server):
    table = RemoteTable(server, "whispers", ["me", "me"])
    assert table.state(1)["actions"] == []
    assert table.play("bid", seat=1).status_code == 403
    assert table.play("pass").json()["canUndo"]
    assert table.post("undo", seat=1).status_code == 403
    table.play("bid", seat=1)
    assert table.post("undo", seat=0).status_code == 403
    assert table.post("undo", seat=1).status_code == 200
    assert table.post("redo", seat=0).status_code == 403
    assert table.post("restart").status_code == 422


def test_an_invited_seat_has_no_token_yet(server):
    assert RemoteTable(server, "whispers", ["me", "invite"]).tokens[1] is None


def test_a_record_waits_for_the_end_and_embeds_the_picture(server):
    picture = server.http.post("/api/pictures", content=picture_file(colour="olive")).json()["id"]
    code, solution = known_puzzle(moves=2)
    table = RemoteTable(server, position=code, picture=picture)
    assert table.get(route="/record").status_code == 403
    for move in solution:
        last = table.play(str(move)).json()
    assert (last["toMove"], last["actions"]) == (None, [])
    assert last["outcome"] == {"winners": [0], "scores": [2], "reason": "solved"}
    assert table.play(MOVE).status_code == 422
    match = tilehall.load(table.get(route="/record").json())
    assert match.is_over
    assert match.attachments == {picture: server.http.get(f"/api/pictures/{picture}").content}


def test_summaries_need_each_tables_token(server):
    first, second, foreign = (RemoteTable(server, picture="reef") for _ in range(3))
    first.play(MOVE)
    held = [{"id": table.id, "token": table.tokens[0]} for table in (second, first)]
    rows = server.http.post(
        "/api/summaries", json={"tables": [*held, {"id": foreign.id, "token": "x"}]}
    ).json()
    assert [(row["id"], row["moves"], row["picture"]) for row in rows] == [
        (first.id, 1, "reef"),
        (second.id, 0, "reef"),
    ]


def test_a_picture_goes_with_the_last_table_that_uses_it(server):
    picture = server.http.post("/api/pictures", content=picture_file(colour="maroon")).json()["id"]
    for table, status in zip(
        [RemoteTable(server, picture=picture) for _ in range(2)], (200, 404), strict=True
    ):
        assert table.delete().status_code == 204
        assert table.get().status_code == 404
        assert server.http.get(f"/api/pictures/{picture}").status_code == status


def test_the_openapi_document_lists_the_routes(server):
    assert "/api/tables/{table_id}/actions" in server.http.get("/openapi.json").json()["paths"]
