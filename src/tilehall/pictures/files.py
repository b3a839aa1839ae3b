"""Finds pictures and packs on this machine, for scripts and commands."""

from collections.abc import Callable

from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.game import PictureRef
from tilehall.pictures.gallery import GALLERY, OWN_TITLE
from tilehall.pictures.picture import MAX_BYTES, PictureTooLarge


class LocalFiles:
    """Looks a name up in the gallery or on disk. `attachments` keeps the pictures read, for the record."""

    def __init__(self, read: Callable[[str, int], bytes] = read_file) -> None:
        self._read = read
        self.attachments: dict[str, bytes] = {}

    def document(self, name: str, most: int) -> bytes:
        return self._read(name, most)

    def picture(self, name: str) -> PictureRef:
        if name in GALLERY:
            return GALLERY[name]
        from tilehall.pictures.reading import read_picture

        try:
            # Reading stops one byte past the limit, so the file's own size is not known.
            if len(data := self._read(name, MAX_BYTES + 1)) > MAX_BYTES:
                raise PictureTooLarge(f"the file is over the limit of {MAX_BYTES >> 20} MB")
            picture = read_picture(data)
        except BadInput as error:
            raise type(error)(f"{name}: {error}") from None
        self.attachments[picture.id] = picture.data
        return PictureRef(picture.id, OWN_TITLE, picture.width, picture.height)
