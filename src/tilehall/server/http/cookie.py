"""The cookie by which the server knows a browser."""

from starlette.requests import HTTPConnection, cookie_parser
from starlette.responses import Response

from tilehall.server.http.base_path import base_path_of

# Browsers keep a cookie for no longer than this. Each visit renews it.
_SECONDS = 400 * 24 * 3600


class DeviceCookie:
    def __init__(self, hall_id: str) -> None:
        # Cookies ignore ports, so each hall has its own name. The id is in the database, and moves with it.
        self.name = f"tilehall-{hall_id}"

    def read(self, connection: HTTPConnection) -> str | None:
        """The secret, unless another page than the hall's own had the browser send it."""
        if is_from_another_page(connection):
            return None
        # A hall that moved to a sub-path gets its old cookie too. The newer comes first, and must win.
        pairs = ";".join(connection.headers.getlist("cookie")).split(";")
        return cookie_parser(";".join(reversed(pairs))).get(self.name)

    def write(self, connection: HTTPConnection, response: Response, secret: str | None) -> None:
        """With no secret, it deletes the cookie."""
        response.set_cookie(
            self.name,
            secret or "",
            max_age=_SECONDS if secret else 0,
            path=f"{base_path_of(connection.scope)}/",
            secure=_is_tls(connection) or _came_from_tls_page(connection),
            httponly=True,
            samesite="strict",
        )


def is_from_another_page(connection: HTTPConnection) -> bool:
    """OriginGuard cannot see a request with no Origin, and takes a page of either scheme on this host."""
    headers = connection.headers
    is_plain_page = _is_tls(connection) and headers.get("origin", "").startswith("http:")
    return is_plain_page or headers.get("sec-fetch-site", "none") not in ("same-origin", "none")


def _is_tls(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss")


def _came_from_tls_page(connection: HTTPConnection) -> bool:
    """This shows TLS even behind a proxy that does not set X-Forwarded-Proto."""
    headers = connection.headers
    return headers.get("origin", headers.get("referer", "")).startswith("https:")
