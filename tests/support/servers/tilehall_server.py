"""A real `tilehall serve` process on loopback, for tests, benchmarks and screenshots."""

import itertools
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.support.servers.ports import Port

_RATES = ("actions-per-second", "action-burst", "tables-per-hour", "uploads-per-hour")
UNHURRIED = tuple(f"--limit={name}=1000000" for name in _RATES)
"""Flags for a server that scripts use far faster than people could."""


class Server:
    def __init__(
        self, folder: Path, *flags: str, database: str | None = None, python: Path | str = sys.executable
    ) -> None:
        """`flags` go to `tilehall serve`. Servers may share a folder: each has a log of its own."""
        self.database = database or f"sqlite:///{folder / 'hall.db'}"
        self.flags = flags
        self._python = python
        self.log = _new_log(folder)
        self._port = Port()
        self.port = self._port.number
        try:
            self.start()
        except BaseException:
            self._port.close()
            raise
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    @property
    def url(self) -> str:
        bases = [flag.partition("=")[2] for flag in self.flags if flag.startswith("--base-path=")]
        return f"http://127.0.0.1:{self.port}{''.join(bases)}"

    def start(self) -> None:
        """After a stop or a kill, this comes back on the same port and adds to the same log."""
        command = ["serve", "--no-browser", "--port", str(self.port), "--database", self.database]
        before = self.log.stat().st_size
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [Path(self._python).with_name("tilehall"), *command, *self.flags], stdout=log, stderr=log
            )
        for _ in range(6000):
            if b" open at http://" in self.log.read_bytes()[before:]:
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.01)
        self.kill()
        raise RuntimeError(f"the server did not start: {self.log.read_bytes()[before:].decode()}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(60)
        finally:
            # One that will not stop is a failure, and must not be left running.
            self.kill()
            self._port.close()


def _new_log(folder: Path) -> Path:
    numbers = itertools.count(2)
    log = folder / "server.log"
    while True:
        try:
            log.touch(exist_ok=False)
        except FileExistsError:
            log = folder / f"server-{next(numbers)}.log"
        else:
            return log
