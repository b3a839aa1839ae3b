"""Players, their cookies and their devices, on both databases."""

import re
from contextlib import suppress

import pytest
from websockets import ConnectionClosed, InvalidStatus

from tests.support.commands import complaint, printed
from tests.support.pictures import picture_file
from tests.support.players import Device, told_of
from tests.support.servers.stored_log import everything, rows
from tests.support.serving import serving
from tests.support.tables import RemoteTable


def test_the_cookie_is_long_lived_hidden_from_scripts_and_stored_only_as_a_hash(either):
    assert either.http.get("/api/me").json() == {"player": None}
    ann = Device(either, "Ann")
    code, renewed = ann.link(), ann.ask("GET", "me").headers["Set-Cookie"]
    assert renewed.startswith(ann.cookie)
    assert renewed.split("; ")[1:] == ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=strict"]
    stored = repr(everything(either.database)) + either.log.read_text()
    assert ann.me["id"] in stored
    assert not [secret for secret in (ann.cookie.partition("=")[2], code) if secret in stored]


@pytest.mark.parametrize("sign", [{"X-Forwarded-Proto": "https"}, {"Referer": "https://hall.example/"}])
def test_over_tls_the_cookie_is_secure(either, sign):
    assert "; Secure" in Device(either).http.get(f"{either.url}/api/me", headers=sign).headers["Set-Cookie"]


def test_two_halls_on_one_host_keep_their_players_apart(either, server):
    ann = Device(either, "Ann")
    table, ann.server = ann.make()["id"], server
    assert ann.me is None
    ann.ask("POST", "me", device="Again")
    assert (len(ann.http.cookies), ann.ids()) == (2, [])
    ann.server = either
    assert ann.ids() == [table]


def test_a_restored_copy_on_the_same_host_does_not_replace_the_real_halls_cookie(
    own_server, tmp_path_factory
):
    folder = tmp_path_factory.mktemp("copy")
    printed("backup", folder / "hall.db", "--database", own_server.database)
    ann = Device(own_server, "Ann")
    with serving(folder) as ann.server:
        assert ann.ask("POST", "me", device="Again").json()["player"]["name"] is None
    ann.server = own_server
    assert ann.me["name"] == "Ann"


def test_the_cookie_plays_a_seat_only_when_asked_to_and_tokens_still_do(either):
    ann = Device(either)
    made = ann.make("whispers", ["me", "me"])
    path = f"tables/{made['id']}"
    assert [ann.get(path, seat)["seat"] for seat in (None, "any", 0, 1)] == [None, 0, 0, 1]
    assert ann.ask("POST", f"{path}/resign").status_code == 401
    bearer = {"Authorization": f"Bearer {made['tokens'][1]}"}
    assert either.http.get(f"/api/{path}", headers=bearer).json()["seat"] == 1
    with ann.socket(made["id"], 1) as second, ann.socket(made["id"], None) as watching:
        assert (second.first["state"]["seat"], second.first["others"]) == (1, [0])
        assert watching.first["state"]["seat"] is None


