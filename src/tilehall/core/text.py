"""Reads users' files, however they were saved."""

import json
from pathlib import Path
from typing import Any, TypeVar

from tilehall.core.errors import BadInput

T = TypeVar("T")

_DEEPEST = 100


def printable(text: str) -> str:
    """With whatever could steer a terminal, or cannot be encoded, written as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def os_cause(error: OSError, otherwise: str = "it cannot be read") -> str:
    """The system's words, to follow a file's name."""
    return (error.strerror or otherwise).lower()


def read_file(name: str, most: int = -1) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(os_cause(error)) from None
    except ValueError:
        raise BadInput("this is not a file name") from None


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows' Western code page."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise BadInput(f"byte {error.start}: this is not valid {encoding.upper()} text") from None
        text = data.decode("cp1252", errors="replace")
    # A file that two editors have saved can carry two marks, and DOS tools end one with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a")


def parse_json(data: bytes) -> Any:
    text = decode_text(data)
    if not text.strip():
        raise BadInput("the file is empty")
    try:
        return shallow(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        raise BadInput(f"line {error.lineno}, column {error.colno}: {_json_fault(error)}") from None
    except RecursionError:
        raise BadInput("the JSON is nested too deeply") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("the JSON holds a number that is too long") from None


def shallow(data: T) -> T:
    """Refuses nesting that would overflow the stack of whatever walks the data later."""
    level: list[Any] = [data]
    for _ in range(_DEEPEST):
        inside = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        if not (level := [value for values in inside for value in values]):
            return data
    raise BadInput("the JSON is nested too deeply")


def _json_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python 3.13 points at the comma, and earlier ones at the bracket after it.
    if (before.endswith(",") and rest.startswith(("}", "]"))) or "trailing comma" in error.msg:
        return "JSON allows no comma before a closing bracket"
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if not rest:
        return "the JSON is cut short"
    return f"this is not JSON ({error.msg.removesuffix(' at')} at {rest[:20].splitlines()[0]!r})"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # The json module would keep the last of two and drop the other silently.
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"the key {key!r} appears twice in one object")
        found[key] = value
    return found
