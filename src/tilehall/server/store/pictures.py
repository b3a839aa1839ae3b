"""Uploaded pictures. An id is a hash of the content, so one photo is stored once."""

import time
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, delete, exists, insert, select, update

from tilehall.core.errors import BadInput
from tilehall.core.game import PictureRef
from tilehall.core.validation import quote
from tilehall.pictures.gallery import GALLERY, MEDIA_TYPE, OWN_TITLE
from tilehall.pictures.picture import Picture
from tilehall.server.refusals import NotFound
from tilehall.server.store.schema import pictures, table_pictures

_UNPLAYED_SECONDS = 7 * 24 * 3600


def add_picture(connection: Connection, picture: Picture) -> None:
    now = time.time()
    if not connection.execute(update(pictures).where(pictures.c.id == picture.id).values(added=now)).rowcount:
        connection.execute(insert(pictures).values(**asdict(picture), added=now))


def find_picture(connection: Connection, picture_id: str) -> PictureRef:
    """The picture that an option names, from the gallery or uploaded."""
    if picture_id in GALLERY:
        return GALLERY[picture_id]
    row = (
        picture_id.isascii()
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
    row = connection.execute(select(column, pictures.c.media_type).where(pictures.c.id == picture_id)).first()
    if row is None:
        raise NotFound("there is no such picture")
    return row[0], MEDIA_TYPE if thumbnail else row.media_type


def drop_unplayed(connection: Connection) -> None:
    """Nothing else can delete a picture that was tried in a form and never played."""
    old = select(pictures.c.id).where(pictures.c.added < time.time() - _UNPLAYED_SECONDS)
    drop_unused(connection, connection.scalars(old).all())


def drop_unused(connection: Connection, picture_ids: Sequence[str]) -> None:
    in_use = exists().where(table_pictures.c.picture_id == pictures.c.id)
    connection.execute(delete(pictures).where(pictures.c.id.in_(picture_ids), ~in_use))
