"""The crash trial's load: clients that play table after table at random, and retry whatever is cut off."""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

import httpx

from tests.support.crashes.connections import (
    PATIENCE,
    Disconnected,
    HttpConnection,
    SocketConnection,
    WentBack,
    ask,
)
from tests.support.crashes.ledger import Ledger, Sent
from tilehall.core.events import Json

T = TypeVar("T")

_STATIC = {"map_type": "static"}
TABLES: list[Json] = [
    {"game": "unscramble", "options": {"size": "4x5", "scramble": "random"}, "seats": ["me"]},
    {"game": "skirmish", "seats": ["me", "invite"]},
    {"game": "skirmish", "seats": ["me", "bot:easy"]},
    {"game": "demonweb", "options": _STATIC, "seats": ["me", "invite"]},
    {"game": "demonweb", "options": {**_STATIC, "players": 3}, "seats": ["bot:random", "me", "bot:easy"]},
]
# A client leaves a table after this many changes, so that tables are also made and claimed while servers die.
_LONGEST_GAME = 250


class TrialOver(Exception):
    pass


@dataclass
class SharedState:
    """What the clients share with the code that kills the servers."""

    addresses: Sequence[str]
    kills: int = 0
    over: threading.Event = field(default_factory=threading.Event)


class Client(threading.Thread):
    def __init__(
        self, shared: SharedState, table: Json, connection: type[HttpConnection | SocketConnection], seed: int
    ) -> None:
        super().__init__(daemon=True)
        self.ledgers: list[Ledger] = []
        self.acknowledged = 0
        self.bot_moves = 0
        self.failure: Exception | None = None
        self._shared, self._table, self._line_class = shared, table, connection
        self._random = Random(seed)
        self._http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self._connection_kind: HttpConnection | SocketConnection | None = None

    def run(self) -> None:
        try:
            with self._http, suppress(TrialOver):
                self._retry(self._post, "/me", {})
                while True:
                    with suppress(WentBack):
                        self._play(self._make_table())
        except Exception as error:
            self.failure = error

    def _route(self) -> str:
        return self._random.choice(self._shared.addresses)

    def _retry(self, attempt: Callable[..., T], *arguments: object) -> T:
        while not self._shared.over.is_set():
            with suppress(Disconnected):
                return attempt(*arguments)
            if self._connection_kind:
                self._connection_kind.close()
            time.sleep(0.05)
        raise TrialOver

    def _post(self, path: str, body: Json) -> Json:
        """Acts as the client's player, who should then hold every seat that a reply gives it."""
        url, headers = f"http://{self._route()}/api{path}", {"Tilehall-Seat": "any"}
        return dict(ask(self._http, "POST", url, json=body, headers=headers).json())

    def _make_table(self) -> Ledger:
        made = self._retry(self._post, "/tables", self._table)
        tokens = {seat: token for seat, token in enumerate(made["tokens"]) if token}
        for seat, invite in enumerate(made["invites"]):
            if invite:
                claim = {"invite": invite, "retry": secrets.token_hex(16)}
                tokens[seat] = self._retry(self._post, f"/tables/{made['id']}/claim", claim)["token"]
        self.ledgers.append(Ledger(made["id"], tokens))
        return self.ledgers[-1]

    def _play(self, ledger: Ledger) -> None:
        connection = self._connection_kind = self._line_class(ledger, self._http, self._route)
        seat, version = min(ledger.tokens), 0
        try:
            while version < _LONGEST_GAME:
                state = self._retry(connection.read_state, seat, version)
                version, to_move = state["version"], state["toMove"]
                if to_move is None:
                    return
                if choice := self._choose(state):
                    label = f"change {len(ledger.sent)}" if connection.labels else None
                    ledger.sent.append(Sent(version, seat, *choice, label))
                    self._deliver(connection, ledger.sent[-1])
                    version += 1
                elif to_move in ledger.tokens:
                    seat = to_move
                else:
                    version += 1
                    self._retry(connection.read_state, seat, version)
                    self.bot_moves += 1
        finally:
            connection.close()

    def _choose(self, state: Json) -> tuple[str, str] | None:
        # An undo may come while a bot is thinking, and races with it.
        if state["canUndo"] and self._random.random() < 0.1:
            return "undo", ""
        if state["canRedo"] and self._random.random() < 0.5:
            return "redo", ""
        return ("play", self._random.choice(state["actions"])) if state["actions"] else None

    def _deliver(self, connection: HttpConnection | SocketConnection, sent: Sent) -> None:
        self._retry(self._attempt, connection, sent)
        self.acknowledged += bool(sent.acknowledged)
        self.ledgers[-1].newest = max([self.ledgers[-1].newest, *sent.acknowledged])
        luck = self._random.random()
        if luck < 0.05:
            # This sends it twice, as a double click would.
            self._retry(self._attempt, connection, sent)
        elif luck < 0.08:
            # Otherwise the sockets would gather on whichever server has lived longest.
            connection.close()

    def _attempt(self, connection: HttpConnection | SocketConnection, sent: Sent) -> None:
        kills = self._shared.kills
        try:
            made = connection.send(sent)
        except Disconnected:
            sent.in_doubt = True
            sent.in_flight |= self._shared.kills > kills and not sent.acknowledged
            raise
        if made is not None:
            sent.acknowledged.add(made)
