"""Deals new matches in workers, since options can ask for a large board or a long shuffle."""

import json
from collections.abc import Callable
from functools import partial

from tilehall.api import deal
from tilehall.core.game import Files, PictureRef, Setup
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record_reading import read_record
from tilehall.core.registry import find_game
from tilehall.core.rng import Rng, secret_seed
from tilehall.pictures.gallery import GALLERY
from tilehall.tables.branches import branch_record
from tilehall.tables.jobs import Jobs
from tilehall.tables.store import Store

_Pictures = dict[str, PictureRef]


class Dealer:
    """It takes options as JSON text, which may be megabytes long, so that only a worker parses them."""

    def __init__(self, store: Store, jobs: Jobs) -> None:
        self._store, self._jobs = store, jobs

    async def deal(self, game: str, options: bytes) -> Match:
        return await self._read(await self._run_with_pictures(_deal_record, game, options))

    async def preview(self, game: str, options: bytes) -> bytes:
        """The display data that such a match would have, as JSON."""
        return await self._run_with_pictures(_deal_display, game, options)

    async def deal_again(self, match: Match, *, alternate: bool) -> Match:
        """A match with the same set-up and a new shuffle. With `alternate`, each player moves on a seat."""
        with self._jobs.reserve():
            record = await self._jobs.run(
                partial(_deal_again, match.game.name, alternate), to_text(match.setup).encode()
            )
        return await self._read(record)

    async def branch(self, record: bytes, step: int, *, is_from_file: bool) -> tuple[Match, str]:
        """A match that starts where the record's stood after that many steps, and a level for its bots."""
        with self._jobs.reserve():
            dealt, level = await self._jobs.run(
                partial(branch_record, step, is_from_file=is_from_file), record
            )
        return await self._read(dealt), level

    async def _read(self, record: bytes) -> Match:
        return await self._jobs.in_thread(lambda: read_record(json.loads(record)))

    async def _run_with_pictures(
        self, job: Callable[[str, _Pictures, bytes], bytes], game: str, options: bytes
    ) -> bytes:
        """A worker has no store, so it asks for each picture that the options name and is started again."""
        pictures: _Pictures = {}
        with self._jobs.reserve():
            while True:
                try:
                    return await self._jobs.run(partial(job, game, pictures), options)
                except _PictureNeeded as needed:
                    [name] = needed.args
                    pictures[name] = await self._store.find_picture(name)


class _PictureNeeded(Exception):
    """The deal needs the uploaded picture that this names."""


class _KnownPictures(Files):
    """Options name pictures by id here, so no request can make the server open a path."""

    def __init__(self, pictures: _Pictures) -> None:
        self._pictures = {**GALLERY, **pictures}

    def picture(self, name: str) -> PictureRef:
        if name not in self._pictures:
            raise _PictureNeeded(name)
        return self._pictures[name]


def _deal_record(game: str, pictures: _Pictures, options: bytes) -> bytes:
    return to_text(deal(game, json.loads(options), _KnownPictures(pictures)).record()).encode()


def _deal_display(game: str, pictures: _Pictures, options: bytes) -> bytes:
    return to_text(deal(game, json.loads(options), _KnownPictures(pictures)).display()).encode()


def _deal_again(game: str, alternate: bool, setup: bytes) -> bytes:
    rules, same, rng = find_game(game), Setup(**json.loads(setup)), Rng(secret_seed())
    if alternate:
        same = rules.rematch_setup(same)
    return to_text(Match(rules, same, rng.seed, rules.start(same, rng)).record()).encode()
