"""Tells a user which optional packages to install."""

from collections.abc import Iterator
from contextlib import contextmanager

from tilehall.core.errors import TilehallError


class MissingExtra(TilehallError, ImportError):
    """An optional package is not installed."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turns a failed import in the block into advice to install the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{purpose} needs {error.name}, from the {extra} extra: "
            f"in Tilehall's folder, run pip install '.[{extra}]'; it is tilehall[{extra}] in a requirement"
        ) from None
