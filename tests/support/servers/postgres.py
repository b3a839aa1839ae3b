"""A real PostgreSQL of our own on loopback, for tests and trials. It needs no system service."""

import itertools
import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import psycopg

from tests.support.programs import POSTGRES
from tests.support.servers.ports import Port

_USER = "tilehall"


class Postgres:
    def __init__(self) -> None:
        initdb = POSTGRES.find()
        if not initdb:
            raise RuntimeError(POSTGRES.advice)
        self._programs = Path(initdb).resolve().parent
        self._numbers = itertools.count(1)
        self._port = Port()
        self.port = self._port.number
        self.password = secrets.token_hex(12)

        # PostgreSQL will not run as root, and root's own temporary folder may be closed to others.
        root = os.geteuid() == 0
        self._folder = Path(tempfile.mkdtemp(prefix="tilehall-postgres-", dir="/tmp" if root else None))
        self.log = self._folder / "postgres.log"
        self._how: dict[str, Any] = {"cwd": self._folder, "env": {"LC_ALL": "C"}, "stderr": subprocess.STDOUT}
        if root:
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        try:
            self._create()
            self.start()
        except BaseException:
            self._clear()
            raise

    def _create(self) -> None:
        password = self._folder / "password"
        password.write_text(self.password)
        password.chmod(0o644)
        # --no-sync is only for these first files. The server runs with fsync on.
        flags = ["--no-sync", "--encoding=UTF8", "--auth=scram-sha-256", "--pwfile=password"]
        command = [str(self._programs / "initdb"), "--pgdata=data", f"--username={_USER}", *flags]
        made = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False, **self._how)
        if made.returncode:
            raise RuntimeError(f"initdb failed: {made.stdout}")

    def url(self, name: str) -> str:
        return f"postgresql://{_USER}:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"hall{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def files(self, url: str) -> list[Path]:
        """Where that database's rows are, after writing them all out, and the log."""
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("CHECKPOINT")
            query = "SELECT pg_relation_filepath(relid) FROM pg_stat_user_tables"
            return [self.log, *(self._folder / "data" / path for (path,) in connection.execute(query))]

    def start(self) -> None:
        """After a stop, this recovers and comes back on the same port."""
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with self.log.open("a") as log:
            self.process = subprocess.Popen([self._programs / "postgres", *flags], stdout=log, **self._how)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                time.sleep(0.02)
            else:
                return
        self.stop()
        raise RuntimeError(f"PostgreSQL did not start: {self.log.read_text()}")

    def stop(self) -> None:
        """At once and with no checkpoint, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def close(self) -> None:
        self.stop()
        self._clear()

    def _clear(self) -> None:
        self._port.close()
        shutil.rmtree(self._folder)
