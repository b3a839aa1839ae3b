"""Carries a WebSocket's ordinary messages straight between its connection and its session.

Through uvicorn, the middleware and Starlette, a message and its reply cost more than the move does. So a
small text message in one frame skips them. Uvicorn still gets everything else: the handshake, pings, closing,
and any message that is large, split, malformed or has to wait.
"""

import asyncio
from struct import Struct
from typing import Any, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

# The parts of a frame's header, which RFC 6455 sets out in section 5.2.
_FINAL, _CONTROL, _MASKED = 0x80, 0x08, 0x80
_FINAL_TEXT, _FINAL_CLOSE = 0x81, 0x88
_SIZE_FOLLOWS = 126
"""In place of a size, it says that the next two bytes hold that."""
_MASK_BYTES = 4
_SHORT_HEADER, _LONG_HEADER = Struct("!BB"), Struct("!BBH")
_LARGEST = 0xFFFF


class ShortCut(asyncio.Protocol):
    """Uvicorn makes one for each WebSocket. It stands between the connection and uvicorn's own protocol."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        assert AutoWebSocketsProtocol is not None
        self._uvicorn = AutoWebSocketsProtocol(app_state={**app_state, "short_cut": self}, **others)
        self._loop = asyncio.get_running_loop()
        self._has_handshake = False
        self._is_open = True
        """It closes for good once a read is not one whole frame, since later ones could start anywhere."""
        self._with_uvicorn = 0
        """How many messages uvicorn was given that the session has not yet been told to fetch."""
        self._next: asyncio.Future[bytes | None] | None = None

    @staticmethod
    def of(scope: Scope) -> "ShortCut":
        return cast(ShortCut, scope["state"]["short_cut"])

    def send(self, text: str) -> bool:
        """Returns False, with nothing sent, if the message has to go through uvicorn."""
        data = text.encode()
        if (
            (size := len(data)) > _LARGEST
            or self._transport.is_closing()
            or self._transport.get_write_buffer_size()
        ):
            return False
        if size < _SIZE_FOLLOWS:
            header = _SHORT_HEADER.pack(_FINAL_TEXT, size)
        else:
            header = _LONG_HEADER.pack(_FINAL_TEXT, _SIZE_FOLLOWS, size)
        # A write wakes its reader, which empties the processor's caches if it is on this machine. So all the
        # updates of a batch are made before any is written.
        self._loop.call_soon(self._write, header + data)
        return True

    def _write(self, frame: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(frame)

    def receive(self) -> asyncio.Future[bytes | None]:
        """The next message, or None if that has to be fetched from uvicorn."""
        self._next = self._loop.create_future()
        if self._with_uvicorn:
            self._with_uvicorn -= 1
            self._next.set_result(None)
        elif not self._is_open:
            self._next.set_result(None)
        return self._next

    def data_received(self, data: bytes) -> None:
        if not self._has_handshake:
            self._has_handshake = True
        elif not self._is_open or data[0] == _FINAL_CLOSE or (payload := _payload_of(data)) is None:
            self._close()
        elif not data[0] & _CONTROL:
            # Uvicorn checks any text that is not ASCII.
            is_plain = data[0] == _FINAL_TEXT and payload.isascii()
            if not self._deliver(payload if is_plain else None):
                self._with_uvicorn += 1
            elif is_plain:
                return
        self._uvicorn.data_received(data)

    def _deliver(self, message: bytes | None) -> bool:
        """Returns False if the session is not waiting in `receive`."""
        if self._next is None or self._next.done():
            return False
        self._next.set_result(message)
        return True

    def _close(self) -> None:
        self._is_open = False
        self._deliver(None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._uvicorn.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._close()
        self._uvicorn.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._uvicorn.eof_received()

    def pause_writing(self) -> None:
        self._uvicorn.pause_writing()

    def resume_writing(self) -> None:
        self._uvicorn.resume_writing()


def _payload_of(data: bytes) -> bytes | None:
    """None unless the data is exactly one final frame from a client, of at most 64 kB."""
    if len(data) < _SHORT_HEADER.size + _MASK_BYTES or not data[0] & _FINAL or not data[1] & _MASKED:
        return None
    size, header = data[1] - _MASKED, _SHORT_HEADER.size
    if size == _SIZE_FOLLOWS:
        size, header = _LONG_HEADER.unpack_from(data)[2], _LONG_HEADER.size
    elif size > _SIZE_FOLLOWS:
        return None
    mask, masked = data[header : header + _MASK_BYTES], data[header + _MASK_BYTES :]
    if len(mask) < _MASK_BYTES or len(masked) != size:
        return None
    repeated = (mask * (size // _MASK_BYTES + 1))[:size]
    return (int.from_bytes(masked) ^ int.from_bytes(repeated)).to_bytes(size)
