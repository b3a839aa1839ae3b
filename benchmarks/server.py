"""What a stored action costs the server, beside boardgame.io; how long it takes; and a full hall's memory.

It takes the folder that boardgame.io is installed in, which `make bench` makes. Any further folders are
checkouts of other commits, whose cost for a Demonweb action is measured in turn with ours.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import psutil

from benchmarks.socket_clients import LoadedTable, open_table
from tests.support.programs import POSTGRES
from tests.support.servers.ports import Port
from tests.support.servers.postgres import Postgres
from tests.support.servers.tilehall_server import Server
from tilehall.core.events import Json

TABLES = 50
ACTIONS = 200
ROUNDS = 9
PUZZLE: Json = {"size": "11x9", "scramble": "random"}
GAMES: list[tuple[str, Json]] = [("unscramble", PUZZLE), ("skirmish", {}), ("demonweb", {"players": 2})]

_PEER = Path(__file__).with_name("boardgame_io.cjs")


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(*pids: int) -> float:
    """User and system time, of worker processes too."""
    return sum(sum(process.cpu_times()[:4]) for pid in pids for process in family(pid))


@contextmanager
def fresh_server(database: str | None = None, checkout: str | None = None) -> Iterator[Server]:
    """With a `checkout`, the server runs that folder's code."""
    # Beside the code, since the system's temporary folder may be in memory, where a sync is free.
    with tempfile.TemporaryDirectory(dir=Path(sys.prefix)) as folder:
        with patch.dict(os.environ, {"PYTHONPATH": str(Path(checkout, "src").resolve())} if checkout else {}):
            server = Server(Path(folder), database=database)
        with closing(server):
            yield server


async def seat_all(stack: AsyncExitStack, server: Server, game: str, options: Json) -> list[LoadedTable]:
    return [await open_table(stack, server, game, options, seed) for seed in range(TABLES)]


async def cost_of(tables: list[LoadedTable], actions: int, *pids: int) -> float:
    """CPU seconds for each action, with all the tables playing that many at once."""
    played, start = sum(len(table.waits) for table in tables), cpu_seconds(*pids)
    await asyncio.gather(*(table.play(actions) for table in tables))
    return (cpu_seconds(*pids) - start) / (sum(len(table.waits) for table in tables) - played)


async def our_rate(server: Server, *others: int) -> float:
    async with AsyncExitStack() as stack:
        tables = await seat_all(stack, server, "unscramble", PUZZLE)
        return 1 / await cost_of(tables, ACTIONS, server.process.pid, *others)


class Peer:
    def __init__(self, folder: str) -> None:
        self._env = {**os.environ, "NODE_PATH": str(Path(folder, "node_modules")), "NODE_ENV": "production"}
        with closing(Port()) as port:
            self._port = port.number
        self._server = self._node("serve")
        self._await(self._server, "ready")

    def _node(self, role: str, *numbers: int) -> subprocess.Popen[str]:
        command = ["node", str(_PEER), role, *map(str, (self._port, *numbers))]
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=self._env
        )

    def _await(self, process: subprocess.Popen[str], word: str) -> None:
        if word not in map(str.strip, process.stdout or ()):
            raise RuntimeError(f"boardgame.io stopped before it said {word!r}")

    def rate(self) -> float:
        with self._node("play", TABLES, ACTIONS) as clients:
            self._await(clients, "seated")
            start = cpu_seconds(self._server.pid)
            print(file=clients.stdin, flush=True)
            self._await(clients, "played")
            return TABLES * ACTIONS / (cpu_seconds(self._server.pid) - start)

    def close(self) -> None:
        # The `node` of our environment is a script, and Node is its child.
        for process in family(self._server.pid):
            process.kill()
        self._server.wait()


async def compare(folder: str) -> None:
    print(
        f"Actions for each CPU second of the server: {TABLES} tables, {ACTIONS} actions each, {ROUNDS} rounds"
    )
    with fresh_server() as server, closing(Peer(folder)) as peer:
        # The first round lets Node compile its hot code.
        rounds = [(await our_rate(server), peer.rate()) for _ in range(ROUNDS + 1)][1:]
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"  Tilehall, Unscramble 11x9, SQLite  {median(ours for ours, _ in rounds):6.0f}")
    print(f"  boardgame.io, a counter, in memory {median(theirs for _, theirs in rounds):6.0f}")
    print(f"  ratio {median(ratios):.2f} (from {min(ratios):.2f} to {max(ratios):.2f})")
    if POSTGRES.find():
        with closing(Postgres()) as postgres, fresh_server(postgres.new_database()) as server:
            rates = [await our_rate(server, postgres.process.pid) for _ in range(3)]
        print(f"  Tilehall on PostgreSQL, counting its CPU too: {median(rates):.0f}")


async def time_demonweb() -> None:
    print("Two-player Demonweb, from sending an action to its acknowledgement")
    with fresh_server() as server:
        for count in (1, TABLES):
            async with AsyncExitStack() as stack:
                tables = [await open_table(stack, server, "demonweb", {}, seed) for seed in range(count)]
                start = time.perf_counter()
                await asyncio.gather(*(table.play(400) for table in tables))
                waits = [wait * 1000 for table in tables for wait in table.waits]
                pace, cuts = len(waits) / (time.perf_counter() - start), quantiles(waits, n=100)
                spread = f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"
                print(f"  {count:2} at full speed, {pace:.0f} a second: {spread}")


async def early_and_late(game: str, options: Json, checkouts: list[str | None]) -> None:
    costs: list[list[list[float]]] = [[] for _ in checkouts]
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(fresh_server(checkout=checkout)) for checkout in checkouts]
        olds = [await seat_all(stack, server, game, options) for server in servers]
        for old in olds:
            await cost_of(old, 470)
        # The figures that are compared are taken within seconds, since the machine's speed drifts.
        for _ in range(3):
            for server, old, rounds in zip(servers, olds, costs, strict=True):
                young = await seat_all(stack, server, game, options)
                await cost_of(young, 10)
                rounds.append([await cost_of(tables, 20, server.process.pid) for tables in (young, old)])
    for checkout, rounds in zip(checkouts, costs, strict=True):
        early, late = (median(column) * 1e6 for column in zip(*rounds, strict=True))
        ratios = sorted(after / before for before, after in rounds)
        print(
            f"  {game}{f' at {checkout}' if checkout else ''}: {early:.0f} µs and {late:.0f} µs, "
            f"a ratio of {median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})"
        )


async def fill_hall() -> None:
    print("Resident memory with its workers: 1,000 tables, 2,000 sockets, 20 actions played at each")
    for title, games in (("a third of each game", GAMES), ("all Demonweb", GAMES[2:])):
        with fresh_server() as server:
            async with AsyncExitStack() as stack:
                for seed in range(1000):
                    table = await open_table(stack, server, *games[seed % len(games)], seed, sockets=2)
                    await table.play(20)
                size = sum(process.memory_info().rss for process in family(server.process.pid))
        print(f"  {title}: {size / 1e6:.0f} MB")


async def main(folder: str, *checkouts: str) -> None:
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192) if hard > 0 else 8192, hard))
    await compare(folder)
    await time_demonweb()
    print("Server CPU for each action, early (11 to 30) and late (471 to 530), at tables taken in turn")
    await early_and_late(*GAMES[0], [None])
    await early_and_late("demonweb", {"players": 4}, [None, *checkouts])
    await fill_hall()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
