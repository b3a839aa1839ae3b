"""Commands that copy a hall to a file and back."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from tilehall.cli.console import print_json
from tilehall.cli.hosting import DatabaseUrl


def backup(file: Annotated[Path, typer.Argument(help="A new file.")], database: DatabaseUrl = None) -> None:
    """Copy the database to one file, while its server runs."""
    from tilehall.server.store.backup import back_up

    _clean_up_when_terminated()
    print_json(back_up(database, file))


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a hall's SQLite file.")],
    database: DatabaseUrl = None,
) -> None:
    """Fill a new or empty database from a backup."""
    from tilehall.server.store.restore import restore

    _clean_up_when_terminated()
    print_json(restore(file, database))


def _clean_up_when_terminated() -> None:
    """By default SIGTERM ends Python at once, which would leave the unfinished file."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
