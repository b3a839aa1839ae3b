"""The player that a browser's cookie stands for: their name, devices and items."""

from fastapi import Request, Response

from tilehall.core.json_text import to_text
from tilehall.server.http.cookie import is_from_another_page
from tilehall.server.http.dependencies import AnyDevice, KnownDevice, TheRuntime, cookie_of
from tilehall.server.http.routing import api_router, json_reply
from tilehall.server.players.departures import forget_player
from tilehall.server.store import device_links, items, players
from tilehall.tables.errors import Forbidden
from tilehall.tables.player_wire import DeviceLink, Item, ItemChanges, LinkPreview, Me, NewPlayer
from tilehall.tables.seats import hash_token, new_token
from tilehall.tables.wire import NewName

router = api_router("/me")


@router.get("")
async def read_me(request: Request, response: Response, device: AnyDevice, runtime: TheRuntime) -> Me:
    """It renews the cookie. The `player` is null for a browser that has none."""
    if device is None:
        return {"player": None}
    cookie = cookie_of(request)
    cookie.write(request, response, cookie.read(request)[device.secret_hash])
    return {"player": await runtime.database.run(players.visit, device)}


@router.post("")
async def become_player(
    body: NewPlayer, request: Request, response: Response, device: AnyDevice, runtime: TheRuntime
) -> Me:
    """Makes a player and sets the cookie, unless the browser has one."""
    if is_from_another_page(request):
        raise Forbidden("only the hall's own pages can set its cookie")
    if device is None:
        runtime.limiters.players.spend(runtime.jobs.current_address())
        secret = new_token()
        device = await runtime.database.run(players.add_player, hash_token(secret), body)
        cookie_of(request).write(request, response, secret)
    return {"player": await runtime.database.run(players.visit, device)}


@router.delete("", status_code=204)
async def forget_me(request: Request, response: Response, device: KnownDevice, runtime: TheRuntime) -> None:
    await forget_player(runtime.database, runtime.hall, device.player_id)
    cookie = cookie_of(request)
    cookie.write(request, response, cookie.read(request)[device.secret_hash], keep=False)


@router.put("/name", status_code=204)
async def rename_me(body: NewName, device: KnownDevice, runtime: TheRuntime) -> None:
    await runtime.database.run(players.rename, device.player_id, body.name)


@router.delete("/devices/{device_id}", status_code=204)
async def remove_device(device_id: str, device: KnownDevice, runtime: TheRuntime) -> None:
    await runtime.database.run(players.remove_device, device.player_id, device_id)


@router.post("/links", status_code=201)
async def make_device_link(device: KnownDevice, runtime: TheRuntime) -> DeviceLink:
    """A code that adds one device, within a day."""
    return DeviceLink(code=await runtime.database.run(device_links.add_link, device.player_id))


@router.delete("/links", status_code=204)
async def cancel_device_links(device: KnownDevice, runtime: TheRuntime) -> None:
    await runtime.database.run(device_links.cancel_links, device.player_id)


@router.post("/links/preview")
async def preview_device_link(body: DeviceLink, device: AnyDevice, runtime: TheRuntime) -> LinkPreview:
    return await runtime.database.run(device_links.preview_link, body.code, device)


@router.post("/links/use", status_code=204)
async def use_device_link(body: DeviceLink, device: KnownDevice, runtime: TheRuntime) -> None:
    """This browser's player becomes the link's, and brings along all that they have."""
    await runtime.database.run(device_links.use_link, body.code, device)


@router.get("/items", response_model=list[Item])
async def read_items(device: KnownDevice, runtime: TheRuntime) -> Response:
    return _reply_with(await runtime.database.run(items.load_items, device.player_id))


@router.patch("/items", response_model=list[Item])
async def change_items(body: ItemChanges, device: KnownDevice, runtime: TheRuntime) -> Response:
    return _reply_with(await runtime.database.run(items.change_items, device.player_id, body.changes))


def _reply_with(found: list[Item]) -> Response:
    """FastAPI's own writer refuses half of a surrogate pair, which a shortened name can hold."""
    return json_reply(to_text(found).encode())
