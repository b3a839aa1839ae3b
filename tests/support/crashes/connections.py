"""The crash trial's two ways to a table, HTTP and sockets. Either may be cut at any moment."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import sleep
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from tests.support.crashes.ledger import Ledger, Pushed, Sent
from tests.support.edits import apply_edits
from tilehall.core.events import Json

PATIENCE = 120
"""Seconds of silence after which a server that is running counts as stuck."""
STALE = 409
_TEMPORARY = (429, 503)


class Disconnected(Exception):
    """No clear answer came, so a client tries again."""


class WentBack(Exception):
    """The table is behind what a server has shown of it."""


class ServerFault(Exception):
    """The server did something that no crash excuses."""


def ask(http: httpx.Client, method: str, url: str, *allowed: int, **request: Any) -> httpx.Response:
    try:
        reply = http.request(method, url, **request)
    except httpx.TimeoutException:
        raise ServerFault(f"no answer to {method} {url}") from None
    except httpx.TransportError:
        raise Disconnected from None
    if reply.status_code in _TEMPORARY:
        raise Disconnected
    if reply.is_error and reply.status_code not in allowed:
        raise ServerFault(f"{method} {url} gave {reply.status_code}: {reply.text}")
    return reply


def _note_fresh(ledger: Ledger, state: Json) -> None:
    """A state asked for just now, which no earlier one can be ahead of."""
    if state["version"] < ledger.newest:
        ledger.went_back = True
        raise WentBack
    ledger.newest = state["version"]


class HttpConnection:
    """Each request goes to whichever server `route` names."""

    labels = False

    def __init__(self, ledger: Ledger, http: httpx.Client, route: Callable[[], str]) -> None:
        self._ledger, self._http, self._route = ledger, http, route

    def _ask(self, seat: int, method: str, path: str = "", body: Json | None = None) -> httpx.Response:
        url = f"http://{self._route()}/api/tables/{self._ledger.id}{path}"
        headers = {"Authorization": f"Bearer {self._ledger.tokens[seat]}"}
        return ask(self._http, method, url, STALE, json=body, headers=headers)

    def read_state(self, seat: int, at_least: int) -> Json:
        for _ in range(PATIENCE * 20):
            state: Json = self._ask(seat, "GET").json()
            _note_fresh(self._ledger, state)
            if state["version"] >= at_least:
                return state
            sleep(0.05)
        raise ServerFault(f"the bot at table {self._ledger.id} does not move")

    def send(self, sent: Sent) -> int | None:
        """The version that it made, or None if the table had moved on."""
        path, action = ("/actions", {"action": sent.action}) if sent.action else (f"/{sent.kind}", {})
        reply = self._ask(sent.seat, "POST", path, {"version": sent.version, **action})
        return None if reply.is_error else int(reply.json()["version"])

    def close(self) -> None:
        """The pool drops a dead connection by itself."""


class SocketConnection:
    """A socket for each seat, each to whichever server `route` names."""

    labels = True

    def __init__(self, ledger: Ledger, http: httpx.Client, route: Callable[[], str]) -> None:
        self._ledger, self._route = ledger, route
        self._open = ExitStack()
        self._sockets: dict[int, ClientConnection] = {}
        self._states: dict[int, Json] = {}

    @contextmanager
    def _socket(self, seat: int) -> Iterator[ClientConnection]:
        try:
            if seat not in self._sockets:
                self._join(seat)
            yield self._sockets[seat]
        except TimeoutError:
            raise ServerFault(f"the socket of table {self._ledger.id} went quiet") from None
        except (OSError, WebSocketException):
            raise Disconnected from None

    def _join(self, seat: int) -> None:
        url = f"ws://{self._route()}/api/tables/{self._ledger.id}/socket"
        socket = connect(url, proxy=None, open_timeout=PATIENCE, max_size=None, max_queue=None)
        self._sockets[seat] = self._open.enter_context(socket)
        socket.send(json.dumps({"type": "join", "token": self._ledger.tokens[seat]}))
        _note_fresh(self._ledger, self._receive(seat)["state"])

    def _receive(self, seat: int) -> Json:
        message: Json = json.loads(self._sockets[seat].recv(PATIENCE))
        if message["type"] == "company":
            return self._receive(seat)
        if message["type"] == "welcome":
            self._states[seat] = message["state"]
        elif message["type"] == "update":
            version = apply_edits(self._states[seat], message["edits"])["version"]
            kinds = [event["kind"] for event in message["events"]]
            self._ledger.pushed.append(Pushed(version, message["kind"], kinds))
            self._ledger.newest = max(self._ledger.newest, version)
        elif message["status"] in _TEMPORARY:
            raise Disconnected
        elif message["status"] != STALE:
            raise ServerFault(f"table {self._ledger.id} refused with {message}")
        return message

    def read_state(self, seat: int, at_least: int) -> Json:
        with self._socket(seat):
            while self._states[seat]["version"] < at_least:
                self._receive(seat)
        return self._states[seat]

    def send(self, sent: Sent) -> int | None:
        change = {"type": sent.kind, "version": sent.version, "action": sent.action, "request": sent.label}
        with self._socket(sent.seat) as socket:
            socket.send(json.dumps(change))
            while (message := self._receive(sent.seat)).get("request") != sent.label:
                pass
        return int(self._states[sent.seat]["version"]) if message["type"] == "update" else None

    def close(self) -> None:
        self._sockets.clear()
        self._open.close()
