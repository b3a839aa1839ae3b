"""What every WebSocket needs: one task sends a subscriber's messages, and another receives the client's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from tilehall.core.errors import TilehallError
from tilehall.core.json_text import to_text
from tilehall.server.http.dependencies import cookie_of
from tilehall.server.runtime import Runtime
from tilehall.server.store.players import find_device
from tilehall.tables.errors import TooMany
from tilehall.tables.subscriber import Subscriber
from tilehall.tables.wire import Pong

PONG = to_text(Pong(type="pong"))


class SocketSession:
    def __init__(self, socket: WebSocket, runtime: Runtime) -> None:
        self._socket, self.runtime = socket, runtime
        self.subscriber = Subscriber(runtime.limits.unsent_kb * 1024, self._close_within)
        self.answering = asyncio.Lock()
        """A change must not be cancelled between being stored and being sent, so closing waits for this."""
        self._deadline: asyncio.Timeout | None = None

    async def serve(self, receive_all: Callable[["SocketSession"], Awaitable[None]]) -> None:
        """Runs until either side closes. An error of `receive_all` is sent as a last refusal."""
        await self._socket.accept()
        receiving = asyncio.create_task(self._run(receive_all))
        try:
            # Starlette raises RuntimeError for a send after the other side has closed.
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
                async with asyncio.timeout(None) as self._deadline:
                    while (text := await self.subscriber.next_text()) is not None:
                        await self._socket.send_text(text)
                    await self._socket.close()
        finally:
            self._deadline = None
            self.subscriber.close()
            async with self.answering:
                receiving.cancel()
            with suppress(asyncio.CancelledError):
                await receiving

    async def _run(self, receive_all: Callable[["SocketSession"], Awaitable[None]]) -> None:
        try:
            with self.runtime.limiters.sockets.hold(self.runtime.jobs.current_address()):
                await receive_all(self)
        except WebSocketDisconnect:
            pass
        except TilehallError as error:
            self.subscriber.send_refusal(error)
        finally:
            self.subscriber.close()

    def _close_within(self, seconds: float) -> None:
        if self._deadline:
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    @asynccontextmanager
    async def cookies_player(self) -> AsyncIterator[str | None]:
        """Gives the player's id, if any. The socket is closed if their device is removed meanwhile."""
        hashes = list(cookie_of(self._socket).read(self._socket))
        with self.runtime.watchers.while_device_lasts(hashes, self.subscriber):
            device = await self.runtime.database.run(find_device, hashes) if hashes else None
            yield device.player_id if device else None

    async def receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect" or self.subscriber.is_closed:
            raise WebSocketDisconnect
        text: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return text

    async def refuse(self, error: TilehallError, request: str | None = None) -> None:
        self.subscriber.send_refusal(error, request)
        # Messages that have piled up are read without a pause, so a flood would keep the loop to itself.
        await asyncio.sleep(0.01 if isinstance(error, TooMany) else 0)
