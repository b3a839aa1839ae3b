"""Takes tables out of a player's hall, and forgets a player."""

from collections.abc import Sequence
from contextlib import suppress

from tilehall.server.store import players, removal
from tilehall.server.store.database import Database
from tilehall.tables.errors import Damaged, Forbidden, NoSuchTable, UnknownToken
from tilehall.tables.hall import Hall
from tilehall.tables.seat_keys import HolderKey

# Moves at other tables wait for no more than this many deletions.
_BATCH = 50


async def remove_tables(
    database: Database, hall: Hall, player_id: str, ids: Sequence[str], *, forget: bool = False
) -> None:
    """Ignores a table at which the player has no seat."""
    for start in range(0, len(ids), _BATCH):
        done = await database.run(
            removal.delete_or_shelve, player_id, ids[start : start + _BATCH], forget=forget
        )
        hall.tables.check_again(done.changed)
        for table_id in done.to_leave:
            await _leave(database, hall, player_id, table_id, forget=forget)
    await database.erase_deleted()


async def _leave(database: Database, hall: Hall, player_id: str, table_id: str, *, forget: bool) -> None:
    # A seat that cannot be left, because it has resigned or its table is damaged, still goes from the hall.
    with suppress(Damaged, Forbidden, NoSuchTable, UnknownToken):
        table, actor = await hall.enter(table_id, HolderKey(player_id))
        if actor:
            await hall.seats.leave(table, actor)
    hall.tables.check_again(await database.run(removal.shelve_as_removed, player_id, table_id, forget=forget))


async def forget_player(database: Database, hall: Hall, player_id: str) -> None:
    """The player is deleted last, so that they can ask again if this is cut short."""
    # An offer can arrive while the tables are being removed.
    while ids := await database.run(removal.all_table_ids, player_id):
        await remove_tables(database, hall, player_id, ids, forget=True)
    hall.tables.check_again(await database.run(removal.erase_names_where_left, player_id))
    await database.run(players.delete_player, player_id)
    await database.erase_deleted()
