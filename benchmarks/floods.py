"""Heavy use of a server by one address, within the default limits. Each flood runs until it is killed."""

import asyncio
import io
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from multiprocessing.synchronize import Event
from random import Random

import httpx
from PIL import Image

import tilehall
from benchmarks.socket_clients import open_table
from tests.support.servers.tilehall_server import Server
from tilehall.core.events import Json

Flood = Callable[[Server, Event], None]
"""It sets the event once it is under way."""

_LONGEST_SECONDS = 600
_JSON = {"Content-Type": "application/json"}
_ENDLESS_CARD = {
    "name": "P",
    "copies": 60,
    "effects": [
        {"do": "promote", "from": ["deck"], "count": 5},
        {"do": "gain", "power": 99, "per": "innerCircle"},
        {"do": "draw", "count": 2},
    ],
}


def photo(width: int, height: int) -> bytes:
    grain = Image.frombytes("RGB", (width // 8, height // 8), Random(1).randbytes(width * height * 3 // 64))
    grain.resize((width, height)).save(file := io.BytesIO(), "JPEG", quality=90)
    return file.getvalue()


def _deal(server: Server, game: str, seats: list[str] | None, **options: object) -> Json:
    body = {"game": game, "seats": seats, "options": options}
    made: Json = server.http.post("/api/tables", json=body, timeout=None).raise_for_status().json()
    return made


def _in_loops(loops: int, started: Event, step: Callable[[int], object]) -> None:
    def loop(number: int) -> None:
        while time.monotonic() < end:
            step(number)

    end = time.monotonic() + _LONGEST_SECONDS
    started.set()
    with ThreadPoolExecutor(loops) as threads:
        list(threads.map(loop, range(loops)))


def _posting(server: Server, started: Event, loops: int, path: str, body: bytes, status: int) -> None:
    def post(_: int) -> None:
        reply = server.http.post(path, content=body, headers=_JSON, timeout=None)
        if reply.status_code != status:
            raise httpx.HTTPError(f"{path} answered {reply.status_code}: {reply.text}")

    _in_loops(loops, started, post)


def hard_bots_alone(server: Server, started: Event) -> None:
    for _ in range(200):
        made = _deal(server, "skirmish", ["bot:hard"] * 2)
        server.http.get(f"/api/tables/{made['id']}").raise_for_status()
    _in_loops(1, started, lambda _: time.sleep(1))


def hard_opponents(server: Server, started: Event) -> None:
    def move_everywhere(_: int) -> None:
        for made in tables:
            path, headers = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['tokens'][0]}"}
            if (state := server.http.get(path, headers=headers, timeout=None).json())["actions"]:
                move = {"version": state["version"], "action": state["actions"][-1]}
                server.http.post(f"{path}/actions", json=move, headers=headers, timeout=None)

    pack = {"format": 1, "starterCards": [_ENDLESS_CARD]}
    tables = [_deal(server, "demonweb", ["me", "bot:hard"], pack=pack) for _ in range(20)]
    tables += [_deal(server, "skirmish", ["me", "bot:hard"]) for _ in range(180)]
    move_everywhere(0)
    _in_loops(1, started, move_everywhere)


def long_records(server: Server, started: Event) -> None:
    match, choose = tilehall.new("unscramble", seed=1, scramble="random"), Random(1).choice
    for _ in range(100_000):
        match.play(choose(match.legal_actions()))
    _posting(server, started, 2, "/api/replays", json.dumps(match.record()).encode(), 200)


def large_deals(server: Server, started: Event) -> None:
    _in_loops(8, started, lambda _: _deal(server, "unscramble", None, cells=1000, scramble=10_000))


def large_photos(server: Server, started: Event) -> None:
    _posting(server, started, 8, "/api/pictures", photo(8000, 6000), 201)


def large_bodies(server: Server, started: Event) -> None:
    body = json.dumps({"game": "demonweb", "options": {"pack": [[]] * 2_000_000}}).encode()
    _posting(server, started, 8, "/api/previews", body, 422)


def pars_and_hints(server: Server, started: Event) -> None:
    def ask(number: int) -> None:
        made = tables[number]
        headers = {"Authorization": f"Bearer {made['tokens'][0]}"}
        server.http.post(f"/api/tables/{made['id']}/hint", headers=headers, timeout=None).raise_for_status()

    tables = [_deal(server, "unscramble", None, cells=1000, scramble="random") for _ in range(8)]
    _in_loops(len(tables), started, ask)


def quick_moves(server: Server, started: Event) -> None:
    async def play() -> None:
        async with AsyncExitStack() as stack, asyncio.timeout(_LONGEST_SECONDS):
            tables = [
                await open_table(stack, server, "demonweb", {"players": 4}, seed) for seed in range(100)
            ]
            started.set()
            await asyncio.gather(*(table.play(10_000) for table in tables))

    asyncio.run(play())


# Those that begin by dealing tables come first, since a deal would wait behind the others' slow requests.
FLOODS: dict[str, Flood] = {
    "200 tables of `hard` against itself": hard_bots_alone,
    "200 tables against `hard`, 20 with a pack of endless draws": hard_opponents,
    "Par and hints at 8 puzzles of 1,000 cells": pars_and_hints,
    "100 Demonweb tables moving flat out": quick_moves,
    "100,000-step records, in 2 loops": long_records,
    "Deals of 1,000 cells and 10,000 moves, in 8 loops": large_deals,
    "48-megapixel photos, in 8 loops": large_photos,
    "8 MB bodies of 2 million values, in 8 loops": large_bodies,
}
