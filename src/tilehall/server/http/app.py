"""Puts the routes, the guard and the built client together."""

import mimetypes
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from pydantic.json_schema import models_json_schema
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tilehall.core.errors import TilehallError
from tilehall.core.json_text import to_text
from tilehall.core.validation import describe_faults
from tilehall.server.http.base_path import UnderBasePath, base_path_of, path_in_hall
from tilehall.server.http.body_limits import BodyLimits
from tilehall.server.http.cookie import DeviceCookie
from tilehall.server.http.hosts import Host
from tilehall.server.http.origin_guard import OriginGuard
from tilehall.server.http.routes import (
    coaching,
    hall,
    me,
    my_tables,
    pictures,
    records,
    reviews,
    seats,
    socket,
    tables,
    tools,
)
from tilehall.server.jobs.large_bodies import NOT_JSON
from tilehall.server.jobs.shares import ShareMiddleware, Shares
from tilehall.server.limits import Limits
from tilehall.server.runtime import Runtime
from tilehall.server.store.database import Database
from tilehall.server.store.players import hall_id
from tilehall.tables.errors import TooMany, status_of
from tilehall.tables.wire import HeldSeats, NewTable

_CLIENT = Path(__file__).parents[1] / "client"
# On Windows `mimetypes` reads the registry, where another program may have made scripts plain text.
_CLIENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Adds the models of the bodies that routes read themselves, which FastAPI does not see."""
        document = super().openapi()
        _, found = models_json_schema(
            [(NewTable, "validation"), (HeldSeats, "validation")], ref_template="#/components/schemas/{model}"
        )
        document["components"]["schemas"].update(found["$defs"])
        return document


def create_app(
    database: Database,
    *,
    hosts: Iterable[Host] = (),
    shared: bool = False,
    limits: Limits | None = None,
    network_url: Callable[[], str | None] = lambda: None,
    base_path: str = "",
) -> FastAPI:
    """`hosts` and `shared` widen which Host headers are taken: see OriginGuard."""
    limits, shares = limits or Limits(), Shares()
    for suffix, media_type in _CLIENT_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.runtime, app.state.network_url = Runtime(database, limits, shares), network_url
        app.state.cookie = DeviceCookie(await database.run(hall_id))
        await app.state.runtime.start()
        yield
        await app.state.runtime.close()

    # FastAPI's documentation pages load their scripts from other sites.
    app = _App(
        title="Tilehall",
        version=version("tilehall"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    for module in (hall, me, my_tables, tables, seats, coaching, records, reviews, pictures, tools, socket):
        app.include_router(module.router, prefix="/api")
    app.add_api_route("/", _front_page, methods=["GET", "HEAD"], include_in_schema=False)
    # A browser fetches the client once, so it is worth compressing harder than the API's replies.
    assets = StaticFiles(directory=_CLIENT / "assets", check_dir=False)
    app.mount("/assets", GZipMiddleware(assets, minimum_size=200, compresslevel=6))
    app.exception_handler(404)(_no_such_page)
    app.exception_handler(TilehallError)(_refuse)
    app.exception_handler(RequestValidationError)(_refuse_body)
    app.exception_handler(ClientDisconnect)(_client_has_gone)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=4)
    app.add_middleware(BodyLimits, limits=limits)
    app.add_middleware(OriginGuard, hosts=hosts, shared=shared)
    app.add_middleware(UnderBasePath, base_path=base_path)
    app.add_middleware(ShareMiddleware, shares=shares)
    return app


async def _front_page() -> Response:
    page = _CLIENT / "index.html"
    if not page.exists():
        return PlainTextResponse("The browser client is not built. Run `make install`.", 503)
    return FileResponse(page, headers={"Cache-Control": "no-cache"})


async def _no_such_page(request: Request, error: HTTPException) -> Response:
    """A person who mistyped an address gets the hall's own page, and a program gets JSON."""
    wants_page = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    if wants_page and not path_in_hall(request.scope).startswith(("/api/", "/assets/")):
        return RedirectResponse(f"{base_path_of(request.scope)}/#/missing")
    return await http_exception_handler(request, error)


async def _refuse(_: Request, error: TilehallError) -> Response:
    status, headers = status_of(error), {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, TooMany):
        headers["Retry-After"] = str(error.seconds)
    return Response(to_text({"detail": str(error)}), status, headers, "application/json")


async def _refuse_body(_: Request, error: RequestValidationError) -> Response:
    faults = error.errors()
    whole = (fault for fault in faults if fault["loc"] == ("body",) and fault["type"] != "value_error")
    if any(whole):
        detail = NOT_JSON
    else:
        detail = describe_faults({**fault, "loc": fault["loc"][1:]} for fault in faults)
    return JSONResponse({"detail": detail}, 422)


async def _client_has_gone(_: Request, __: ClientDisconnect) -> Response:
    return Response(status_code=400)
