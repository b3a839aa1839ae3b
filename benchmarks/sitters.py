"""Clients that load a server over its WebSocket, as quickly as it answers."""

import json
import time
from contextlib import AsyncExitStack
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tests.support.servers.tilehall_server import Server
from tilehall.core.events import Json


class Sitter:
    """One socket. It keeps only what choosing a move needs."""

    def __init__(self, socket: ClientConnection, state: Json) -> None:
        self.socket = socket
        self.state = {key: state[key] for key in ("version", "actions", "toMove")}

    async def hear(self) -> None:
        update = json.loads(await self.socket.recv())
        if update["type"] != "update":
            raise RuntimeError(f"the server said {update}")
        for edit in update["edits"]:
            if edit["path"][0] in self.state:
                self.state[edit["path"][0]] = edit["value"]


class LoadedTable:
    def __init__(self, sitters: list[Sitter], seed: int) -> None:
        self._sitters, self._choose = sitters, Random(seed).choice
        self.waits: list[float] = []
        """Seconds from sending each action to its acknowledgement."""

    async def play(self, actions: int) -> None:
        for _ in range(actions):
            if (seat := self._sitters[0].state["toMove"]) is None:
                return
            mover = self._sitters[seat]
            action = self._choose(mover.state["actions"])
            start = time.perf_counter()
            await mover.socket.send(
                json.dumps({"type": "play", "version": mover.state["version"], "action": action})
            )
            await mover.hear()
            self.waits.append(time.perf_counter() - start)
            for other in self._sitters:
                if other is not mover:
                    await other.hear()


async def open_table(
    stack: AsyncExitStack, server: Server, game: str, options: Json, seed: int, sockets: int = 0
) -> LoadedTable:
    """With a socket for each seat, and spectators up to `sockets`."""
    made = server.http.post("/api/tables", json={"game": game, "options": options}).raise_for_status().json()
    tokens: list[Any] = made["tokens"] + [None] * (sockets - len(made["tokens"]))
    sitters = []
    for token in tokens:
        url = f"ws://127.0.0.1:{server.port}/api/tables/{made['id']}/socket"
        socket = await stack.enter_async_context(connect(url, proxy=None, max_size=None, ping_interval=None))
        await socket.send(json.dumps({"type": "join", "token": token}))
        sitters.append(Sitter(socket, json.loads(await socket.recv())["state"]))
    return LoadedTable(sitters, seed)
