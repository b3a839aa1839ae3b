"""Commands for whoever runs the server."""

import gc
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Annotated

import typer

from tilehall.cli.console import print_json, say
from tilehall.core.errors import BadInput

LOOPBACK = "127.0.0.1"
# Links and bookmarks name the port, so the default one never moves.
PORT = 8642
DATABASE_VARIABLE = "TILEHALL_DATABASE"

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar=DATABASE_VARIABLE,
        help="Such as sqlite:///hall.db or postgresql://user@host/tilehall.",
        show_default="hall.db in your data folder",
    ),
]
HallUrl = Annotated[
    str | None,
    typer.Option(help="Where the player reaches the hall.", show_default="the running server's own address"),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets others in.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = PORT,
    database: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the hall in the browser.")] = True,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A further host name or address to answer to.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A reverse proxy on another machine, to be believed."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as spectators=50.")
    ] = None,
    base_path: Annotated[
        str, typer.Option(metavar="PATH", help="Serve everything under a path, such as /games.")
    ] = "",
) -> None:
    """Serve the hall."""
    with _garbage_collection_paused():
        from tilehall.server import serving
        from tilehall.server.http import hosts, listening
        from tilehall.server.http.base_path import read_base_path
        from tilehall.server.limits import read_limits
        from tilehall.server.store.database import Database
        from tilehall.server.store.engines import database_file
        from tilehall.server.store.server_lock import AlreadyServed, only_server

    host, limits, proxies = host.strip("[]"), read_limits(limit or []), hosts.read_proxies(proxy or [])
    allowed = [hosts.Host(host.lower()), *hosts.read_allowed_hosts(allow_host or [])]
    base_path = read_base_path(base_path)
    # Somebody who asks for the usual hall a second time just wants to see it.
    any_hall_will_do = browser and host == LOOPBACK and not (allow_host or proxy or limit or base_path)

    with ExitStack() as stack:
        try:
            publish = stack.enter_context(only_server(database_file(database)))
            listeners = stack.enter_context(listening.listen(host, port))
        except AlreadyServed as served:
            if not (any_hall_will_do and served.url and (port == PORT or served.url.endswith(f":{port}"))):
                raise
            return _show_running(served.url)
        except listening.PortInUse:
            if not (any_hall_will_do and database is None and _is_a_hall(port)):
                raise
            return _show_running(listening.local_url(host, port))
        publish(url := listening.local_url(host, listeners[0].getsockname()[1]) + base_path)
        store = stack.enter_context(closing(Database(database)))

        def ready() -> None:
            say(f"Tilehall is open at {url} (Ctrl-C stops it)")
            if elsewhere := listening.network_url(listeners):
                say(f"Other devices reach it at {elsewhere}{base_path}")
            say(f"Games are kept in {store.place}")
            if browser:
                _open_browser(url)

        return serving.serve(listeners, store, allowed, ready, limits, proxies, base_path)


def _show_running(url: str) -> None:
    say(f"Tilehall is open already at {url}")
    _open_browser(url).join()


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """Imports make many lasting objects and little garbage, so collecting only slows them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _is_a_hall(port: int) -> bool:
    from http.client import HTTPConnection, HTTPException

    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=2)) as connection:
            connection.request("GET", "/api/health")
            return b'"tilehall"' in connection.getresponse().read(200)
    except (OSError, HTTPException):
        return False


def _open_browser(url: str) -> threading.Thread:
    import webbrowser

    # Opening a text-mode browser returns only when it quits.
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    return opening


def tables(database: DatabaseUrl = None) -> None:
    """List the stored tables, the latest first."""
    from tilehall.server.store.database import Database
    from tilehall.server.store.summaries import all_summaries

    with closing(Database(database, create=False)) as store:
        print_json({"tables": store.call(all_summaries)})


def link(
    table: Annotated[str, typer.Argument(help="An id from `tilehall tables`.")],
    seat: Annotated[int, typer.Option(min=0, help="Counted from 0.")] = 0,
    url: HallUrl = None,
    database: DatabaseUrl = None,
) -> None:
    """Print a fresh link to a seat. Its old token stops working."""
    from tilehall.server.store.database import Database
    from tilehall.server.store.seats import replace_token

    # This comes first, since the old token is gone once the link is made.
    url = _hall_url(url, database)
    with closing(Database(database, create=False)) as store:
        token = store.call(replace_token, table, seat)
    # Browsers keep what follows the # to themselves, so the token reaches no log.
    address = f"{url}/#/table/{table}?token={token}"
    print_json({"table": table, "seat": seat, "token": token, "link": address})


def players(database: DatabaseUrl = None) -> None:
    """List the players, the one seen last first."""
    from tilehall.server.store.database import Database
    from tilehall.server.store.players import all_players

    with closing(Database(database, create=False)) as store:
        print_json({"players": store.call(all_players)})


def recover(
    player: Annotated[str, typer.Argument(help="An id from `tilehall players`.")],
    url: HallUrl = None,
    database: DatabaseUrl = None,
) -> None:
    """Print a link that gives one browser all of a player's games. It works for a week."""
    from tilehall.server.store.database import Database
    from tilehall.server.store.device_links import add_recovery_link

    url = _hall_url(url, database)
    with closing(Database(database, create=False)) as store:
        code = store.call(add_recovery_link, player)
    print_json({"player": player, "link": f"{url}/#/device?code={code}"})


def _hall_url(url: str | None, database: str | None) -> str:
    from tilehall.server.store.engines import database_file
    from tilehall.server.store.server_lock import served_at

    if url is None:
        return ((path := database_file(database)) and served_at(path)) or f"http://{LOOPBACK}:{PORT}"
    if not url.lower().startswith(("http://", "https://")):
        raise BadInput("--url: it should begin with http:// or https://")
    return url.rstrip("/")
