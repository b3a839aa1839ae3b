"""Reads users' files and JSON, and words their text for messages."""

import io
import json
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

from tilehall.core.errors import BadInput

T = TypeVar("T")

CURLY_QUOTES = 'curly quotes, as a word processor types them; use straight ones (")'

_DEEPEST = 100
_CURLY = tuple("“”„«»\u2018’")
_UNSEEN_CATEGORIES = ("Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs")
# The Hangul fillers, the empty Braille cell, and the unassigned characters that Unicode says to ignore.
_OTHERS_UNSEEN = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")


class NotText(BadInput):
    """Bytes that are not Unicode text."""


def is_blank(text: str) -> bool:
    """Whether it would be shown as nothing."""
    return all(unicodedata.category(c) in _UNSEEN_CATEGORIES or _OTHERS_UNSEEN.match(c) for c in text)


def name_character(character: str) -> str:
    """For one that looks like another, such as the typographic minus."""
    name = unicodedata.name(character, "unnamed").lower()
    return f"the character {character!r} (U+{ord(character):04X}, {name})"


def printable(text: str) -> str:
    """With whatever could steer a terminal, or cannot be encoded, written as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def escape_unencodable_output() -> None:
    """Redirected output on Windows is in a code page, and `print` raises for a letter outside it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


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


def parse_json(data: bytes) -> Any:
    try:
        return shallow(json.loads(data, object_pairs_hook=_without_repeats))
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
