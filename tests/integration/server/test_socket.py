import pytest
from websockets import ConnectionClosed

from tests.support.tables import RemoteTable, edited


def test_an_update_carries_only_what_changed(server):
    table = RemoteTable(server)
    with table.socket() as socket:
        assert socket.first["state"] == table.state()
        assert len(socket.first["display"]["cells"]) == 103
        update = socket.ask(type="play", version=0, action="cell:1,1 cw", request="first")
    assert (update["request"], update["events"][0]["data"]) == (
        "first",
        {"anchor": "cell:1,1", "direction": 1},
    )
    assert len(update["edits"]) <= 6 * 2 + 3
    assert edited(socket.first["state"], update) == table.state()
    with table.socket() as again:
        assert again.first["lastRequest"] == "first"


def test_everyone_at_the_table_is_told_what_they_may_know(server):
    table = RemoteTable(server, "whispers", ["me", "me"])
    with table.socket(0) as mover, table.socket(1) as rival, table.socket(None) as spectator:
        card = table.play("draw").json()["view"]["hand"][0]
        for seat, socket, told in ((0, mover, {"card": card}), (1, rival, {}), (None, spectator, {})):
            update = socket.next()
            assert update["events"][0]["data"] == told
            assert edited(socket.first["state"], update) == table.state(seat)


def test_every_refusal_gets_a_reply_and_the_socket_goes_on(server):
    table = RemoteTable(server)
    with table.socket() as socket:
        for garbage in ("{", "[]", b"\xff\xfe\xfd", '{"type": "dance", "version": 0}', ""):
            socket.raw.send(garbage)
            assert socket.next()["status"] == 422
        stale = socket.ask(type="undo", version=7, request="late")
        assert (stale["status"], stale["request"]) == (409, "late")
        assert socket.ask(type="play", version=0, action="cell:0,0 cw")["status"] == 422
        assert socket.ask(type="play", version=0, action="cell:1,1 cw")["type"] == "update"


def test_a_spectator_cannot_act(server):
    with RemoteTable(server).socket(None) as socket:
        assert socket.ask(type="restart", version=0)["status"] == 401


def test_a_wrong_token_is_told_so_and_dropped(server):
    table = RemoteTable(server)
    table.tokens = ["guess"]
    with table.socket() as socket:
        assert socket.first["status"] == 401
        with pytest.raises(ConnectionClosed):
            socket.next()


def test_deleting_a_table_tells_its_sockets(server):
    table = RemoteTable(server)
    with table.socket() as socket:
        table.delete()
        assert socket.next()["status"] == 404
