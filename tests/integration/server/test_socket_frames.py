"""However a client frames its messages, they are answered in order, by the short cut or through uvicorn."""

import json
import time

import pytest
from websockets import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.tables import RemoteTable, edited


def play(version, request=None):
    return json.dumps(
        {"type": "play", "version": version, "action": "cell:1,1 cw", "request": request}, ensure_ascii=False
    )


def frame(data, opcode=Opcode.TEXT, mask=True):
    return Frame(opcode, data).serialize(mask=mask)


def in_one_frame(raw):
    raw.send(play(1, "é"))


def as_binary(raw):
    raw.send(play(1, "é").encode())


def with_a_long_header(raw):
    raw.send(play(1, "é").replace("é", "\\u00e9") + " " * 300)


def in_fragments(raw):
    raw.send([play(1, "é")[:9], play(1, "é")[9:]])


def after_a_ping(raw):
    assert raw.ping().wait(30)
    raw.send(play(1, "é"))


def in_two_reads(raw):
    whole = frame(play(1, "é").encode())
    raw.socket.sendall(whole[:6])
    time.sleep(0.05)
    raw.socket.sendall(whole[6:])


@pytest.mark.parametrize(
    "send", [in_one_frame, as_binary, with_a_long_header, in_fragments, after_a_ping, in_two_reads]
)
def test_a_message_is_read_however_it_is_framed(server, send):
    with RemoteTable(server).socket() as socket:
        socket.raw.send(play(0, "first"))
        assert socket.next()["request"] == "first"
        send(socket.raw)
        answer = socket.next()
        assert (answer["type"], answer["request"]) == ("update", "é")
        socket.raw.send(play(2, "last"))
        assert socket.next()["request"] == "last"


@pytest.mark.parametrize("together", [False, True])
def test_messages_that_do_not_wait_for_their_answers_keep_their_order(server, together):
    table = RemoteTable(server, scramble="random")
    with table.socket() as socket:
        frames, state = [frame(play(version).encode()) for version in range(20)], socket.first["state"]
        for data in [b"".join(frames)] if together else frames:
            socket.raw.socket.sendall(data)
            time.sleep(0.001)
        for version in range(1, 21):
            assert edited(state, socket.next())["version"] == version
        assert state == table.state()


@pytest.mark.parametrize(
    "data",
    [frame(play(0).encode(), mask=False), b"\xc1" + frame(play(0).encode())[1:]],
    ids=["no mask", "a reserved bit"],
)
def test_a_frame_that_breaks_the_protocol_ends_the_connection(server, data):
    table = RemoteTable(server)
    with table.socket() as socket:
        socket.raw.socket.sendall(data)
        with pytest.raises(ConnectionClosed) as closed:
            socket.next()
    assert closed.value.rcvd.code == 1002
    assert table.state()["version"] == 0
