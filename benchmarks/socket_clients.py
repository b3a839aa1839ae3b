"""Clients that load a server over its WebSocket, as quickly as it answers."""

import json
import time
from contextlib import AsyncExitStack
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tests.support.servers.tilehall_server import Server
from tilehall.core.events import Json


class SocketClient:
    """One socket. It keeps only what choosing a move needs."""

    def __init__(self, socket: ClientConnection, state: Json) -> None:
        self.socket = socket
        self.state = {key: state[key] for key in ("version", "actions", "toMove")}

    async def receive(self) -> None:
        while (update := json.loads(await self.socket.recv()))["type"] == "company":
            pass
        if update["type"] != "update":
            raise RuntimeError(f"the server said {update}")
        for edit in update["edits"]:
            if edit["path"][0] in self.state:
                self.state[edit["path"][0]] = edit["value"]


class LoadedTable:
    def __init__(self, clients: list[SocketClient], seed: int) -> None:
        self._clients, self._choose = clients, Random(seed).choice
        self.waits: list[float] = []
        """Seconds from sending each action to its acknowledgement."""

    async def play(self, actions: int) -> None:
        for _ in range(actions):
            if (seat := self._clients[0].state["toMove"]) is None:
                return
            mover = self._clients[seat]
            action = self._choose(mover.state["actions"])
            start = time.perf_counter()
            await mover.socket.send(
                json.dumps({"type": "play", "version": mover.state["version"], "action": action})
            )
            await mover.receive()
            self.waits.append(time.perf_counter() - start)
            for other in self._clients:
                if other is not mover:
                    await other.receive()


async def open_table(
    stack: AsyncExitStack, server: Server, game: str, options: Json, seed: int, sockets: int = 0
) -> LoadedTable:
    """With a socket for each seat, and spectators up to `sockets`."""
    made = server.http.post("/api/tables", json={"game": game, "options": options}).raise_for_status().json()
    tokens: list[Any] = made["tokens"] + [None] * (sockets - len(made["tokens"]))
    clients = []
    for token in tokens:
        url = f"ws://127.0.0.1:{server.port}/api/tables/{made['id']}/socket"
        socket = await stack.enter_async_context(connect(url, proxy=None, max_size=None, ping_interval=None))
        await socket.send(json.dumps({"type": "join", "token": token}))
        clients.append(SocketClient(socket, json.loads(await socket.recv())["state"]))
    return LoadedTable(clients, seed)
