"""A table that can be reached through any server, with every invitation claimed."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.edits import apply_edits

PATIENCE = 60


class SharedTable:
    def __init__(self, server, game="skirmish", seats=("me", "invite"), *, claimed=True, **options):
        reply = server.http.post("/api/tables", json={"game": game, "options": options, "seats": seats})
        assert reply.status_code == 201, reply.text
        self.id, self.tokens, self.invites = (reply.json()[key] for key in ("id", "tokens", "invites"))
        self.path = f"/api/tables/{self.id}"
        for seat, invite in enumerate(self.invites):
            if invite and claimed:
                self.tokens[seat] = self.ask(server, None, "POST", "/claim", invite=invite).json()["token"]

    def ask(self, server, seat, method, route="", **body):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return server.http.request(method, self.path + route, headers=headers, json=body or None)

    def get(self, server, seat=None, route=""):
        return self.ask(server, seat, "GET", route).raise_for_status().json()

    def play(self, server, seat, version, action="end"):
        return self.ask(server, seat, "POST", "/actions", version=version, action=action)

    @contextmanager
    def socket(self, server, seat=None):
        url = f"ws://127.0.0.1:{server.port}{self.path}/socket"
        with connect(url, proxy=None, open_timeout=PATIENCE, max_size=None, max_queue=None) as raw:
            yield Follower(raw, None if seat is None else self.tokens[seat])


class Follower:
    """A joined socket, with what it has been told."""

    def __init__(self, raw, token):
        self.raw, self.texts = raw, []
        self.send(type="join", token=token)
        assert self.hear()["type"] == "welcome", self.texts

    def send(self, **message):
        self.raw.send(json.dumps(message))

    def hear(self):
        self.texts.append(self.raw.recv(PATIENCE))
        message = json.loads(self.texts[-1])
        self.company = message.get("company") or self.company
        if message["type"] == "welcome":
            self.state = message["state"]
        apply_edits(self.state, message.get("edits", []))
        return message

    def next(self, kind):
        while (message := self.hear())["type"] != kind:
            pass
        return message

    def reach(self, version):
        while self.state["version"] < version:
            self.hear()
        return self.state

    def sees_connected(self, *connected):
        while tuple(player["connected"] for player in self.company["players"]) != connected:
            self.hear()
