"""The WebSockets. A table's takes changes and pushes each one. A player's says when their hall changes."""

import asyncio
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.json_text import parse_json
from tilehall.core.validation import parse
from tilehall.server.http.dependencies import TheRuntime
from tilehall.server.http.socket_session import PONG, SocketSession
from tilehall.tables.errors import UnknownPlayer, UnknownToken
from tilehall.tables.seats import Actor
from tilehall.tables.table import Table
from tilehall.tables.wire import Change, Join, Ping

router = APIRouter()

_JOIN_SECONDS = 10
# A real change is far shorter than this, and text this short cannot be nested too deeply.
_SHORT_MESSAGE = 200


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, runtime: TheRuntime) -> None:
    await SocketSession(socket, runtime).serve(partial(_follow_table, table_id))


@router.websocket("/me/socket")
async def player_socket(socket: WebSocket, runtime: TheRuntime) -> None:
    await SocketSession(socket, runtime).serve(_follow_player)


async def _follow_player(session: SocketSession) -> None:
    async with session.cookies_player() as player:
        if player is None:
            raise UnknownPlayer
        sending = asyncio.create_task(session.runtime.watchers.send_changes(player, session.subscriber))
        try:
            while True:
                text = await session.receive()
                try:
                    session.runtime.limiters.actions.spend(id(session))
                    parse(Ping, parse_json(text))
                    session.subscriber.send_text(PONG)
                except TilehallError as error:
                    await session.refuse(error)
        finally:
            sending.cancel()


async def _follow_table(table_id: str, session: SocketSession) -> None:
    hall, join = session.runtime.hall, await _receive_join(session)
    async with nullcontext() if join.seat is None else session.cookies_player() as player:
        table, actor = await hall.subscribe(table_id, join, session.subscriber, player)
        try:
            while not session.subscriber.is_closed:
                text = await session.receive()
                async with session.answering:
                    await _answer(session, text, table, actor)
        finally:
            hall.unsubscribe(table, session.subscriber)


async def _receive_join(session: SocketSession) -> Join:
    """The token comes in a message, because a URL ends up in logs."""
    try:
        async with asyncio.timeout(_JOIN_SECONDS):
            return parse(Join, parse_json(await session.receive()))
    except TimeoutError:
        raise BadInput(f"a socket must send its join within {_JOIN_SECONDS} seconds") from None


async def _answer(session: SocketSession, text: bytes, table: Table, actor: Actor | None) -> None:
    request = None
    try:
        message = _read(text)
        request = message.request if isinstance(message, Change) else _request_label(message)
        session.runtime.limiters.actions.spend((table.id, actor.seat) if actor else id(session))
        if isinstance(message, BadInput):
            raise message
        if isinstance(message, dict) and message.get("type") == "ping":
            session.subscriber.send_text(PONG)
            return
        change = message if isinstance(message, Change) else parse(Change, message)
        if actor is None:
            raise UnknownToken
        await table.change(actor, change)
    except TilehallError as error:
        await session.refuse(error, request)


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
