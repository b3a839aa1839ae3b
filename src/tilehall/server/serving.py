"""Runs the app until it is stopped."""

import gc
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import uvicorn

from tilehall.core.registry import find_game, game_names
from tilehall.server.http.app import create_app
from tilehall.server.http.hosts import Host
from tilehall.server.http.listening import is_shared, network_url
from tilehall.server.limits import SMALL_BODY, Limits
from tilehall.server.store.database import Database

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
# Windows' select() takes 512 sockets, and pages need some of those for their requests.
_SOCKETS_ON_WINDOWS = 300


def _allow_open_files(wanted: int) -> None:
    """Many systems start a process with room for only 1,024 sockets, or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _load_games() -> None:
    """Imports the games while the browser opens. One that fails will fail again, and say why, when used."""
    for name in game_names():
        with suppress(Exception):
            find_game(name).bots()


def loop_and_limits(platform: str, limits: Limits) -> tuple[str, Limits]:
    """The event loop for uvicorn to use on that platform, and the limits that it can serve."""
    if platform != "win32":
        return "auto", limits
    # The default loop there closes the listening socket when one client aborts its connection.
    sockets = min(limits.sockets, _SOCKETS_ON_WINDOWS)
    each = min(limits.sockets_per_address, sockets // 2 or 1)
    return "asyncio:SelectorEventLoop", replace(limits, sockets=sockets, sockets_per_address=each)


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Uvicorn ignores SIGHUP, and ends by raising SIGTERM again, which would skip closing the database."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for number in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
        # A signal that is being ignored, as under nohup, stays ignored.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def serve(
    listeners: list[socket.socket],
    database: Database,
    hosts: Iterable[Host],
    ready: Callable[[], None],
    limits: Limits,
    proxies: Iterable[str] = (),
    base_path: str = "",
) -> None:
    """`proxies` are the addresses, besides loopback, whose X-Forwarded-For is believed."""
    loop, limits = loop_and_limits(sys.platform, limits)
    _allow_open_files(2 * limits.sockets)
    if shared := is_shared(listeners):
        machine = socket.gethostname().lower()
        hosts = [*hosts, Host(machine), Host(f"{machine.partition('.')[0]}.local")]

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # The objects made so far last for good, so the garbage collector need not look at them.
            gc.freeze()
            # Play makes few cycles, and at the default pace the collector takes a tenth of its time.
            gc.set_threshold(20_000, 20, 20)
            # A busy thread keeps the interpreter this long each time that the event loop asks for it back.
            sys.setswitchinterval(0.0002)
            ready()
            threading.Thread(target=_load_games, daemon=True).start()

    app = create_app(
        database,
        hosts=hosts,
        shared=shared,
        limits=limits,
        network_url=partial(network_url, listeners),
        base_path=base_path,
    )
    config = uvicorn.Config(
        app,
        loop=loop,
        log_level="warning",
        # The other parser, httptools, puts no bound on headers.
        http="h11",
        ws_max_size=SMALL_BODY,
        # Most messages are a few hundred bytes, and compressing them takes a seventh of an action's time.
        ws_per_message_deflate=False,
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        timeout_graceful_shutdown=3,
    )
    _stop_on_signals(server := Server(config))
    server.run(listeners)
