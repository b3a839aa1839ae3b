"""How much one address's flood slows another's move, bot's turn and upload, compared with an idle server.

Words on the command line choose the floods whose function's name holds one of them, and `all` chooses the
run of every flood at once.
"""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from multiprocessing.synchronize import Event
from statistics import mean

import httpx

from benchmarks.floods import FLOODS, Flood, photo
from benchmarks.server import fresh_server
from tests.support.servers.tilehall_server import Server

ROUNDS = 20
MOVES_A_ROUND = 5
_POLL_SECONDS = 0.01


class Bystander:
    """Plays from an address of its own, at about a person's pace."""

    def __init__(self, server: Server) -> None:
        via = {"X-Forwarded-For": "127.0.0.2"}
        self._http = httpx.Client(base_url=server.url, headers=via, timeout=120, trust_env=False)
        self._photo = photo(4000, 3000)

    def _table(self, game: str, seats: list[str]) -> tuple[str, dict[str, str]]:
        made = self._http.post("/api/tables", json={"game": game, "seats": seats}).raise_for_status().json()
        path, headers = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['tokens'][0]}"}
        self._http.get(path, headers=headers).raise_for_status()
        return path, headers

    def _move(self, path: str, headers: dict[str, str], version: int, action: str) -> None:
        move = {"version": version, "action": action}
        self._http.post(f"{path}/actions", json=move, headers=headers).raise_for_status()

    def moves(self) -> Iterable[float]:
        path, headers = self._table("unscramble", ["me"])
        for version in range(MOVES_A_ROUND):
            yield _timed(self._move, path, headers, version, "cell:1,1 cw")

    def bot_turns(self) -> Iterable[float]:
        def end_turn_and_wait() -> None:
            self._move(path, headers, 0, "end")
            while self._http.get(path, headers=headers).json()["toMove"] != 0:
                time.sleep(_POLL_SECONDS)

        path, headers = self._table("skirmish", ["me", "bot:normal"])
        yield _timed(end_turn_and_wait)

    def uploads(self) -> Iterable[float]:
        yield _timed(lambda: self._http.post("/api/pictures", content=self._photo).raise_for_status())

    def measure(self, rounds: int) -> list[list[float]]:
        kinds = (self.moves, self.bot_turns, self.uploads)
        times: list[list[float]] = [[] for _ in kinds]
        for _ in range(rounds):
            for seconds, kind in zip(times, kinds, strict=True):
                seconds += kind()
        return times

    def close(self) -> None:
        self._http.close()


def _timed(work: Callable[..., object], *args: object) -> float:
    time.sleep(0.1)
    start = time.perf_counter()
    work(*args)
    return time.perf_counter() - start


def _run_flood(flood: Flood, server: Server, started: Event) -> None:
    # A real client has a processor of its own.
    os.nice(19)
    flood(server, started)


def compare(title: str, floods: Iterable[Flood]) -> None:
    context, processes = multiprocessing.get_context("fork"), []
    with fresh_server() as server, closing(Bystander(server)) as bystander, ExitStack() as running:
        bystander.measure(2)
        idle = bystander.measure(ROUNDS)
        for flood in floods:
            process = context.Process(target=_run_flood, args=(flood, server, started := context.Event()))
            process.start()
            running.callback(process.kill)
            processes.append(process)
            if not started.wait(300):
                sys.exit(f"{title}: the flood did not start")
        time.sleep(2)
        loaded = bystander.measure(ROUNDS)
        if not all(process.is_alive() for process in processes):
            sys.exit(f"{title}: the flood ended early")
    cells = (
        f"{mean(busy) / mean(calm):.1f}; {_slow(busy) / _slow(calm):.1f} ({1000 * mean(calm):.0f} ms idle)"
        for calm, busy in zip(idle, loaded, strict=True)
    )
    print("|", title, "|", " | ".join(cells), "|", flush=True)


def _slow(seconds: list[float]) -> float:
    """The 95th percentile."""
    return sorted(seconds)[round(0.95 * len(seconds)) - 1]


def main() -> None:
    print("Times as long as when idle: the mean; the 95th percentile")
    print("| The other address | A move | A bot's turn | An upload |")
    for title, flood in FLOODS.items():
        if any(word in flood.__name__ for word in sys.argv[1:] or [""]):
            compare(title, [flood])
    if "all" in (sys.argv[1:] or ["all"]):
        compare("All of those at once", FLOODS.values())


if __name__ == "__main__":
    main()
