"""Kills servers at random moments under load, and checks that no action was lost or played twice."""

import argparse
import re
import secrets
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from random import Random

from tests.support.crashes.audit import audit
from tests.support.crashes.clients import TABLES, Client, SharedState
from tests.support.crashes.connections import PATIENCE, HttpConnection, ServerFault, SocketConnection
from tests.support.crashes.ledger import Findings, Ledger
from tests.support.servers.postgres import Postgres
from tests.support.servers.tilehall_server import UNHURRIED, Server

# A worker that is still starting when its server is killed prints a traceback from Python's own code.
_TRACEBACK = re.compile(r'Traceback .*\n(?!  File "(<string>|.*multiprocessing/forkserver\.py)")')
COUNTS = (
    *("kills", "database restarts", "tables", "acknowledged", "play", "undo", "redo", "bots' moves"),
    *("in flight, stored", "in flight, not stored"),
    *("lost", "doubled", "sent by nobody", "shown and not stored", "gaps", "unreadable", "stuck"),
)


class Trial:
    """The seed fixes the order of the kills and the clients' dice; the deals and the timing are not fixed."""

    def __init__(self, servers: Sequence[Server], seed: int) -> None:
        self.findings = Findings()
        self._servers = servers
        self._random = Random(seed)
        self._shared = SharedState([f"127.0.0.1:{server.port}" for server in servers])
        kinds: tuple[type[HttpConnection | SocketConnection], ...] = (HttpConnection, SocketConnection)
        self._clients = [
            Client(self._shared, table, connection, self._random.getrandbits(64))
            for table, connection in product(TABLES, kinds)
        ]

    def run(self, kills: int, postgres: Postgres | None) -> None:
        for client in self._clients:
            client.start()
        try:
            self._everyone_plays()
            restart_after = self._random.randrange(kills)
            for number in range(kills):
                self._kill_a_server()
                if postgres and number == restart_after:
                    self._crash(postgres.stop, postgres.start, "database restarts")
                if not (number + 1) % 10:
                    print(f"{number + 1} of {kills} kills", file=sys.stderr)
            self._everyone_plays()
        except ServerFault as error:
            self.findings.fault("stuck", str(error))
        finally:
            self._shared.over.set()
            for client in self._clients:
                client.join()
        for client in self._clients:
            if client.failure:
                self.findings.fault("stuck", repr(client.failure))
        self._check()

    def _wait(self, what: str, done: Callable[[], bool], pause: float = 0.002) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise ServerFault(f"waited in vain until {what}")
            time.sleep(pause)

    def _wait_in_play(self, what: str, done: Callable[[], bool]) -> None:
        self._wait(what, lambda: done() or not all(client.is_alive() for client in self._clients))
        if not all(client.is_alive() for client in self._clients):
            raise ServerFault("a client gave up")

    def _everyone_plays(self) -> None:
        before = [(client, client.acknowledged) for client in self._clients]
        self._wait_in_play("every client had played", lambda: all(c.acknowledged > n for c, n in before))

    def _kill_a_server(self) -> None:
        # Bots think in workers, which start late, so some kills wait for them.
        if self._random.random() < 0.5:
            moves = sum(client.bot_moves for client in self._clients)
            self._wait_in_play("a bot moved", lambda: sum(c.bot_moves for c in self._clients) > moves)
        server = self._random.choice(self._servers)
        self._crash(server.kill, server.start, "kills")

    def _crash(self, kill: Callable[[], None], start: Callable[[], None], count: str) -> None:
        goal = sum(client.acknowledged for client in self._clients) + self._random.randint(10, 150)
        self._wait_in_play("play went on", lambda: sum(c.acknowledged for c in self._clients) >= goal)
        time.sleep(self._random.uniform(0, 0.02))
        self._shared.kills += 1
        kill()
        self.findings.counts[count] += 1
        start()

    def _check(self) -> None:
        ledgers = [ledger for client in self._clients for ledger in client.ledgers]
        for ledger in ledgers:
            self._let_bots_finish(ledger)
        # What is checked must come from the database, and not from anyone's memory.
        for server in self._servers:
            server.kill()
            if found := _TRACEBACK.search(log := server.log.read_text()):
                self.findings.fault("tracebacks", log[found.start() :][:4000])
        server.start()
        for ledger in ledgers:
            audit(server.database, server.http, ledger, self.findings)

    def _let_bots_finish(self, ledger: Ledger) -> None:
        def at_rest() -> bool:
            reply = self._servers[0].http.get(f"/api/tables/{ledger.id}")
            # One that will never open is for the audit to report.
            return reply.status_code != 503 and reply.json().get("toMove") in (None, *ledger.tokens)

        try:
            self._wait(f"the bots at table {ledger.id} had moved", at_rest, 0.05)
        except ServerFault as error:
            self.findings.fault("stuck", str(error))


def trial(folder: Path, kills: int, seed: int, postgres: Postgres | None = None) -> Findings:
    """One server on SQLite, or two on that PostgreSQL, which is crashed once as well."""
    database = postgres.new_database() if postgres else None
    with ExitStack() as running:
        servers = [
            running.enter_context(closing(Server(folder, *UNHURRIED, database=database)))
            for _ in range(2 if postgres else 1)
        ]
        under_way = Trial(servers, seed)
        under_way.run(kills, postgres)
    return under_way.findings


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="in all, shared between the databases")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--database", choices=("sqlite", "postgresql", "both"), default="both")
    asked = parser.parse_args(arguments)
    names = ("sqlite", "postgresql") if asked.database == "both" else (asked.database,)
    if asked.kills < len(names):
        parser.error("each database needs a kill")
    faults = []
    for number, name in enumerate(names):
        with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
            postgres = running.enter_context(closing(Postgres())) if name == "postgresql" else None
            findings = trial(Path(folder), (asked.kills + number) // len(names), asked.seed, postgres)
        print(f"{name}, seed {asked.seed}")
        print(*(f"  {count:24}{findings.counts[count]:8}" for count in COUNTS), sep="\n", flush=True)
        faults += findings.faults
    if faults:
        sys.exit("\n".join([f"Failed, with {len(faults)} faults:", *faults[:20]]))


if __name__ == "__main__":
    main()
