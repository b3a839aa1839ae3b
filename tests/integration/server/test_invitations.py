from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.tables import RemoteTable
from tests.support.waiting import until


@pytest.fixture
def table(server):
    return RemoteTable(server, "whispers", ["me", "invite"])


def test_an_invitation_can_be_looked_at_and_is_claimed_once(table):
    assert (table.invites[0], table.players("open")) == (None, [False, True])
    look = table.ask("POST", "invitation", None, invite=table.invites[1]).json()
    assert (look["game"], look["seat"], look["moving"]) == ("whispers", 1, False)
    assert table.claim(1, name="Ada").json()["seat"] == table.state(1)["seat"] == 1
    assert (table.players("open"), table.players("name")) == ([False, False], [None, "Ada"])
    again = table.claim(1, name="Eve")
    assert (again.status_code, table.players("name")) == (404, [None, "Ada"])
    assert "used or replaced" in again.json()["detail"]


def test_of_many_claims_one_wins(table):
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda n: table.claim(1, name=f"Guest {n}"), range(8)))
    statuses = [reply.status_code for reply in replies]
    assert sorted(statuses) == [200] + [404] * 7
    assert table.players("name")[1] == f"Guest {statuses.index(200)}"


def test_a_claim_whose_reply_was_lost_can_be_repeated_by_its_maker_alone(table):
    first = table.claim(1, retry="a secret of my own").json()
    assert table.claim(1, retry="a secret of my own").json() == first
    assert table.claim(1, retry="somebody else's secret").status_code == 404


def test_an_invitation_is_no_token_and_a_token_no_invitation(table):
    assert table.claim(1, invite=table.tokens[0]).status_code == 404
    table.tokens[1] = table.invites[1]
    assert table.get(1).status_code == 401


def test_a_fresh_invitation_replaces_the_old(table):
    fresh = table.ask("POST", "seats/1/invite").json()["invite"]
    assert table.claim(1).status_code == 404
    assert table.claim(1, invite=fresh).status_code == 200


def test_nobody_makes_an_invitation_to_a_seat_that_is_not_theirs_to_give(server):
    table = RemoteTable(server, "demonweb", ["me", "invite", "bot:easy"], players=3)
    assert table.ask("POST", "seats/1/invite", None).status_code == 401
    table.claim(1)
    statuses = [table.ask("POST", f"seats/{seat}/invite").status_code for seat in (1, 2, 3, -1)]
    assert statuses == [403, 403, 404, 404]


def test_a_seat_moves_to_another_device_when_the_link_is_used(table):
    table.ask("PUT", "name", name="Ada")
    code = table.ask("POST", "seats/0/invite").json()["invite"]
    assert table.ask("POST", "invitation", None, invite=code).json()["moving"]
    with table.socket(0) as old_device:
        assert old_device.ask(type="play", version=0, action="bid")["type"] == "update"
        table.claim(0, invite=code)
        assert old_device.next()["status"] == 401
    assert table.play("bid").status_code == 200
    assert table.players("name")[0] == "Ada"


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("  Ada\n Lovelace\t", "Ada Lovelace"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAda\x00\x1b", "Ada"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("<b>'); DROP", "<b>'); DROP"),
        ("\u200b ", None),
        ("x" * 25, None),
    ],
)
def test_a_name_is_tidied_or_refused(table, given, kept):
    assert table.ask("PUT", "name", name=given).status_code == (200 if kept else 422)
    assert table.players("name")[0] == kept


def test_the_maker_names_their_first_seat(server):
    made = server.http.post("/api/tables", json={"game": "whispers", "seats": ["invite", "me"], "name": "Bo"})
    company = server.http.get(f"/api/tables/{made.json()['id']}/company").json()
    assert [player["name"] for player in company["players"]] == [None, "Bo"]


def test_a_socket_is_told_who_comes_and_goes(table):
    def company(holds):
        return host.next_where(lambda news: holds(news["company"]))

    with table.socket(0) as host:
        table.claim(1, name="Ada")
        company(lambda now: now["players"][1]["name"] == "Ada")
        with table.socket(1), table.socket(None):
            company(lambda now: now["players"][1]["connected"] and now["spectators"] == 1)
        company(lambda now: not now["players"][1]["connected"] and not now["spectators"])
    until(lambda: table.players("connected") == [False, False])


def test_a_shared_screen_learns_its_seats_and_is_present_at_each(server):
    table = RemoteTable(server, "whispers")
    with table.socket(0, {"others": ["stale", table.tokens[1]]}) as socket:
        assert socket.first["others"] == [None, 1]
        assert table.players("connected") == [True, True]


def test_a_seat_learns_that_its_move_landed_although_others_have_moved_since(server):
    table = RemoteTable(server, "whispers")
    for seat in (0, 1):
        with table.socket(seat) as socket:
            socket.ask(type="play", version=seat, action="pass", request=f"by {seat}")
    with table.socket(0) as socket:
        assert socket.first["lastRequest"] == "by 0"


def test_a_summary_says_whose_turn_it_is_and_who_else_is_there(server, table):
    def summary(seat):
        held = [{"id": table.id, "token": table.tokens[seat]}]
        [row] = server.http.post("/api/summaries", json={"tables": held}).json()
        return row["yourTurn"], row["others"], row["openSeats"]

    assert summary(0) == (True, [], 1)
    table.claim(1, name="Ada")
    table.play("pass")
    assert (summary(0), summary(1)) == ((False, ["Ada"], 0), (True, ["A guest"], 0))


def test_a_seat_given_to_a_bot_cannot_be_invited_to(server):
    table = RemoteTable(server, "skirmish", ["me", "invite"])
    assert table.ask("PUT", "seats/1/bot").json()["players"][1]["standIn"]
    assert table.ask("POST", "seats/1/invite").status_code == 403


def test_moving_a_seat_moves_it_at_the_rematch_too(server):
    table = RemoteTable(server, "whispers")
    table.ask("POST", "resign")
    rematch, old = f"/api/tables/{table.ask('POST', 'rematch').json()['id']}", table.headers()
    table.claim(0, invite=table.ask("POST", "seats/0/invite").json()["invite"])
    assert [server.http.get(rematch, headers=key).status_code for key in (old, table.headers())] == [401, 200]


def test_a_guest_can_delete_only_a_table_that_has_no_maker(server):
    for first, status in (("me", 403), ("invite", 204)):
        table = RemoteTable(server, "whispers", [first, "invite"])
        table.claim(1)
        assert table.delete(1).status_code == status


def test_an_invitation_is_cancelled_only_by_those_who_could_make_it(table):
    assert table.ask("DELETE", "seats/1/invite").status_code == 200
    assert table.claim(1).status_code == 404
    table.invites[1] = table.ask("POST", "seats/1/invite").json()["invite"]
    assert table.claim(1).status_code == 200
    moving = table.ask("POST", "seats/1/invite", 1).json()["invite"]
    assert table.ask("DELETE", "seats/1/invite", 0).status_code == 403
    assert table.ask("POST", "invitation", None, invite=moving).status_code == 200
    assert table.ask("DELETE", "seats/1/invite", 1).status_code == 200
    assert table.ask("POST", "invitation", None, invite=moving).status_code == 404
    assert table.state(1)["seat"] == 1
