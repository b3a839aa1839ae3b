"""Deals new matches in workers, since options can ask for a large board or a long shuffle."""

import json
from collections.abc import Callable
from functools import partial

from tilehall.core.game import PictureRef
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record import read_record
from tilehall.server.jobs.shares import in_thread
from tilehall.server.jobs.workers import Workers
from tilehall.server.limits import Tally
from tilehall.server.store.database import Database
from tilehall.server.store.pictures import find_picture
from tilehall.tables import job_functions

_Job = Callable[[str, dict[str, PictureRef], bytes], bytes]


class Dealer:
    def __init__(self, database: Database, workers: Workers, waiting: Tally) -> None:
        self._database, self._workers, self._waiting = database, workers, waiting

    async def deal(self, game: str, options: bytes, address: str) -> Match:
        return await in_thread(
            _match_of, await self._with_pictures(job_functions.deal_record, game, options, address)
        )

    async def preview(self, game: str, options: bytes, address: str) -> bytes:
        """The display data that such a match would have, as JSON."""
        return await self._with_pictures(job_functions.deal_display, game, options, address)

    async def deal_again(self, match: Match, address: str) -> Match:
        """The same set-up with a new shuffle."""
        with self._waiting.one(address):
            setup = to_text(match.setup).encode()
            record = await self._workers.run(
                partial(job_functions.deal_again, match.game.name), setup, address
            )
        return await in_thread(_match_of, record)

    async def _with_pictures(self, job: _Job, game: str, options: bytes, address: str) -> bytes:
        """A worker has no database, so it asks for each picture that the options name, and starts again."""
        pictures: dict[str, PictureRef] = {}
        with self._waiting.one(address):
            while True:
                try:
                    return await self._workers.run(partial(job, game, pictures), options, address)
                except job_functions.PictureWanted as wanted:
                    [name] = wanted.args
                    pictures[name] = await self._database.run(find_picture, name)


def _match_of(record: bytes) -> Match:
    return read_record(json.loads(record))
