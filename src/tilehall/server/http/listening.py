"""Opens the server's port, and says where it can be reached."""

import errno
import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from tilehall.core.errors import BadInput
from tilehall.server.http.hosts import is_loopback, url_of

_STALLED_MS = 60_000
# This address is set aside for documentation, so only the default route leads there.
_ELSEWHERE = ("192.0.2.1", 9)
_EVERY_ADDRESS = ("0.0.0.0", "::")


class PortInUse(BadInput):
    pass


@contextmanager
def listen(host: str, port: int) -> Iterator[list[socket.socket]]:
    """A socket for each address that the host stands for, all on one port."""
    with ExitStack() as stack:
        listeners: list[socket.socket] = []
        unavailable = ""
        for family, address in _addresses(host):
            try:
                listeners.append(stack.enter_context(_listener(family, address, port)))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise PortInUse(
                        f"port {port} is in use; choose another with `tilehall serve --port N`"
                    ) from None
                unavailable = f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}"
                # `localhost` names ::1 even on a machine whose IPv6 is switched off.
                if error.errno not in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT) or host == "::":
                    raise BadInput(unavailable) from None
            else:
                port = listeners[0].getsockname()[1]
        if not listeners:
            raise BadInput(unavailable)
        yield listeners


def _addresses(host: str) -> list[tuple[socket.AddressFamily, str]]:
    if host == "::":
        # We open two sockets, because one for both would give IPv4 clients addresses that no --proxy matches.
        return [(socket.AF_INET, "0.0.0.0"), (socket.AF_INET6, "::")]
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"cannot listen on {host!r}: there is no such host") from None
    return sorted({(family, str(address[0])) for family, *_, address in found})


def _listener(family: socket.AddressFamily, address: str, port: int) -> socket.socket:
    plain = socket.create_server((address, port), family=family, backlog=2048)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise a peer that never reads keeps a closed connection, and its buffers, for ever.
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MS)
    # The socket is marked as TCP, since asyncio turns off Nagle's delay only on sockets that say they are.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, plain.detach())


def local_url(host: str, port: int) -> str:
    """Where a browser on this machine reaches the server."""
    return url_of("127.0.0.1" if host in _EVERY_ADDRESS else host, port)


def is_shared(listeners: Sequence[socket.socket]) -> bool:
    """Whether other devices can connect."""
    return not all(is_loopback(listener.getsockname()[0]) for listener in listeners)


def network_url(listeners: Sequence[socket.socket]) -> str | None:
    """Where other devices reach the server. A laptop's address changes, so it is looked up each time."""
    host, port, *_ = listeners[0].getsockname()
    if host == "0.0.0.0":
        try:
            # Connecting a datagram socket picks a route, and sends nothing.
            with socket.socket(type=socket.SOCK_DGRAM) as probe:
                probe.connect(_ELSEWHERE)
                host = probe.getsockname()[0]
        except OSError:
            host = f"{socket.gethostname().partition('.')[0]}.local"
    return None if is_loopback(host) else url_of(host, port)
