"""A table's record, its replay and its review, as JSON for a player to fetch."""

from functools import partial

from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record import write_attachments
from tilehall.pictures.gallery import GALLERY
from tilehall.tables import replays, review_parts
from tilehall.tables.errors import Forbidden
from tilehall.tables.jobs import JobKind, Jobs
from tilehall.tables.seats import Actor, Seating, level_in
from tilehall.tables.store import Store
from tilehall.tables.table import Table


class Records:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self._store, self._jobs = store, jobs

    async def download(self, table: Table) -> bytes:
        """A finished game's record, with its uploaded pictures in it."""
        match = table.match
        if not match.is_over:
            raise Forbidden("a record holds the seed, so it waits until the game is over")
        uploaded = [name for name in match.setup.pictures if name not in GALLERY]
        pictures = {name: await self._store.picture_data(name) for name in uploaded}
        return await self._write(table.id, match, table.seating, pictures)

    async def replay_table(self, table: Table, actor: Actor | None, seat: int | None) -> bytes:
        """The game so far, as `seat` saw it. Players may take each other's seats once it is over."""
        match, seating = table.match, table.seating
        viewpoints = [] if actor is None else list(range(match.seats)) if match.is_over else [actor.seat]
        if seat is not None and seat not in viewpoints:
            raise Forbidden("another seat's view is for the game's players, once it is over")
        if seat is None and actor:
            seat = actor.seat
        job = partial(replays.replay_table, seat, viewpoints, [it.kind for it in seating.seats])
        return await self._jobs.run(job, await self._write(table.id, match, seating, {}))

    async def replay_file(self, file: bytes, seat: int | None) -> bytes:
        """The replay of a record from anywhere. Nothing is stored."""
        return await self._jobs.run(partial(replays.replay_file, seat), file)

    async def review_table(self, table: Table, start: int) -> bytes:
        """The part of a finished game's review that begins at its turn `start`, counting from 0."""
        job = partial(review_parts.review_part, start, [it.kind for it in table.seating.seats])
        return await self._jobs.run(job, await self.download(table), JobKind.REVIEW)

    async def review_file(self, file: bytes, start: int) -> bytes:
        return await self._jobs.run(partial(review_parts.review_part, start, None), file, JobKind.REVIEW)

    async def _write(
        self, table_id: str, match: Match, seating: Seating, pictures: dict[str, bytes]
    ) -> bytes:
        names = [f"Bot: {level}" if (level := level_in(it.kind)) else it.name for it in seating.seats]
        about: dict[str, object] = {"players": names}
        if any(stand_ins := [it.stand_in or it.last_stand_in for it in seating.seats]):
            about["standIns"] = stand_ins
        if match.game.coach():
            about["helped"] = (await self._store.load_advice(table_id)).helped
        return await self._jobs.in_thread(
            lambda: to_text({**match.record(), **about, "attachments": write_attachments(pictures)}).encode()
        )
