"""Commands for whoever runs the server."""

import gc
import ipaddress
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from tilehall.cli.console import print_json, say
from tilehall.core.errors import BadInput

LOOPBACK = "127.0.0.1"
# A browser keeps its seats by address, so the default port never moves.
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


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets others in.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = PORT,
    database: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the hall in the browser.")] = True,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A further host name to answer to.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A reverse proxy on another machine, to be believed."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as spectators=50.")
    ] = None,
) -> None:
    """Serve the hall."""
    with _no_collections():
        from tilehall.server import serving
        from tilehall.server.limits import read_limits
        from tilehall.server.store.database import Database

    limits = read_limits(limit or [])
    for address in proxy or []:
        _check_proxy(address)
    try:
        listener = serving.listen(host, port)
    except serving.PortInUse:
        # Somebody who asks for the usual hall a second time just wants to see it.
        if not (browser and database is None and host == LOOPBACK and _is_a_hall(port)):
            raise
        say(f"Tilehall is open already at {_url(host, port)}")
        _open_browser(_url(host, port)).join()
        return

    with listener, closing(Database(database)) as store:
        url = _url(host, listener.getsockname()[1])

        def ready() -> None:
            say(f"Tilehall is open at {url} (Ctrl-C stops it)")
            if elsewhere := serving.network_url(listener):
                say(f"Other devices reach it at {elsewhere}")
            say(f"Games are kept in {store.place}")
            if browser:
                _open_browser(url)

        serving.serve(listener, store, [host, *(allow_host or [])], ready, limits, proxy or [])


@contextmanager
def _no_collections() -> Iterator[None]:
    """Imports make much that lasts and little garbage, so looking for it only slows them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _check_proxy(address: str) -> None:
    try:
        ipaddress.ip_network(address)
    except ValueError:
        raise BadInput(f"--proxy: {address!r} is not an address or a network, such as 10.0.0.0/8") from None


def _url(host: str, port: int) -> str:
    name = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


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
    url: Annotated[str, typer.Option(help="Where the player reaches the hall.")] = _url(LOOPBACK, PORT),
    database: DatabaseUrl = None,
) -> None:
    """Print a fresh link to a seat. Its old token stops working."""
    from tilehall.server.store.database import Database
    from tilehall.server.store.seats import replace_token

    with closing(Database(database, create=False)) as store:
        token = store.call(replace_token, table, seat)
    # Browsers keep what follows the # to themselves, so the token reaches no log.
    address = f"{url.rstrip('/')}/#/table/{table}?token={token}"
    print_json({"table": table, "seat": seat, "token": token, "link": address})
