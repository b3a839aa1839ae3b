"""The WebSocket: the table routes' exchange, pushed to everyone at the table."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tilehall.core.errors import TilehallError
from tilehall.core.text import parse_json
from tilehall.core.validation import parse
from tilehall.server.hall import Hall
from tilehall.server.refusals import UnknownToken
from tilehall.server.routes.common import TheHall
from tilehall.server.store.seats import Seat
from tilehall.server.table import Table
from tilehall.server.watcher import Watcher
from tilehall.server.wire import Change, Join

router = APIRouter()


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, hall: TheHall) -> None:
    await socket.accept()
    watcher = Watcher()
    sender = asyncio.create_task(_send_all(socket, watcher))
    try:
        await _listen(socket, watcher, hall, table_id)
    except WebSocketDisconnect:
        pass
    except TilehallError as error:
        watcher.refuse(error)
    finally:
        watcher.dismiss()
        await sender


async def _send_all(socket: WebSocket, watcher: Watcher) -> None:
    # Starlette raises RuntimeError for a send after the other side has closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await watcher.outbox.get():
            await socket.send_text(json.dumps(message, separators=(",", ":")))
        await socket.close()


async def _listen(socket: WebSocket, watcher: Watcher, hall: Hall, table_id: str) -> None:
    # The token comes in a message, because a URL ends up in logs.
    join = parse(Join, await _receive(socket))
    table, seat = await hall.enter(table_id, join.token)
    if seat:
        watcher.seat, watcher.token_hash = seat.number, seat.token_hash
    await table.watch(watcher)
    try:
        while True:
            await _answer(socket, watcher, table, seat)
    finally:
        table.unwatch(watcher)


async def _answer(socket: WebSocket, watcher: Watcher, table: Table, seat: Seat | None) -> None:
    request = None
    try:
        message = await _receive(socket)
        if isinstance(message, dict) and isinstance(message.get("request"), str):
            request = message["request"]
        change = parse(Change, message)
        if seat is None:
            raise UnknownToken
        await table.change(seat, change)
    except TilehallError as error:
        watcher.refuse(error, request)


async def _receive(socket: WebSocket) -> Any:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return parse_json(message.get("bytes") or (message.get("text") or "").encode())
