"""Keeps a second server off an SQLite file, since each would hold its own idea of a table in memory."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause
from tilehall.server.store.engines import ANOTHER_PLACE, make_folder_for
from tilehall.server.store.sqlite import beside


class AlreadyServed(BadInput):
    def __init__(self, path: Path) -> None:
        self.url = served_at(path)
        where = f"at {self.url}" if self.url else "that is still starting"
        super().__init__(f"{path} is in use by the server {where}; stop that one, or {ANOTHER_PLACE}")


def served_at(path: Path) -> str | None:
    """The address that the file's server has published."""
    with suppress(OSError):
        return beside(path, ".url").read_text("utf-8")
    return None


@contextmanager
def only_server(path: Path | None) -> Iterator[Callable[[str], object]]:
    """Holds the lock, and gives a function that publishes the server's address. PostgreSQL has no path."""
    if path is None:
        yield lambda _: None
        return
    address = beside(path, ".url")
    with ExitStack() as held:
        try:
            make_folder_for(path)
            held.enter_context(FileLock(beside(path, ".lock"), blocking=False))
            # A server that was killed has left its address.
            address.unlink(missing_ok=True)
        except Timeout:
            raise AlreadyServed(path) from None
        except OSError as error:
            raise BadInput(
                f"{path}: its folder cannot be written ({os_cause(error)}); {ANOTHER_PLACE}"
            ) from None
        held.callback(address.unlink, missing_ok=True)
        yield lambda url: address.write_text(url, "utf-8")
