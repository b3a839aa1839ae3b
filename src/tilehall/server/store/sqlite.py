"""What only SQLite needs: its file, its settings and its write-ahead log."""

import sqlite3
from pathlib import Path
from typing import Any

import psutil
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event

from tilehall.core.errors import BadInput
from tilehall.core.json_text import to_text

BUSY_SECONDS = 5
# An older SQLite takes at most 999 values in a query, and the hall asks about up to 5,000 tables at once.
_OLDEST = (3, 32)
_NETWORK_DISKS = {"afpfs", "afs", "ceph", "cifs", "fuse.sshfs", "nfs", "nfs4", "smb3", "smbfs", "webdav"}


def sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise BadInput(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Tilehall needs {_OLDEST[0]}.{_OLDEST[1]} "
            "or newer; use a newer Python, or PostgreSQL"
        )
    engine = create_engine(
        url,
        poolclass=StaticPool,
        connect_args={"check_same_thread": False, "timeout": BUSY_SECONDS},
        json_serializer=to_text,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # Left to itself the driver starts no transaction before CREATE TABLE, and a migration could half run.
        driver.isolation_level = None
        driver.execute("PRAGMA foreign_keys = ON")
        driver.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache.
        driver.execute("PRAGMA fullfsync = ON")
        # Database.checkpoint does this instead, under a lock.
        driver.execute("PRAGMA wal_autocheckpoint = 0")
        # A deleted photo should not linger in free pages.
        driver.execute("PRAGMA secure_delete = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A host command may be writing too, and a lock taken midway fails at once instead of waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def journal_mode_for(path: Path) -> str:
    """The write-ahead log is quicker, but it needs shared memory, which a network disk does not give."""
    return "DELETE" if _is_on_network_disk(path.resolve()) else "WAL"


def _is_on_network_disk(path: Path) -> bool:
    if path.drive.startswith("\\\\"):
        return True
    disks = [disk for disk in psutil.disk_partitions(all=True) if path.is_relative_to(disk.mountpoint)]
    # Of two disks at one folder, the later one hides the earlier.
    disk = max(reversed(disks), key=lambda disk: len(disk.mountpoint), default=None)
    return disk is not None and (disk.fstype in _NETWORK_DISKS or "remote" in disk.opts.split(","))


def checkpoint(driver: Any, *, empty_log: bool, seconds: float) -> bool:
    """Copy the write-ahead log into the main file. False if a reader was still in the way after `seconds`."""
    driver.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
    try:
        blocked, *_ = driver.execute(
            f"PRAGMA wal_checkpoint({'TRUNCATE' if empty_log else 'PASSIVE'})"
        ).fetchone()
    finally:
        driver.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    return not blocked


def beside(path: Path, suffix: str) -> Path:
    """A file that belongs to a database. Every link to the database gives the same one."""
    return Path(f"{path.resolve()}{suffix}")
