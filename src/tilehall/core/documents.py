"""Reads a file typed by hand, as JSON or YAML."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from tilehall.core.errors import BadInput
from tilehall.core.text import decode_text, parse_json
from tilehall.core.validation import quote

# A few lines of aliases can stand for billions of values.
_MOST_VALUES = 500_000
_DEEPEST = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Text copied from a web page has no-break spaces in its indents and after its punctuation.
_PASTED_SPACES = re.compile(r"(^|[-:,])[ \xa0]+", re.MULTILINE)
_NULLS = ("", "~", "null", "Null", "NULL")


def parse_document(data: bytes, repeats: list[str] | None = None) -> Any:
    """YAML's plain values stay text, for a model to convert. So a place called No or 1984 keeps its name.

    A repeated key is refused, unless there is a list of `repeats` to describe it in.
    """
    text = decode_text(data)
    if not text.strip() or text.lstrip().startswith(("{", "[", "//", "/*")):
        try:
            return parse_json(data)
        except BadInput as fault:
            # YAML's braces forgive bare words and last commas, but would read JavaScript's comments as keys.
            if not text.strip() or "comments" in str(fault):
                raise
            try:
                return _parse_yaml(text, repeats)
            except BadInput:
                raise fault from None
    return _parse_yaml(text, repeats)


def _parse_yaml(text: str, repeats: list[str] | None) -> Any:
    text = _PASTED_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text)
    try:
        return _Builder(yaml.parse(text, _LOADER), repeats).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if mark is None:
            raise BadInput(f"this is not YAML ({error.problem})") from None
        line = "".join(text.splitlines()[mark.line : mark.line + 1])
        cause = f"this is not YAML ({error.problem}, at {quote(line.strip())})"
        if "\t" in line[: mark.column + 1]:
            cause = "YAML is indented with spaces, not tabs"
        elif "mapping values" in str(error.problem):
            cause += "; check its indent, and put text that holds a colon in quotes"
        raise BadInput(f"line {mark.line + 1}, column {mark.column + 1}: {cause}") from None
    except (yaml.YAMLError, UnicodeError):
        odd = next((at for at, c in enumerate(text) if c < " " and c not in "\t\r\n"), None)
        place = "" if odd is None else f"; line {len(text[: odd + 1].splitlines())} holds {text[odd]!r}"
        raise BadInput(f"this is not a text file of JSON or YAML{place}") from None


class _Builder:
    """PyYAML's own loader drops a repeated key silently, and has no bound on depth or aliases."""

    def __init__(self, events: Iterator[Any], repeats: list[str] | None) -> None:
        self._repeats = repeats
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        found = [
            self._value(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        filled = [document for document in found if document is not None]
        if len(filled) != 1:
            raise BadInput("the file holds several YAML documents" if filled else "the file is empty")
        return filled[0]

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _value(self, event: Any, depth: int) -> Any:
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _fault(event, f"there is no anchor {quote(event.anchor)} before this alias")
            value, size = self._anchors[event.anchor]
            self._count(event, size, depth)
            return value
        self._count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        if self._values > _MOST_VALUES:
            raise _fault(event, f"the file holds over {_MOST_VALUES:,} values")
        if depth > _DEEPEST:
            raise _fault(event, "the YAML is nested too deeply")

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._until(yaml.MappingEndEvent):
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise _fault(event, "a key should be plain text")
            if key in own:
                repeat = _fault(event, f"the key {quote(key)} appears twice")
                if self._repeats is None:
                    raise repeat
                self._repeats.append(str(repeat))
            own[key] = self._value(next(self._events), depth)
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise BadInput("'<<' should name a mapping to merge")
            own = {**base, **own}
        return own


def _fault(event: Any, cause: str) -> BadInput:
    return BadInput(f"line {event.start_mark.line + 1}: {cause}")
