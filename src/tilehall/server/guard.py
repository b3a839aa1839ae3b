"""Keeps other websites from using this server through a player's browser."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


class Guard:
    """Refuses a foreign Host, which is how DNS rebinding arrives, and an Origin other than the Host.

    A `shared` server is reached at addresses that it cannot list. It takes any numeric one, because
    rebinding needs a name.
    """

    def __init__(self, app: ASGIApp, names: Iterable[str] = (), shared: bool = False) -> None:
        self._app = app
        self._names = {name.lower() for name in names}
        self._shared = shared

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if scope["path"].startswith("/api/"):
                    # One address shows each seat something else.
                    headers.setdefault("Cache-Control", "no-store")
            await send(message)

        cause = self._objection(Headers(scope=scope))
        if cause is None:
            await self._app(scope, receive, send if scope["type"] == "websocket" else send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"detail": cause}, 403)(scope, receive, send_guarded)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            name = "" if "@" in host else urlsplit(f"//{host}").hostname or ""
        except ValueError:
            name = ""
        if not (is_loopback(name) or name in self._names or (self._shared and _address(name))):
            return "this server does not answer to that host name; its host can allow one with --allow-host"
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "this server takes requests from its own pages only"
        return None
