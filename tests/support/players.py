"""A browser as the server sees it: a cookie jar, with the requests that the pages make."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.tables import JsonSocket


class Device:
    def __init__(self, server, name=None, label="A test"):
        self.server, self.name = server, name
        self.http = httpx.Client(timeout=30, trust_env=False, headers={"Connection": "close"}, verify=False)
        self.ask("POST", "me", device=label).raise_for_status()
        if name:
            self.ask("PUT", "me/name", name=name).raise_for_status()

    def ask(self, method, path, seat=None, **body):
        headers = {} if seat is None else {"Tilehall-Seat": str(seat)}
        return self.http.request(method, f"{self.server.url}/api/{path}", headers=headers, json=body or None)

    def get(self, path, seat=None):
        return self.ask("GET", path, seat).raise_for_status().json()

    def at(self, table, route, method="POST", seat="any", **body):
        return self.ask(method, f"tables/{table}/{route}", seat, **body)

    @property
    def me(self):
        return self.get("me")["player"]

    @property
    def cookie(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies.jar)

    def make(self, game="whispers", seats=None, **options):
        wanted = {"game": game, "seats": seats, "options": options, "name": self.name}
        return self.ask("POST", "tables", "any", **wanted).raise_for_status().json()

    def meet(self, *guests, game="whispers", **options):
        """Makes a table at which the guests take the other seats, and returns its id."""
        made = self.make(game, ["me", *["invite"] * len(guests)], **options)
        for guest, invite in zip(guests, made["invites"][1:], strict=True):
            guest.at(made["id"], "claim", invite=invite, name=guest.name).raise_for_status()
        return made["id"]

    def play(self, table, action=None):
        state = self.get(f"tables/{table}", "any")
        return self.at(table, "actions", version=state["version"], action=action or state["actions"][0])

    def hall(self, **query):
        return self.get(f"me/tables?{httpx.QueryParams(query)}")

    def ids(self, **query):
        """The tables that the hall shows, from its top."""
        hall = self.hall(**query)
        parts = ("tables",) if query else ("offers", "turns", "tables")
        return [row["id"] for part in parts for row in hall[part]]

    def row(self, table):
        return self.get(f"me/tables/{table}")["table"]

    def score(self, other):
        [found] = [it for it in self.get("me/opponents") if it["id"] == other.me["id"]]
        return found["won"], found["lost"], found["drawn"]

    def remove(self, *tables):
        self.ask("POST", "me/tables/remove", tables=tables).raise_for_status()

    def link(self):
        return self.ask("POST", "me/links").raise_for_status().json()["code"]

    def add(self, other):
        other.ask("POST", "me/links/use", code=self.link()).raise_for_status()
        return other

    def store(self, **values):
        changes = [{"collection": "notes", "key": key, "value": value} for key, value in values.items()]
        return self.ask("PATCH", "me/items", changes=changes)

    def items(self):
        return {item["key"]: item["value"] for item in self.get("me/items")}

    @contextmanager
    def socket(self, table=None, seat="any", server=None, headers=None, **options):
        """A table's socket, which has joined, or else the player's own. `first` is the first message."""
        url = (server or self.server).url.replace("http", "ws", 1)
        url += f"/api/tables/{table}/socket" if table else "/api/me/socket"
        sent = {"Cookie": self.cookie, **(headers or {})}
        with connect(url, proxy=None, additional_headers=sent, **options) as raw:
            if table:
                raw.send(json.dumps({"type": "join", "seat": seat}))
            socket = JsonSocket(raw)
            socket.first = socket.next()
            yield socket


def told_of(socket, topic):
    return socket.next_where(lambda message: topic in message.get("topics", ()))
