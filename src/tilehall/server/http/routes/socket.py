"""The WebSocket: the table routes' exchange, pushed to everyone at the table."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.json_text import parse_json
from tilehall.core.validation import parse
from tilehall.server.displays import prepare_display
from tilehall.server.http.routes.common import Address, TheHall
from tilehall.server.store.seats import Seat, hash_token
from tilehall.tables.errors import TooMany, UnknownToken
from tilehall.tables.hall import Hall
from tilehall.tables.subscriber import Watcher
from tilehall.tables.table import Table
from tilehall.tables.wire import Change, Join

router = APIRouter()

_JOIN_SECONDS = 10
# A real change is far shorter, and text this short cannot be nested too deeply.
_PLAIN_CHANGE = 200
_read_change = Change.__pydantic_validator__.validate_json


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, hall: TheHall, address: Address) -> None:
    await socket.accept()
    await _Line(socket, hall).serve(table_id, address)


class _Line:
    def __init__(self, socket: WebSocket, hall: Hall) -> None:
        self._socket, self._hall = socket, hall
        self._watcher = Watcher(hall.limits.unsent_kb * 1024, self._close_within)
        self._deadline: asyncio.Timeout | None = None
        # Held while a message is answered, since a change must not be cancelled between storing and telling.
        self._answering = asyncio.Lock()

    async def serve(self, table_id: str, address: str) -> None:
        listening = asyncio.create_task(self._listen(table_id, address))
        try:
            # Starlette raises RuntimeError for a send after the other side has closed.
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
                async with asyncio.timeout(None) as self._deadline:
                    while (text := await self._watcher.next_text()) is not None:
                        await self._socket.send_text(text)
                    await self._socket.close()
        finally:
            self._deadline = None
            self._watcher.dismiss()
            async with self._answering:
                listening.cancel()
            with suppress(asyncio.CancelledError):
                await listening

    def _close_within(self, seconds: float) -> None:
        if self._deadline:
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _listen(self, table_id: str, address: str) -> None:
        try:
            with self._hall.meters.sockets.one(address):
                table, seat = await self._join(table_id)
                try:
                    while not self._watcher.dismissed:
                        text = await self._receive()
                        async with self._answering:
                            await self._answer(text, table, seat)
                finally:
                    table.audience.remove(self._watcher)
                    self._hall.tables.keep(table)
        except WebSocketDisconnect:
            pass
        except TilehallError as error:
            self._watcher.refuse(error)
        finally:
            self._watcher.dismiss()

    async def _join(self, table_id: str) -> tuple[Table, Seat | None]:
        try:
            async with asyncio.timeout(_JOIN_SECONDS):
                # The token comes in a message, because a URL ends up in logs.
                join = parse(Join, parse_json(await self._receive()))
        except TimeoutError:
            raise BadInput(f"a socket must send its join within {_JOIN_SECONDS} seconds") from None
        await prepare_display(table_id, (await self._hall.tables.open(table_id)).match)
        table, seat = await self._hall.enter(table_id, join.token)
        watcher, limits = self._watcher, self._hall.limits
        if seat:
            watcher.seat, watcher.token_hash = seat.number, seat.token_hash
        most, whom = (
            (limits.sockets_per_seat, "windows on this seat") if seat else (limits.spectators, "spectators")
        )
        if table.audience.count(watcher.seat) >= most:
            raise TooMany(f"there are {most} {whom} already, which is the limit")
        watcher.other_hashes, watcher.wants_company = list(map(hash_token, join.others)), join.company
        table.audience.admit(watcher)
        self._hall.tables.chase(table)
        return table, seat

    async def _answer(self, text: bytes, table: Table, seat: Seat | None) -> None:
        request = None
        try:
            message = _read(text)
            request = message.request if isinstance(message, Change) else _label(message)
            self._hall.meters.actions.spend((table.id, seat.number) if seat else id(self))
            if isinstance(message, BadInput):
                raise message
            if isinstance(message, dict) and message.get("type") == "ping":
                self._watcher.tell({"type": "pong"})
                return
            change = message if isinstance(message, Change) else parse(Change, message)
            if seat is None:
                raise UnknownToken
            await table.make(seat, change)
        except TilehallError as error:
            self._watcher.refuse(error, request)
            # Messages that have piled up are read without a pause, so a flood would keep the loop to itself.
            await asyncio.sleep(0.01 if isinstance(error, TooMany) else 0)

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return text


def _read(text: bytes) -> Any:
    """A change by the quick way if it is one; else the JSON, or why it is none."""
    if len(text) <= _PLAIN_CHANGE:
        with suppress(ValidationError):
            return _read_change(text)
    try:
        return parse_json(text)
    except BadInput as error:
        return error


def _label(message: Any) -> str | None:
    label = message.get("request") if isinstance(message, dict) else None
    return label[:100] if isinstance(label, str) else None
