import select
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from tests.support.commands import complaint
from tests.support.pictures import noise_file, picture_file
from tests.support.serving import serving
from tests.support.tables import RemoteTable
from tests.support.waiting import until

MOVE = "cell:1,1 cw"
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def limited(tmp_path):
    with ExitStack() as stack:

        def start(*limits):
            return stack.enter_context(serving(tmp_path, *(f"--limit={limit}" for limit in limits)))

        yield start


def half_sent(server, path, sent, promised):
    raw = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    raw.sendall(b"POST %b HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % (path, promised))
    raw.sendall(bytes(sent))
    return raw


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("spectater=5", "did you mean 'spectators'"), ("jobs=0", "from 1"), ("jobs", "from 1")],
)
def test_a_wrong_limit_is_named(setting, cause):
    assert cause in complaint("serve", "--limit", setting)


def test_a_large_or_deep_body_is_refused(server):
    table = RemoteTable(server)
    assert table.play("x" * 70_000).json() == {"detail": "the request is over the limit of 64 kB"}
    chunks = (b" " * 2**20 for _ in range(9))
    assert server.http.post("/api/tables", content=chunks, headers=JSON).status_code == 413
    for depth in (150, 100_000):
        body = '{"game": "whispers", "options": {"a": ' + "[" * depth + "]" * depth + "}}"
        reply = server.http.post("/api/tables", content=body, headers=JSON)
        assert (reply.status_code, reply.json()["detail"]) == (422, "the JSON is nested too deeply")


def test_a_large_or_deep_message_is_refused(server):
    with RemoteTable(server).socket() as line:
        line.raw.send("[" * 20_000)
        assert line.next()["detail"] == "the JSON is nested too deeply"
        line.raw.send("x" * 70_000)
        with pytest.raises(ConnectionClosed) as closed:
            line.next()
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009


def test_a_seat_that_acts_too_fast_is_refused_and_others_are_not(limited):
    server = limited("actions-per-second=1", "action-burst=3")
    table = RemoteTable(server)
    refusal = until(lambda: (reply := table.play(MOVE)).status_code == 429 and reply)
    assert (refusal.headers["retry-after"], "too fast" in refusal.text) == ("1", True)
    with table.socket() as line:
        until(lambda: line.ask(type="ping").get("status") == 429)
    assert RemoteTable(server).play(MOVE).status_code == 200


def test_new_tables_and_uploads_are_counted_for_each_address(limited):
    server = limited("tables-per-hour=2", "uploads-per-hour=1")

    def statuses(address):
        via = {"X-Forwarded-For": address}
        tables = [server.http.post("/api/tables", json={"game": "whispers"}, headers=via) for _ in range(3)]
        uploads = [server.http.post("/api/pictures", content=picture_file(), headers=via) for _ in range(2)]
        return [reply.status_code for reply in tables + uploads]

    assert statuses("192.0.2.1") == statuses("2001:db8::1") == [201, 201, 429, 201, 429]
    assert statuses("2001:db8::2") == [429] * 5


def test_pictures_stop_at_their_total_size_until_one_goes(limited):
    def upload(seed):
        return server.http.post("/api/pictures", content=noise_file(seed))

    server = limited("pictures-mb=1")
    table = RemoteTable(server, picture=upload(0).json()["id"])
    seed = next(seed for seed in range(1, 20) if upload(seed).status_code == 413)
    assert "1 MB for pictures are full" in upload(seed).text
    table.delete()
    assert upload(seed).status_code == 201


def test_sockets_are_counted_and_spectators_cannot_crowd_out_a_player(limited):
    table = RemoteTable(limited("spectators=1", "sockets-per-seat=1", "sockets-per-address=4"), "whispers")
    with table.socket(None), table.socket(0):
        for seat, cause in ((None, "1 spectators"), (0, "1 windows")):
            with table.socket(seat) as extra:
                assert (extra.first["status"], cause in extra.first["detail"]) == (429, True)
        with table.socket(1) as rival, RemoteTable(table.server).socket():
            assert rival.first["type"] == "welcome"
            with table.connect() as extra:
                assert "4 open connections" in extra.next()["detail"]


