"""Checks data from outside against a pydantic model, and words the faults for people."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tilehall.core.errors import BadInput

M = TypeVar("M", bound=BaseModel)

_MOST_FAULTS = 5
_LONGEST_QUOTE = 60


def quote(value: object) -> str:
    """A user's value, short and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word: the nearest known one, or else all of them."""
    names = list(known)
    by_lower = {name.lower(): name for name in names}
    if close := get_close_matches(word.lower()[:_LONGEST_QUOTE], by_lower, n=1):
        return f"did you mean {by_lower[close[0]]!r}?"
    return f"choose from {', '.join(names)}"


def parse(model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        keys = [field.alias or name for name, field in model.model_fields.items()]
        raise BadInput(describe_faults(error.errors(), keys)) from None


def describe_faults(faults: Iterable[Mapping[str, Any]], keys: Iterable[str] = ()) -> str:
    """One sentence from pydantic's errors. `keys` are the top-level keys to suggest for a misspelt one."""
    lines = [_describe(fault, list(keys)) for fault in faults]
    more = f"; and {len(lines) - _MOST_FAULTS} more" if len(lines) > _MOST_FAULTS else ""
    return "; ".join(lines[:_MOST_FAULTS]) + more


def _describe(fault: Mapping[str, Any], keys: list[str]) -> str:
    path = fault["loc"]
    match fault["type"]:
        case "missing":
            cause = "it is missing"
        case "extra_forbidden":
            hint = f" ({suggest(str(path[0]), keys)})" if keys and len(path) == 1 else ""
            cause = f"there is no such key{hint}"
        case "value_error":
            cause = str(fault["ctx"]["error"])
        case "model_type" | "dict_type" | "model_attributes_type":
            cause = f"it should be an object, not {quote(fault['input'])}"
        case _:
            wanted = fault["msg"].replace("Input", "it", 1).split(", unable to")[0]
            cause = f"{wanted[0].lower()}{wanted[1:]}, not {quote(fault['input'])}"
    place = "".join(f".{p}" if isinstance(p, str) and p.isidentifier() else f"[{quote(p)}]" for p in path)
    return f"{place.removeprefix('.')}: {cause}" if place else cause


def check_format(data: Any, what: str, newest: int, key: str = "format") -> None:
    """Refuse data that has no version, or one from a later release."""
    given = str(data.get(key) if isinstance(data, dict) else None)
    # Some tools write 1 back as 1.0 or "1".
    found = re.fullmatch(r"([1-9]\d{0,8})(\.0)?", given)
    if not found:
        raise BadInput(f"this is not a {what}: it should be an object whose {key!r} is a number from 1")
    if (version := int(found[1])) > newest:
        raise BadInput(
            f"this {what} has {key} {version}, and this release reads up to {newest}; upgrade Tilehall"
        )
