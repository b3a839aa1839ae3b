"""An option such as `pack`, which is either a file's path or the data that would be in the file."""

import json
import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tilehall.core.errors import BadInput
from tilehall.core.game import Files
from tilehall.core.quoting import quote


def given_file(given: Any, files: Files, max_bytes: int) -> bytes:
    """The file's bytes. One more than the limit is read, so that a reader can tell that it is too large."""
    if isinstance(given, str | os.PathLike):
        return files.document(os.fspath(given), max_bytes + 1)
    try:
        # `default` is called for values that JSON cannot hold, and converts numpy's integers.
        return json.dumps(given, default=operator.index).encode()
    except (TypeError, ValueError, RecursionError):
        raise BadInput(f"it should be a path or JSON data, not {quote(given)}") from None


@contextmanager
def naming_faults(option: str, given: Any) -> Iterator[None]:
    """Puts the option's name, and the path if it is one, in front of any BadInput."""
    try:
        yield
    except BadInput as error:
        path = f" {quote(os.fspath(given))}" if isinstance(given, str | os.PathLike) else ""
        error.args = (f"{option}{path}: {error}",)
        raise
