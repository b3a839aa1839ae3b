"""Keeps other websites from using this server through a player's browser."""

import logging
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehall.core.quoting import quote
from tilehall.server.http.base_path import path_in_hall
from tilehall.server.http.hosts import Host, is_loopback, numeric_address, parse_host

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
_FOREIGN = "this server takes requests from its own pages only"
# A scanner can send any number of different headers.
_MOST_LOGGED = 100

_log = logging.getLogger(__name__)


class OriginGuard:
    """Refuses a foreign Host, which is how DNS rebinding arrives, and an Origin other than the Host.

    A `shared` server is reached at addresses that it cannot list. It takes any numeric one, because
    rebinding needs a name.
    """

    def __init__(self, app: ASGIApp, hosts: Iterable[Host] = (), shared: bool = False) -> None:
        self._app = app
        self._hosts = set(hosts)
        self._names = {host.name for host in self._hosts}
        self._shared = shared
        self._logged: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if path_in_hall(scope).startswith("/api/"):
                    # One URL gives each seat a different reply, so none may be cached.
                    headers.setdefault("Cache-Control", "no-store")
            await send(message)

        if (cause := self._reason_to_refuse(scope)) is None:
            await self._app(scope, receive, send if scope["type"] == "websocket" else send_guarded)
            return
        self._log_once(cause)
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"detail": cause}, 403)(scope, receive, send_guarded)

    def _reason_to_refuse(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        named = headers.get("host", "")
        if (host := parse_host(named)) is None or not self._answers_to(host.name):
            return (
                f"this server does not answer to the Host {quote(named)}; "
                "whoever runs it can allow that name with --allow-host"
            )
        # The client's files are public, and the page needs them to show why its requests are refused.
        if "origin" not in headers or path_in_hall(scope).startswith("/assets/"):
            return None
        if (origin := parse_host(headers["origin"]) if "://" in headers["origin"] else None) is None:
            return _FOREIGN
        if origin in self._hosts or origin == parse_host(f"{headers['origin'].partition(':')[0]}://{named}"):
            return None
        return (
            f"{_FOREIGN}: the Origin {quote(headers['origin'])} does not match the Host {quote(named)}. "
            "If a proxy is in front, make it pass the Host header unchanged, with its port "
            "(in nginx, $http_host), or give the hall's whole address to --allow-host"
        )

    def _answers_to(self, name: str) -> bool:
        return is_loopback(name) or name in self._names or (self._shared and bool(numeric_address(name)))

    def _log_once(self, cause: str) -> None:
        if cause not in self._logged and len(self._logged) < _MOST_LOGGED:
            self._logged.add(cause)
            _log.warning("A request was refused, because %s", cause)
