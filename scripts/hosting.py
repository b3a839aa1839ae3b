"""A real `tilehall serve` process on loopback, for tests, benchmarks and screenshots."""

import re
import subprocess
import sys
import time
from pathlib import Path

import httpx


class Server:
    def __init__(self, folder: Path) -> None:
        self.database = f"sqlite:///{folder / 'hall.db'}"
        self.log = folder / "server.log"
        self.port = 0
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """After a stop or a kill, this comes back on the same port."""
        command = ["serve", "--no-browser", "--port", str(self.port), "--database", self.database]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tilehall", *command], stdout=log, stderr=log
            )
        for _ in range(6000):
            if found := re.search(r"open at http://127\.0\.0\.1:(\d+) ", self.log.read_text()):
                self.port = int(found[1])
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.01)
        self.kill()
        raise RuntimeError(f"the server did not start: {self.log.read_text()}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.http.close()
        self.process.terminate()
        self.process.wait()
