"""Why the server said no, as an HTTP status. The WebSocket uses the same numbers."""

import math

from tilehall.core.errors import TilehallError
from tilehall.pictures.picture import NotAPicture, PictureTooLarge


class UnknownToken(TilehallError):
    def __init__(self) -> None:
        super().__init__("this needs the token of a seat at this table; the host can make a fresh link")


class NotYours(TilehallError):
    """The token is good, but not for this."""


class NotFound(TilehallError):
    pass


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("there is no such table; it may have been deleted")


class Stale(TilehallError):
    """The request answers another version of the table."""


class TooLarge(TilehallError):
    pass


class TooMany(TilehallError):
    def __init__(self, cause: str, wait: float = 1) -> None:
        super().__init__(cause)
        self.seconds = math.ceil(wait)


class Unavailable(TilehallError):
    """The server could not do what was rightly asked. Nothing has changed."""


class Unreachable(Unavailable):
    """The database did not answer. If that was during a commit, the message says that it may have changed."""


class Damaged(Unavailable):
    def __init__(self) -> None:
        super().__init__("this table cannot be opened; the server's log tells its host why")


_STATUSES = {
    UnknownToken: 401,
    NotYours: 403,
    NotFound: 404,
    Stale: 409,
    TooLarge: 413,
    PictureTooLarge: 413,
    NotAPicture: 415,
    TooMany: 429,
    Damaged: 500,
    Unavailable: 503,
}


def status_of(error: TilehallError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
