"""Uploading and fetching pictures."""

from fastapi import Request, Response
from fastapi.responses import FileResponse

from tilehall.pictures.gallery import GALLERY, MEDIA_TYPE, OWN_TITLE, gallery_file
from tilehall.server.http.routes.common import FILE_BODY, SLOW, Address, TheHall, api_router
from tilehall.server.store.pictures import add_picture, picture_file
from tilehall.tables import job_functions
from tilehall.tables.hall import Hall
from tilehall.tables.wire import PictureInfo

router = api_router("/pictures")


@router.post("", status_code=201, dependencies=SLOW, openapi_extra=FILE_BODY)
async def upload_picture(request: Request, hall: TheHall, address: Address) -> PictureInfo:
    hall.meters.uploads.spend(address)
    picture = await hall.workers.run(job_functions.read_picture, await request.body(), address)
    await hall.database.run(add_picture, picture, hall.limits.pictures_mb)
    return {"id": picture.id, "title": OWN_TITLE, "width": picture.width, "height": picture.height}


@router.get("/{picture_id}", response_class=Response)
async def read_picture(picture_id: str, hall: TheHall) -> Response:
    return await _file(hall, picture_id, thumbnail=False)


@router.get("/{picture_id}/thumbnail", response_class=Response)
async def read_thumbnail(picture_id: str, hall: TheHall) -> Response:
    return await _file(hall, picture_id, thumbnail=True)


async def _file(hall: Hall, picture_id: str, *, thumbnail: bool) -> Response:
    if picture_id in GALLERY:
        path = gallery_file(picture_id, thumbnail=thumbnail)
        return FileResponse(path, media_type=MEDIA_TYPE, headers={"Cache-Control": "max-age=3600"})
    data, media_type = await hall.database.run(picture_file, picture_id, thumbnail=thumbnail)
    return Response(
        data, media_type=media_type, headers={"Cache-Control": "private, max-age=31536000, immutable"}
    )
