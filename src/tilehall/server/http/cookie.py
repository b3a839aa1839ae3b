"""The cookie by which the server knows a browser."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from tilehall.server.http.base_path import base_path_of
from tilehall.tables.seats import hash_token

# Browsers keep a cookie for no longer than this. Each visit renews it.
_SECONDS = 400 * 24 * 3600
# A browser sends its newest cookies last.
_MOST_READ = 20


class DeviceCookie:
    """Browsers share cookies between ports, so each hall has its own names, and each device another.

    A new cookie thus never replaces one that this database does not know, such as that of a restored copy.
    """

    def __init__(self, hall_id: str) -> None:
        self._prefix = f"tilehall-{hall_id}-"

    def read(self, connection: HTTPConnection) -> dict[str, str]:
        """The secrets by their hashes. There are none if another page than the hall's own had them sent."""
        if is_from_another_page(connection):
            return {}
        found = [secret for name, secret in connection.cookies.items() if name.startswith(self._prefix)]
        return {hash_token(secret): secret for secret in found[-_MOST_READ:]}

    def write(
        self, connection: HTTPConnection, response: Response, secret: str, *, keep: bool = True
    ) -> None:
        """Sets or renews the cookie, or else deletes it."""
        response.set_cookie(
            self._prefix + hash_token(secret)[:8],
            secret if keep else "",
            max_age=_SECONDS if keep else 0,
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
