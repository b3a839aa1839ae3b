"""Copies an SQLite database while its server runs."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tilehall.core.errors import BadInput
from tilehall.core.files import os_cause


def back_up(database: Path, copy: Path) -> int:
    """Write a new file, which appears only once it is whole. Returns how many tables it holds."""
    if not database.is_file():
        raise BadInput(f"{database}: there is no database here")
    try:
        if copy.exists() or copy.is_symlink():
            raise BadInput(f"{copy}: it exists already, and a backup replaces nothing")
        with TemporaryDirectory(dir=copy.parent, prefix=".backup-") as folder:
            count = _copy(database, partial := Path(folder, "hall.db"))
            # The copy is private, because it holds people's photos.
            partial.chmod(0o600)
            partial.rename(copy)
    except OSError as error:
        raise BadInput(f"{copy}: {os_cause(error, 'it cannot be written')}") from None
    except sqlite3.Error as error:
        raise BadInput(f"{database} cannot be copied to {copy}: {error}") from None
    return count


def _copy(database: Path, copy: Path) -> int:
    # `Database` is not used, because it would upgrade the schema and hold up the server's transactions.
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
        names = {name for (name,) in target.execute("SELECT name FROM sqlite_master")}
        if not names >= {"alembic_version", "tables", "headers"}:
            raise BadInput(f"{database}: no hall has used this database")
        count: int = target.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count
