"""The WebSocket. It takes the same changes as the table routes, and pushes every change to the client."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.json_text import parse_json, to_text
from tilehall.core.validation import parse
from tilehall.server.http.dependencies import TheRuntime
from tilehall.server.runtime import Runtime
from tilehall.tables.errors import TooMany, UnknownToken
from tilehall.tables.seats import Player
from tilehall.tables.subscriber import Subscriber
from tilehall.tables.table import Table
from tilehall.tables.wire import Change, Join, Pong

router = APIRouter()

_JOIN_SECONDS = 10
# A real change is far shorter than this, and text this short cannot be nested too deeply.
_SHORT_MESSAGE = 200


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, runtime: TheRuntime) -> None:
    await socket.accept()
    await _Connection(socket, runtime).serve(table_id)


class _Connection:
    """One task sends the subscriber's messages, and another receives the client's."""

    def __init__(self, socket: WebSocket, runtime: Runtime) -> None:
        self._socket, self._runtime = socket, runtime
        self._subscriber = Subscriber(runtime.limits.unsent_kb * 1024, self._close_within)
        self._deadline: asyncio.Timeout | None = None
        # A change must not be cancelled between being stored and being sent, so closing waits for this.
        self._answering = asyncio.Lock()

    async def serve(self, table_id: str) -> None:
        receiving = asyncio.create_task(self._receive_all(table_id))
        try:
            # Starlette raises RuntimeError for a send after the other side has closed.
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
                async with asyncio.timeout(None) as self._deadline:
                    while (text := await self._subscriber.next_text()) is not None:
                        await self._socket.send_text(text)
                    await self._socket.close()
        finally:
            self._deadline = None
            self._subscriber.close()
            async with self._answering:
                receiving.cancel()
            with suppress(asyncio.CancelledError):
                await receiving

    def _close_within(self, seconds: float) -> None:
        if self._deadline:
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _receive_all(self, table_id: str) -> None:
        runtime, subscriber = self._runtime, self._subscriber
        try:
            with runtime.limiters.sockets.hold(runtime.jobs.current_address()):
                table, player = await runtime.hall.subscribe(table_id, await self._receive_join(), subscriber)
                try:
                    while not subscriber.is_closed:
                        text = await self._receive()
                        async with self._answering:
                            await self._answer(text, table, player)
                finally:
                    runtime.hall.unsubscribe(table, subscriber)
        except WebSocketDisconnect:
            pass
        except TilehallError as error:
            subscriber.send_refusal(error)
        finally:
            subscriber.close()

    async def _receive_join(self) -> Join:
        """The token comes in a message, because a URL ends up in logs."""
        try:
            async with asyncio.timeout(_JOIN_SECONDS):
                return parse(Join, parse_json(await self._receive()))
        except TimeoutError:
            raise BadInput(f"a socket must send its join within {_JOIN_SECONDS} seconds") from None

    async def _answer(self, text: bytes, table: Table, player: Player | None) -> None:
        request = None
        try:
            message = _read(text)
            request = message.request if isinstance(message, Change) else _request_label(message)
            self._runtime.limiters.actions.spend((table.id, player.seat) if player else id(self))
            if isinstance(message, BadInput):
                raise message
            if isinstance(message, dict) and message.get("type") == "ping":
                self._subscriber.send_text(to_text(Pong(type="pong")))
                return
            change = message if isinstance(message, Change) else parse(Change, message)
            if player is None:
                raise UnknownToken
            await table.change(player, change)
        except TilehallError as error:
            self._subscriber.send_refusal(error, request)
            # Messages that have piled up are read without a pause, so a flood would keep the loop to itself.
            await asyncio.sleep(0.01 if isinstance(error, TooMany) else 0)

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return text


def _read(text: bytes) -> Any:
    """Returns a Change if the text is a short one, or else its JSON, or else the BadInput that says why."""
    if len(text) <= _SHORT_MESSAGE:
        with suppress(ValidationError):
            return Change.model_validate_json(text)
    try:
        return parse_json(text)
    except BadInput as error:
        return error


def _request_label(message: Any) -> str | None:
    label = message.get("request") if isinstance(message, dict) else None
    return label[:100] if isinstance(label, str) else None
