"""Uploading and fetching pictures."""

from fastapi import Request, Response
from fastapi.responses import FileResponse

from tilehall.pictures.gallery import GALLERY, MEDIA_TYPE, OWN_TITLE, gallery_file
from tilehall.server.http.dependencies import SLOW, TheRuntime
from tilehall.server.http.routing import FILE_BODY, api_router
from tilehall.server.jobs import functions
from tilehall.server.limits import MEGABYTE
from tilehall.server.store.database import Database
from tilehall.server.store.pictures import add_picture, picture_file
from tilehall.tables.wire import PictureInfo

router = api_router("/pictures")


@router.post("", status_code=201, dependencies=SLOW, openapi_extra=FILE_BODY)
async def upload_picture(request: Request, runtime: TheRuntime) -> PictureInfo:
    runtime.limiters.uploads.spend(runtime.jobs.current_address())
    picture = await runtime.jobs.run(functions.read_picture, await request.body())
    runtime.limiters.upload_mb.spend(runtime.jobs.current_address(), len(picture.data) / MEGABYTE)
    await runtime.database.run(add_picture, picture, runtime.limits.pictures_mb)
    return {"id": picture.id, "title": OWN_TITLE, "width": picture.width, "height": picture.height}


@router.get("/{picture_id}", response_class=Response)
async def read_picture(picture_id: str, runtime: TheRuntime) -> Response:
    return await _file(runtime.database, picture_id, thumbnail=False)


@router.get("/{picture_id}/thumbnail", response_class=Response)
async def read_thumbnail(picture_id: str, runtime: TheRuntime) -> Response:
    return await _file(runtime.database, picture_id, thumbnail=True)


async def _file(database: Database, picture_id: str, *, thumbnail: bool) -> Response:
    if picture_id in GALLERY:
        path = gallery_file(picture_id, thumbnail=thumbnail)
        return FileResponse(path, media_type=MEDIA_TYPE, headers={"Cache-Control": "max-age=3600"})
    data, media_type = await database.run(picture_file, picture_id, thumbnail=thumbnail)
    return Response(
        data, media_type=media_type, headers={"Cache-Control": "private, max-age=31536000, immutable"}
    )
