"""Finds misspelt keys, and mends them so that one slip is reported once and hides no other fault."""

from functools import cache
from typing import Any, get_args, get_origin

from tilehall.core.validation import nearest, quote, suggest
from tilehall.games.demonweb.packs.models import Part
from tilehall.games.demonweb.packs.report import Path, Report


@cache
def _keys_of(model: type[Part]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def respelt(shape: Any, data: Any, path: Path, report: Report) -> Any:
    """A copy of `data` with only the keys of `shape`, an annotation. An empty value counts as left out."""
    origin, inner = get_origin(shape), get_args(shape)
    if origin is list and isinstance(data, list):
        return [respelt(inner[0], item, (*path, index), report) for index, item in enumerate(data)]
    if origin is dict and isinstance(data, dict):
        return {key: respelt(inner[1], item, (*path, key), report) for key, item in data.items()}
    if type(None) in inner:
        return respelt(inner[0], data, path, report)
    if not (isinstance(shape, type) and issubclass(shape, Part) and isinstance(data, dict)):
        return data

    keys, mended = _keys_of(shape), {}
    for key, value in data.items():
        meant: str | None = key
        if key not in keys:
            unused = [name for name in keys if name not in data]
            meant = nearest(key, unused)
            report.fault(
                (*path, key), f"there is no key {quote(key)}; {suggest(key, unused if meant else keys)}"
            )
        if meant and value is not None:
            mended[meant] = respelt(keys[meant], value, (*path, meant), report)
    return mended
