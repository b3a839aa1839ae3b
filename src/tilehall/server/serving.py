"""Listens on a port and runs the app until it is stopped."""

import errno
import gc
import os
import socket
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

import uvicorn

from tilehall.core.errors import BadInput
from tilehall.core.registry import find_game, game_names
from tilehall.server.app import create_app
from tilehall.server.guard import is_loopback
from tilehall.server.limits import SMALL_BODY, Limits
from tilehall.server.store.database import Database

_STALLED_MS = 60_000
# Set aside for documentation, so only the default route leads there.
_ELSEWHERE = ("192.0.2.1", 9)


class PortInUse(BadInput):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[-1]
        # Named as TCP, since asyncio turns off Nagle's delay only on sockets that say they are.
        plain = socket.create_server((host, port), family=family, backlog=2048)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Otherwise a peer that never reads keeps a closed connection, and its buffers, for ever.
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MS)
        return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, plain.detach())
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"port {port} is in use; choose another with `tilehall serve --port N`") from None
        raise BadInput(f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}") from None


def network_url(listener: socket.socket) -> str | None:
    """Where other devices reach this listener. A laptop's address changes, so it is looked up each time."""
    host, port, *_ = listener.getsockname()
    if host == "0.0.0.0":
        try:
            # Connecting a datagram socket picks a route, and sends nothing.
            with socket.socket(type=socket.SOCK_DGRAM) as probe:
                probe.connect(_ELSEWHERE)
                host = probe.getsockname()[0]
        except OSError:
            host = f"{socket.gethostname().partition('.')[0]}.local"
    elif host == "::":
        host = socket.gethostname()
    if is_loopback(host):
        return None
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _allow_open_files(wanted: int) -> None:
    """Many systems start a process with room for only 1,024 sockets, or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _load_games() -> None:
    """While the browser opens. A game that cannot be loaded fails again when asked for, and says why then."""
    for name in game_names():
        with suppress(Exception):
            find_game(name).bots()


def serve(
    listener: socket.socket,
    database: Database,
    names: Iterable[str],
    ready: Callable[[], None],
    limits: Limits | None = None,
    proxies: Iterable[str] = (),
) -> None:
    """`proxies` are the addresses, besides loopback, whose X-Forwarded-For is believed."""
    limits = limits or Limits()
    _allow_open_files(2 * limits.sockets)
    shared = not is_loopback(listener.getsockname()[0])
    if shared:
        machine = socket.gethostname()
        names = [*names, machine, f"{machine.partition('.')[0]}.local"]

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # What is loaded by now lasts, so collections need not look at it.
            gc.freeze()
            # Play makes few cycles, and at the default pace the collector takes a tenth of its time.
            gc.set_threshold(20_000, 20, 20)
            ready()
            threading.Thread(target=_load_games, daemon=True).start()

    app = create_app(
        database, host_names=names, shared=shared, limits=limits, network_url=partial(network_url, listener)
    )
    config = uvicorn.Config(
        app,
        log_level="warning",
        # The other parser puts no bound on headers.
        http="h11",
        ws_max_size=SMALL_BODY,
        # Most messages are a few hundred bytes, and compressing them takes a seventh of an action's time.
        ws_per_message_deflate=False,
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
