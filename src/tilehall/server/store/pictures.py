"""Queries about uploaded pictures. An id is a hash of the content, so one photo is stored once."""

import time
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from tilehall.core.errors import BadInput
from tilehall.core.game import PictureRef
from tilehall.core.quoting import quote
from tilehall.pictures.gallery import GALLERY, MEDIA_TYPE, OWN_TITLE
from tilehall.pictures.picture import Picture
from tilehall.server.store.engines import take_lock
from tilehall.server.store.schema import is_id, pictures, table_pictures
from tilehall.tables.errors import NotFound, TooLarge

_UNPLAYED_SECONDS = 7 * 24 * 3600
_CHANGING_PICTURES = 2


def add_picture(connection: Connection, picture: Picture, most_mb: int | None = None) -> None:
    """Raises TooLarge if all the pictures together would pass `most_mb`."""
    take_lock(connection, _CHANGING_PICTURES)
    now = time.time()
    if connection.execute(update(pictures).where(pictures.c.id == picture.id).values(added=now)).rowcount:
        return
    if most_mb is not None:
        used = connection.scalar(
            select(func.sum(func.length(pictures.c.data) + func.length(pictures.c.thumbnail)))
        )
        if (used or 0) + len(picture.data) + len(picture.thumbnail) > most_mb << 20:
            raise TooLarge(f"this server's {most_mb} MB for pictures are full; delete a game that has one")
    connection.execute(insert(pictures).values(**asdict(picture), added=now))


def link_picture(connection: Connection, table_id: str, picture_id: str) -> None:
    take_lock(connection, _CHANGING_PICTURES)
    # The picture may have been deleted with another table since the options were checked.
    find_picture(connection, picture_id)
    connection.execute(insert(table_pictures).values(table_id=table_id, picture_id=picture_id))


def find_picture(connection: Connection, picture_id: str) -> PictureRef:
    """The picture that an option names, from the gallery or uploaded."""
    if picture_id in GALLERY:
        return GALLERY[picture_id]
    row = (
        is_id(picture_id)
        and connection.execute(
            select(pictures.c.width, pictures.c.height).where(pictures.c.id == picture_id)
        ).first()
    )
    if not row:
        raise BadInput(
            f"this server has no picture {quote(picture_id)}; it may have been deleted with its table"
        )
    return PictureRef(picture_id, OWN_TITLE, row.width, row.height)


def picture_file(connection: Connection, picture_id: str, *, thumbnail: bool = False) -> tuple[bytes, str]:
    """The bytes and their media type."""
    column = pictures.c.thumbnail if thumbnail else pictures.c.data
    query = select(column, pictures.c.media_type).where(pictures.c.id == picture_id)
    if not is_id(picture_id) or (row := connection.execute(query).first()) is None:
        raise NotFound("there is no such picture")
    return row[0], MEDIA_TYPE if thumbnail else row.media_type


def delete_unplayed(connection: Connection) -> None:
    """Deletes the old pictures that were tried in a form and never played, which no player can delete."""
    old = select(pictures.c.id).where(pictures.c.added < time.time() - _UNPLAYED_SECONDS)
    delete_unused(connection, connection.scalars(old).all())


def delete_unused(connection: Connection, picture_ids: Sequence[str]) -> None:
    take_lock(connection, _CHANGING_PICTURES)
    in_use = exists().where(table_pictures.c.picture_id == pictures.c.id)
    connection.execute(delete(pictures).where(pictures.c.id.in_(picture_ids), ~in_use))
