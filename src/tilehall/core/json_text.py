"""Reads JSON from users with clear errors, and writes JSON quickly."""

import json
from typing import Any, TypeVar

from pydantic_core import PydanticSerializationError, to_json

from tilehall.core.errors import BadInput
from tilehall.core.text import CURLY_QUOTES, name_character

T = TypeVar("T")

_DEEPEST = 100
_CURLY = tuple("“”„«»\u2018’")


class NotText(BadInput):
    """Bytes that are not Unicode text."""


def to_text(data: object) -> str:
    """Compact JSON. pydantic's writer is used because writing is most of what a stored action costs."""
    try:
        return to_json(data).decode()
    except PydanticSerializationError:
        # Half a surrogate pair has no UTF-8, but JSON can escape it.
        return json.dumps(data, separators=(",", ":"))


def parse_json(data: bytes) -> Any:
    """Raises BadInput, which names the line and the cause."""
    try:
        return check_depth(json.loads(data, object_pairs_hook=_without_repeats))
    except UnicodeDecodeError as error:
        raise NotText(_encoding_fault(error)) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadInput("the file is empty") from None
        raise BadInput(f"line {error.lineno}, column {error.colno}: {_json_fault(error)}") from None
    except RecursionError:
        raise BadInput("the JSON is nested too deeply") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("the JSON holds a number that is too long") from None


def check_depth(data: T) -> T:
    """Refuses nesting that would overflow the stack of whatever walks the data later."""
    level: list[Any] = [data]
    for _ in range(_DEEPEST):
        inside = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        if not (level := [value for values in inside for value in values]):
            return data
    raise BadInput("the JSON is nested too deeply")


def _encoding_fault(error: UnicodeDecodeError) -> str:
    advice = "in your editor, choose Save As and the encoding UTF-8"
    if error.encoding != "utf-8":
        return f"byte {error.start}: this is not valid {error.encoding.upper()} text; {advice}"
    if b"\0" in error.object:
        return "this is not a text file"
    line = len(error.object[: error.end].splitlines())
    return f"line {line}: the file is not UTF-8; {advice}"


def _json_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python 3.13 points at the comma, and earlier ones at the bracket after it.
    if (before.endswith(",") and rest.startswith(("}", "]"))) or "trailing comma" in error.msg:
        return "JSON allows no comma before a closing bracket"
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if not rest:
        return "the JSON is cut short"
    if rest.startswith(_CURLY):
        return f"it has {CURLY_QUOTES}"
    if error.msg.startswith("Unterminated") or (
        error.msg.startswith("Invalid control") and rest[0] in "\r\n"
    ):
        curly = any(sign in before.rpartition('"')[2] for sign in _CURLY)
        return "a quote on this line is never closed" + (f", or it ends in {CURLY_QUOTES}" if curly else "")
    if not rest[0].isascii() and not rest[0].isalpha():
        return f"JSON does not allow {name_character(rest[0])} here"
    return f"this is not JSON ({error.msg.removesuffix(' at')} at {rest[:20].splitlines()[0]!r})"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # The json module would keep the last of two and drop the other silently.
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"the key {key!r} appears twice in one object")
        found[key] = value
    return found
