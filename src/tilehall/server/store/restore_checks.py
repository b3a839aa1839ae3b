"""What a restore requires of its backup and of its target. Each check raises BadInput."""

from pathlib import Path

from sqlalchemy import URL, Connection, exists, inspect, select, text

from tilehall.core.errors import BadInput
from tilehall.server.store.notices import CHANNEL
from tilehall.server.store.revisions import VERSION_TABLE, revision_of
from tilehall.server.store.schema import metadata

# These get their one row when the schema is made.
_NEVER_EMPTY = {VERSION_TABLE, "hall"}
# A server whose URL gives it another name is still known by the connection on which it listens.
_SERVED = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    f" AND (application_name = :name OR query = 'LISTEN {CHANNEL}')"
)


def check_whole(backup: Connection, file: Path) -> None:
    if not (size := file.stat().st_size):
        raise BadInput("it is empty")
    verdict = backup.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    # SQLite reads the missing end of a page as zeros, which it cannot tell from part of a picture.
    if size % backup.exec_driver_sql("PRAGMA page_size").scalar_one():
        raise BadInput("it is cut off or damaged")
    if verdict != "ok":
        raise BadInput(f"it is damaged ({verdict.splitlines()[-1]})")
    if orphan := backup.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise BadInput(f"it is damaged (a row of `{orphan.table}` needs a missing row of `{orphan.parent}`)")


def check_empty(target: Connection) -> None:
    names = set(inspect(target).get_table_names())
    if target.dialect.name == "sqlite":
        # An SQLite file is replaced, so its views would be lost too.
        names.update(inspect(target).get_view_names())
    if not names:
        return
    if VERSION_TABLE not in names or names - _NEVER_EMPTY - set(metadata.tables):
        raise BadInput("that database holds the data of another program or a newer Tilehall; it is untouched")
    revision_of(target)
    for name in sorted(names - _NEVER_EMPTY):
        if target.scalar(select(exists().select_from(metadata.tables[name]))):
            raise BadInput("that database holds games or players' data already; name a new or empty one")


def check_unserved(target: Connection, url: URL) -> None:
    """For PostgreSQL. An SQLite file has its server's lock instead."""
    # Otherwise a transaction sees the connections as they were when it first looked.
    target.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
    if target.scalar(_SERVED, {"name": url.query["application_name"]}):
        raise BadInput("that database is in use by a server; stop every server process first")