def test_no_player_lists_or_takes_anothers_tables_items_or_devices(either):
    ann, bo, eve = (Device(either, name) for name in ("Ann", "Bo", "Eve"))
    table, own = ann.meet(bo), ann.make("unscramble")["id"]
    eve.meet(ann)
    ann.store(deck=1)
    for stranger, target in ((eve, table), (bo, own)):
        assert stranger.get(f"tables/{target}", "any")["seat"] is None
        assert stranger.ask("GET", f"tables/{target}", 0).status_code == 401
        assert stranger.ask("GET", f"me/tables/{target}").status_code == 404
        assert stranger.ask("DELETE", f"tables/{target}", "any").status_code == 401
        for route in ("resign", "leave", "accept", "withdraw", "rematch", "seats/0/invite"):
            assert stranger.at(target, route).status_code == 401
        guesses = [{"id": target, "token": token} for token in ("", ann.me["id"])]
        assert stranger.ask("POST", "me/seats", tables=guesses).json() == []
        stranger.ask("POST", "me/tables/hide", tables=[target], hidden=True)
        stranger.remove(target)
        with stranger.socket(target, 0) as socket:
            assert socket.first["state"]["seat"] is None
            assert socket.ask(type="play", version=0, action="draw")["status"] == 401
        assert target not in stranger.ids() + stranger.ids(show="hidden") + stranger.ids(search="a")
        assert stranger.items() == {}
    assert bo.ask("GET", f"tables/{table}", 0).status_code == 401
    with bo.socket(table, 0) as socket:
        assert socket.first["state"]["seat"] == 1
    assert eve.ask("DELETE", f"me/devices/{ann.me['devices'][0]['id']}").status_code == 404
    assert {table, own} <= set(ann.ids())


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "{url}", "X-Forwarded-Proto": "https"},
    ],
    ids=["site", "port", "sandbox", "no origin", "no origin, other port", "plain page of a TLS hall"],
)
def test_no_other_site_acts_through_the_cookie(either, headers):
    ann = Device(either)
    table, headers = ann.make()["id"], {key: it.format(url=either.url) for key, it in headers.items()}
    for method, path in [
        ("GET", "me/tables"),
        ("POST", "me/links"),
        ("DELETE", "me"),
        ("POST", f"tables/{table}/resign"),
    ]:
        reply = ann.http.request(
            method, f"{either.url}/api/{path}", headers={**headers, "Tilehall-Seat": "0"}
        )
        assert reply.status_code in (401, 403)
        assert "access-control-allow-origin" not in reply.headers
    # A new player's cookie would replace the real one.
    replacing = ann.http.post(f"{either.url}/api/me", json={}, headers=headers)
    assert (replacing.status_code, "set-cookie" in replacing.headers) == (403, False)
    for target in (table, None):
        with suppress(InvalidStatus), ann.socket(target, headers=headers) as socket:
            assert socket.first.get("status") == 401 or socket.first["state"]["seat"] is None
    assert not ann.row(table)["over"]


def test_a_link_adds_one_device_which_brings_what_it_had(either):
    desk, phone, late = Device(either, "Ann", "Desk"), Device(either, label="Phone"), Device(either)
    tables = [desk.make()["id"], phone.make()["id"]]
    desk.store(a=1, both="desk")
    phone.store(b=2, both="phone")
    first, second = desk.link(), desk.link()
    seen = phone.ask("POST", "me/links/preview", code=first).json()
    assert seen == {"name": "Ann", "tables": 1, "ownTables": 1, "alreadyAdded": False}
    # Opening it on the device that made it does not use it up, and neither does making another.
    desk.ask("POST", "me/links/use", code=first).raise_for_status()
    phone.ask("POST", "me/links/use", code=first).raise_for_status()
    for device in (desk, phone):
        assert (set(device.ids()), device.items()) == (set(tables), {"a": 1, "b": 2, "both": "desk"})
        assert [it["label"] for it in device.me["devices"]] == ["Desk", "Phone"]
    assert (phone.me["name"], phone.play(tables[0]).status_code) == ("Ann", 200)
    assert late.ask("POST", "me/links/use", code=first).status_code == 404
    desk.ask("DELETE", "me/links")
    assert late.ask("POST", "me/links/use", code=second).status_code == 404
    old = desk.link()
    rows(either.database, "UPDATE device_links SET expires = expires - 86400")
    assert (late.ask("POST", "me/links/use", code=old).status_code, desk.me["links"]) == (404, 0)


def test_an_opponents_link_is_refused_until_the_game_is_over(either):
    ann, bo = Device(either), Device(either)
    table, code = ann.meet(bo), ann.link()
    assert "playing against" in bo.ask("POST", "me/links/use", code=code).json()["detail"]
    bo.at(table, "resign")
    assert bo.ask("POST", "me/links/use", code=code).status_code == 204


def test_a_removed_device_loses_everything_at_once_with_its_sockets_and_links(either):
    desk = Device(either)
    table, phone = desk.make()["id"], desk.add(Device(either, label="Phone"))
    code = phone.link()
    with phone.socket(table) as playing, phone.socket() as hall, desk.socket() as own:
        desk.ask("DELETE", f"me/devices/{desk.me['devices'][1]['id']}").raise_for_status()
        told_of(own, "player")
        for socket in (playing, hall):
            with pytest.raises(ConnectionClosed):
                socket.next_where(lambda _: False)
    assert (phone.me, phone.at(table, "resign").status_code) == (None, 401)
    assert Device(either).ask("POST", "me/links/use", code=code).status_code == 404
    assert desk.ids() == [table]


