"""Serving the hall under a path, such as /games."""

import re

from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote


def read_base_path(flag: str) -> str:
    """The path with a slash before it and none after. It is empty for the root."""
    path = f"/{flag.strip().strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise BadInput(
            f"--base-path: {quote(flag)} is not a plain path; write one like /games, "
            "with ASCII letters, digits, dots, dashes and underscores"
        )
    return path


def base_path_of(scope: Scope) -> str:
    base: str = scope.get("root_path", "")
    return base


def path_in_hall(scope: Scope) -> str:
    path: str = scope["path"]
    return path.removeprefix(base_path_of(scope))


class UnderBasePath:
    """Tells the routes their base path, and answers whatever is outside it."""

    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self._app, self._base = app, base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        base = scope["root_path"] = self._base
        if scope["type"] == "lifespan" or scope["path"].startswith(f"{base}/"):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"] in ("/", base):
            # The browser keeps what follows the #, so links from before a move still open.
            await RedirectResponse(f"{base}/")(scope, receive, send)
        else:
            detail = f"this hall is under {base}/; a proxy must pass that path on, and not strip it"
            await JSONResponse({"detail": detail}, 404)(scope, receive, send)
