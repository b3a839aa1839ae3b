"""The parameters of an entry, as in `mine:Beam:width=8`."""

import inspect
import re
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote, suggest

_LAST = re.compile(r"(.+):(\w+)=([^:]*)", re.DOTALL)
_KINDS = {bool: "true or false", int: "a whole number", float: "a number"}

Parameters = tuple[tuple[str, str], ...]


def split_parameters(entry: str) -> tuple[str, Parameters]:
    """The entry without its parameters, and their names and values as they were typed."""
    found: dict[str, str] = {}
    while last := _LAST.fullmatch(entry):
        entry, name, value = last.groups()
        if name in found:
            raise BadInput(f"bots: {quote(name)} is given twice")
        found[name] = value
    return entry, tuple(reversed(found.items()))


def read_parameters(bot_class: type, parameters: Parameters) -> dict[str, Any]:
    """Each value as the type of the class attribute that it sets. Raises BadInput for a bad one."""
    defaults = {
        name: value
        for name, value in inspect.getmembers(bot_class)
        if isinstance(value, int | float | str) and not name.startswith("_")
    }
    return {name: _read(name, text, defaults) for name, text in parameters}


def _read(name: str, text: str, defaults: Mapping[str, Any]) -> Any:
    if name not in defaults:
        advice = (
            suggest(name, defaults) if defaults else "a parameter is a class attribute, such as width = 4"
        )
        raise BadInput(f"it has no parameter {quote(name)}; {advice}")
    kind = type(defaults[name])
    try:
        return TypeAdapter(kind).validate_python(text)
    except ValidationError:
        raise BadInput(f"{name} should be {_KINDS.get(kind, kind.__name__)}, not {quote(text)}") from None