def test_a_forgotten_player_leaves_no_name_table_or_photo_and_ends_nobody_elses_game(either):
    name = "Zebedee Forgettable"
    zeb, bo = Device(either, name), Device(either, "Bo")
    photo = either.http.post("/api/pictures", content=picture_file((211, 97))).json()["id"]
    own, hosted, finished, left = zeb.make("unscramble", picture=photo)["id"], *(zeb.meet(bo) for _ in "abc")
    zeb.at(finished, "resign")
    zeb.at(left, "leave")
    offered = zeb.at(finished, "rematch").json()["id"]
    phone, player = zeb.add(Device(either)), zeb.me["id"]
    zeb.store(secret="my deck")
    assert zeb.ask("DELETE", "me").status_code == 204
    assert (zeb.cookie, phone.me) == ("", None)
    stored = repr(everything(either.database))
    assert not [trace for trace in (name, player, own, offered, photo, "my deck") if trace in stored]
    assert [bo.row(table)["openSeats"] for table in (hosted, left)] == [1, 1]
    assert bo.row(finished)["result"] == "won"
    bo.remove(finished)
    assert either.http.get(f"/api/tables/{finished}").status_code == 404


def test_the_host_recovers_a_lost_player_while_the_server_runs(either):
    lost, flags = Device(either, "Lost Lou", "Old phone"), ("--database", either.database)
    table = lost.make()["id"]
    [lou] = [it for it in printed("players", *flags)["players"] if it["name"] == "Lost Lou"]
    assert (lou["tables"], lou["devices"]) == (1, ["Old phone"])
    link = printed("recover", lou["id"], "--url", f"{either.url}/", *flags)["link"]
    code = re.fullmatch(rf"{either.url}/#/device\?code=(.+)", link)[1]
    found = Device(either)
    found.ask("POST", "me/links/use", code=code).raise_for_status()
    assert found.ids() == [table]
    assert "`tilehall players` lists" in complaint("recover", "Lost Lou", *flags)


def test_tokens_are_adopted_with_their_unfinished_rematch_and_go_on_working(either):
    table, ann, other = RemoteTable(either, "whispers"), Device(either), Device(either)
    table.ask("POST", "resign")
    rematch = table.ask("POST", "rematch").json()["id"]
    good, bad = {"id": table.id, "token": table.tokens[0]}, {"id": table.id, "token": "unknown"}
    for device in (ann, other, ann):
        assert device.ask("POST", "me/seats", tables=[bad, good]).json() == [good]
    assert set(ann.ids()) == set(other.ids()) == {table.id, rematch}
    assert table.state()["seat"] == 0
    assert ann.get("me/opponents") == []


def test_a_seat_that_is_handed_over_changes_halls(either):
    ann, bo = Device(either), Device(either)
    table = ann.make("unscramble")["id"]
    bo.at(table, "claim", invite=ann.at(table, "seats/0/invite").json()["invite"]).raise_for_status()
    assert (ann.ids(), bo.ids(), ann.at(table, "resign").status_code) == ([], [table], 401)


def test_items_keep_their_order_and_their_text_and_have_a_limit(either):
    ann = Device(either)
    awkward = {"name": "a\0b '\" <b> é 👩‍🚀", "list": [1.5, None, False, 2**60]}
    ann.store(z=awkward, a=0, m="")
    ann.store(z=[], m=None, b=awkward)
    assert list(ann.items().items()) == [("z", []), ("a", 0), ("b", awkward)]
    statuses = [ann.store(**{f"k{number}": "x" * 60_000}).status_code for number in range(36)]
    assert statuses == [200] * 34 + [413] * 2
    assert ann.store(k0=None).status_code == 200


def test_a_change_through_one_server_reaches_the_hall_and_the_sockets_on_another(pair):
    one, other = pair
    ann, bo = Device(one), Device(one)
    table, phone = ann.meet(bo), bo.add(Device(one))
    with bo.socket(server=other) as hall, phone.socket(table, server=other) as playing:
        assert hall.first == {"type": "changed", "topics": ["items", "moves", "player", "seats"]}
        ann.play(table).raise_for_status()
        told_of(hall, "moves")
        bo.store(deck=1)
        told_of(hall, "items")
        bo.ask("DELETE", f"me/devices/{bo.me['devices'][1]['id']}")
        with pytest.raises(ConnectionClosed):
            playing.next_where(lambda _: False)
