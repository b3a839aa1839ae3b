"""The pictures that Tilehall ships. The code in art/ paints them."""

from pathlib import Path

from tilehall.core.game import PictureRef

_FOLDER = Path(__file__).with_name("gallery")

MEDIA_TYPE = "image/webp"

# Saved games name these ids, so one is never removed or given another shape.
GALLERY = {
    picture.id: picture
    for picture in (
        PictureRef("harbour", "Harbour", 2400, 1600),
        PictureRef("balloons", "Balloons", 2400, 1600),
        PictureRef("reef", "Reef", 2400, 1600),
        PictureRef("garden", "Garden", 2000, 2000),
        PictureRef("lanterns", "Lanterns", 1400, 2100),
    )
}

OWN_TITLE = "Your picture"


def gallery_file(picture_id: str, *, thumbnail: bool = False) -> Path:
    return _FOLDER / f"{GALLERY[picture_id].id}{'.thumb' if thumbnail else ''}.webp"
