import json

import pytest

import tilehall
from tests.support.blunders import MISSED_WIN, missed_win, wasted_turn
from tests.support.paths import SAMPLES
from tests.support.tables import RemoteTable, edited
from tilehall.review import review
from tilehall.review.reviewing import costliest


def test_a_review_and_a_branch_wait_for_the_end_and_are_for_players(server):
    def statuses(seat):
        return table.get(seat, "/review").status_code, table.ask("POST", "branches?step=0", seat).status_code

    table = RemoteTable(server, "skirmish", position=MISSED_WIN)
    table.play("end")
    assert statuses(0) == (403, 403)
    assert not table.get(0, "/replay").json()["reviewable"]
    table.play("attack 2,2 1,2", 1)
    assert [statuses(1), statuses(None)] == [(200, 201), (401, 401)]
    assert [table.get(seat, "/replay").json()["reviewable"] for seat in (0, None)] == [True, False]
    [point] = table.get(0, "/review").json()["turningPoints"]
    assert point["state"]["view"]["hand"] == ["moonbeam"]
    assert [edited(point["state"], frame) for frame in point["line"]][-1]["outcome"]["winners"] == [0]


def test_the_parts_of_a_review_add_up_to_the_whole(server):
    match, part, chances, points = wasted_turn(rounds=3)[0], {"done": 0, "turns": 1}, [], []
    while part["done"] < part["turns"]:
        part = server.http.post(f"/api/reviews?start={part['done']}", json=match.record()).json()
        chances += part["chances"]
        points += [{key: it[key] for key in it.keys() - {"state", "line"}} for it in part["turningPoints"]]
    assert {"chances": chances, "turningPoints": costliest(points)} == review(match)


@pytest.mark.parametrize("options", [{}, {"map_type": "static", "players": 3}, {"gems": False}])
def test_a_branch_of_a_file_plays_on_against_bots_and_has_a_record_of_its_own(server, options):
    match = tilehall.new("demonweb", seed=1, first=0, **options)
    match.play(match.legal_actions()[0])
    made = server.http.post(
        "/api/branches?step=1", json={**match.record(), "players": ["Bot: easy", "Bot: hard"]}
    ).json()
    path, headers = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['tokens'][1]}"}
    state = server.http.get(path, headers=headers).json()
    assert state["view"] == match.view(1)
    assert [seat["kind"] for seat in state["seats"]] == ["bot:easy", "me", "bot:easy"][: match.seats]
    if match.seats == 2:
        server.http.post(f"{path}/resign", headers=headers)
        assert (
            tilehall.load(server.http.get(f"{path}/record", headers=headers).json()).start.view(1)
            == state["view"]
        )


def with_a_changed_site():
    record = tilehall.new("demonweb", seed=1).record()
    next(it for it in record["content"]["map"]["locations"].values() if it["points"])["points"] += 1
    return record


@pytest.mark.parametrize(
    ("record", "query", "cause"),
    [
        (lambda: missed_win().record(), "step=2", "over by then"),
        (lambda: missed_win().record(), "step=3", "from 0 to 2"),
        (lambda: missed_win().record(), "step=0&level=export", "did you mean 'expert'"),
        (lambda: json.loads((SAMPLES / "record-1.json").read_text()), "step=0", "no bot to play against"),
        (lambda: {**missed_win().record(), "title": "long" * 99}, "step=0", "too long"),
        (lambda: {**missed_win().record(), "pictures": ["harbour"]}, "step=0", "can have none"),
        (
            lambda: {**tilehall.new("demonweb").record(), "options": {"first": "z"}},
            "step=0",
            "one of the seats",
        ),
        (with_a_changed_site, "step=0", "not the one that its tiles make"),
    ],
)
def test_a_branch_is_refused_with_the_cause(server, record, query, cause):
    reply = server.http.post(f"/api/branches?{query}", json=record())
    assert reply.status_code == 422
    assert cause in reply.text
