"""Turns the failures of files and databases into messages for a command."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause

_LONGEST_CAUSE = 300


@contextmanager
def database_errors(context: object) -> Iterator[None]:
    """Raises BadInput that gives the context and then the cause."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{context}: {error}") from None
    except OSError as error:
        raise BadInput(f"{context}: {os_cause(error)}") from None
    except _error_kinds() as error:
        # PostgreSQL's further lines can quote the row, secrets and all.
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise BadInput(f"{context}: {cause[:_LONGEST_CAUSE]}") from None


def _error_kinds() -> tuple[type[Exception], ...]:
    """psycopg is optional, and it can have failed only if it has been imported."""
    psycopg = sys.modules.get("psycopg")
    return DBAPIError, UnicodeError, sqlite3.Error, *([psycopg.Error] if psycopg else [])
