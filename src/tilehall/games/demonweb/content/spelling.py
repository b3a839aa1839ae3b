"""Finds misspelt keys, and mends them so that one slip is reported once and hides no other fault."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from tilehall.core.text import is_blank
from tilehall.core.validation import nearest, quote, suggest
from tilehall.games.demonweb.content.effects import KINDS, AnyEffect
from tilehall.games.demonweb.content.loose import Raw, text
from tilehall.games.demonweb.content.parts import Part
from tilehall.games.demonweb.content.report import Path, Report

# Left empty, these would pass for left out, and so for what the writer meant to fill in.
_NEVER_EMPTY = (
    "tiles",
    "layouts",
    "starterCards",
    "supplyCards",
    "junkCard",
    "halfDecks",
    "count",
    "maxCost",
)


@cache
def _keys_of(model: type[Part]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def respelt(shape: Any, data: Any, path: Path, report: Report) -> Any:
    """A copy of `data` with only the keys of `shape`, an annotation."""
    if isinstance(data, str) and is_blank(data):
        return ""
    origin, inner = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return respelt(inner[0], data, path, report)
    if origin is Literal:
        return _word(data, inner)
    if origin is list and isinstance(data, list):
        return [respelt(inner[0], item, (*path, index), report) for index, item in enumerate(data)]
    if origin is list and path[-1] == "from" and isinstance(data, str):
        return respelt(shape, [data], path, report)
    if origin is dict and isinstance(data, dict):
        return {key: respelt(inner[1], item, (*path, key), report) for key, item in data.items()}
    if type(None) in inner:
        return respelt(inner[0], data, path, report)
    if shape == AnyEffect and isinstance(data, dict):
        shape = _kind_of(data, path, report)
    if not (isinstance(shape, type) and issubclass(shape, Part) and isinstance(data, dict)):
        return data

    keys, mended = _keys_of(shape), {}
    for typed, value in data.items():
        key = typed if typed in keys else _mend(typed, keys, data, path, report)
        if key is None:
            continue
        if value is not None:
            mended[key] = respelt(keys[key], value, (*path, key), report)
        elif keys[key] is int or key in _NEVER_EMPTY:
            report.fault((*path, key), "it is empty; give it a value, or leave the key out")
    return mended


def without_kinds(path: Path) -> Path:
    """Pydantic puts an effect's kind after its index in a path, and the file has no such key."""
    after_index = [False, *(isinstance(step, int) for step in path)]
    return tuple(
        step for step, after in zip(path, after_index, strict=False) if not (after and step in KINDS)
    )


def _word(typed: Any, words: Iterable[str]) -> Any:
    """So `Place spy` and `place-spy` are both `placeSpy`."""
    letters = re.sub(r"[\s_-]", "", text(typed)).lower()
    return next((word for word in words if word.lower() == letters), typed)


def _kind_of(effect: Raw, path: Path, report: Report) -> type[Part] | None:
    name = text(_word(effect.get("do"), KINDS))
    if not name:
        report.fault((*path, "do"), "it is missing; an effect reads like {do: gain, power: 2}")
    elif name not in KINDS:
        report.fault((*path, "do"), f"there is no effect {quote(name)}; {suggest(name, KINDS)}")
    return KINDS.get(name)


def _mend(key: str, keys: dict[str, Any], data: Raw, path: Path, report: Report) -> str | None:
    """Reports an unknown key, and returns the key that was most likely meant."""
    unused = [name for name in keys if name not in data]
    meant = nearest(key, unused)
    report.fault((*path, key), f"there is no key {quote(key)}; {suggest(key, unused if meant else keys)}")
    return meant
