"""Listens on a port and runs the app until it is stopped."""

import errno
import os
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress

import uvicorn

from tilehall.core.errors import BadInput
from tilehall.server.app import create_app
from tilehall.server.guard import is_loopback
from tilehall.server.store.database import Database

_LARGEST_MESSAGE = 64 * 1024


class PortInUse(BadInput):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[-1]
        # Named as TCP, since asyncio turns off Nagle's delay only on sockets that say they are.
        plain = socket.create_server((host, port), family=family, backlog=2048)
        return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, plain.detach())
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"port {port} is in use; choose another with `tilehall serve --port N`") from None
        raise BadInput(f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}") from None


def serve(
    listener: socket.socket, database: Database, names: Iterable[str], ready: Callable[[], None]
) -> None:
    shared = not is_loopback(listener.getsockname()[0])
    if shared:
        machine = socket.gethostname()
        names = [*names, machine, f"{machine}.local"]

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            ready()

    app = create_app(database, host_names=names, shared=shared)
    config = uvicorn.Config(
        app, log_level="warning", ws_max_size=_LARGEST_MESSAGE, timeout_graceful_shutdown=3
    )
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