def test_slow_work_has_a_queue_of_bounded_length_and_a_stalled_body_leaves_it(limited):
    def ask():
        return server.http.post("/api/tools/demonweb-pack", json={})

    server = limited("jobs=1", "body-seconds=2")
    table = RemoteTable(server)
    with half_sent(server, b"/api/pictures", 10, 100) as stalled:
        assert table.play(MOVE).status_code == 200
        assert "1 slow requests waiting" in ask().text
        assert stalled.recv(100).startswith(b"HTTP/1.1 408")
    until(lambda: ask().status_code == 200)


def test_large_bodies_together_are_bounded_and_moves_still_pass(limited):
    server = limited("incoming-mb=1")
    table = RemoteTable(server)
    with (
        half_sent(server, b"/api/pictures", 600_000, 2_000_000) as first,
        half_sent(server, b"/api/replays", 600_000, 2_000_000) as second,
    ):
        refused, _, _ = select.select([first, second], [], [], 30)
        assert refused[0].recv(100).startswith(b"HTTP/1.1 429")
        assert table.play(MOVE).status_code == 200


def test_tables_with_bots_are_refused_while_the_bots_are_busy(limited):
    server = limited("bot-tables=1")
    for _ in range(3):
        table = RemoteTable(server, "demonweb", ["bot:random"] * 4, players=4)
        table.state(None)
        reply = server.http.post("/api/tables", json={"game": "skirmish", "seats": ["bot:easy"] * 2})
        # A game of some 600 decisions can hardly be over by now, but nothing promises it.
        if table.state(None)["outcome"] is None:
            break
    assert (reply.status_code, "busy at 1 tables" in reply.text) == (429, True)
    assert RemoteTable(server, "skirmish", ["me", "bot:easy"]).play("end").status_code == 200


def test_one_address_cannot_take_all_the_room_for_large_bodies(limited):
    server = limited("incoming-mb=4", "incoming-mb-per-address=1")
    with (
        half_sent(server, b"/api/pictures", 900_000, 2_000_000) as first,
        half_sent(server, b"/api/pictures", 900_000, 2_000_000) as second,
    ):
        refused, _, _ = select.select([first, second], [], [], 30)
        assert refused[0].recv(100).startswith(b"HTTP/1.1 429")
        other = {"X-Forwarded-For": "127.0.0.2"}
        assert server.http.post("/api/pictures", content=noise_file(1), headers=other).status_code == 201


def test_a_table_with_a_heap_of_keys_is_refused_without_reading_them(server):
    heap = {f"key{number}": 0 for number in range(5000)}
    for body in ({"game": "whispers", **heap}, {"game": "unscramble", "options": heap}):
        assert "keys are too many" in server.http.post("/api/tables", json=body).json()["detail"]


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(limited):
    server = limited("unsent-kb=64", "actions-per-second=100000")
    table = RemoteTable(server, scramble="random")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with (
        table.socket(None, sock=narrow, max_queue=1, compression=None, close_timeout=0),
        table.socket() as line,
    ):
        version = 0
        while table.get(None, "/company").json()["spectators"]:
            assert version < 20_000
            for _ in range(200):
                assert line.ask(type="play", action=MOVE, version=version)["type"] == "update"
                version += 1


def test_joining_a_rematch_is_not_counted_as_a_new_table(limited):
    table = RemoteTable(limited("tables-per-hour=2"), "whispers")
    table.ask("POST", "resign", 1)
    first, second = (table.ask("POST", "rematch", seat) for seat in (0, 1))
    assert (second.status_code, second.json()) == (200, first.json())


@pytest.mark.parametrize("route", ["tables", "previews", "summaries"])
def test_a_large_body_is_never_parsed_in_the_servers_own_process(own_server, route):
    """Two million lists take over 100 MB, so the server's peak memory shows who parsed them."""

    def peak_mb():
        status = Path(f"/proc/{own_server.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    junk = [[]] * 2_000_000
    body = {"tables": junk} if route == "summaries" else {"game": "demonweb", "options": {"pack": junk}}
    own_server.http.get("/api/hall")
    before = peak_mb()
    assert own_server.http.post(f"/api/{route}", json=body).status_code == 422
    assert peak_mb() - before < 80
