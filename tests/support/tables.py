import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.edits import apply_edits


class RemoteTable:
    """One table, over HTTP. Requests answer the current version unless told otherwise."""

    def __init__(self, server, game="unscramble", seats=None, **options):
        self.server = server
        reply = server.http.post("/api/tables", json={"game": game, "options": options, "seats": seats})
        assert reply.status_code == 201, reply.text
        self.id, self.tokens = reply.json()["id"], reply.json()["tokens"]
        self.invites = reply.json()["invites"]
        self.path = f"/api/tables/{self.id}"

    def headers(self, seat=0):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat=0, route=""):
        return self.server.http.get(self.path + route, headers=self.headers(seat))

    def state(self, seat=0):
        return self.get(seat).json()

    def post(self, route, seat=0, **body):
        body = {"version": self.state(None)["version"], **body}
        return self.server.http.post(f"{self.path}/{route}", json=body, headers=self.headers(seat))

    def play(self, action, seat=0, **body):
        return self.post("actions", seat, action=action, **body)

    def ask(self, method, route, seat=0, **body):
        return self.server.http.request(method, f"{self.path}/{route}", json=body, headers=self.headers(seat))

    def claim(self, seat, **body):
        reply = self.ask("POST", "claim", None, **{"invite": self.invites[seat], **body})
        if reply.is_success:
            self.tokens[seat] = reply.json()["token"]
        return reply

    def players(self, key):
        return [player[key] for player in self.get(None, "/company").json()["players"]]

    def delete(self, seat=0):
        return self.server.http.delete(self.path, headers=self.headers(seat))

    @contextmanager
    def connect(self, **kwargs):
        with connect(f"ws://127.0.0.1:{self.server.port}{self.path}/socket", proxy=None, **kwargs) as raw:
            yield JsonSocket(raw)

    @contextmanager
    def socket(self, seat=0, join=None, **kwargs):
        with self.connect(**kwargs) as socket:
            token = None if seat is None else self.tokens[seat]
            socket.first = socket.ask(type="join", token=token, **(join or {}))
            yield socket


class JsonSocket:
    def __init__(self, raw):
        self.raw = raw

    def ask(self, **message):
        self.raw.send(json.dumps(message))
        return self.next()

    def next(self):
        """The next message that is not a list of players, since one of those can come at any time."""
        return self.next_where(lambda message: message["type"] != "company")

    def next_where(self, holds):
        while not holds(message := json.loads(self.raw.recv(timeout=30))):
            pass
        return message


def edited(state, update):
    return apply_edits(state, update["edits"])
