"""Reads a file typed by hand, as JSON or YAML."""

import re
from collections.abc import Container, Iterator
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from tilehall.content import yaml_mistakes as slips
from tilehall.core.errors import BadInput
from tilehall.core.json_text import NotText, parse_json
from tilehall.core.validation import quote

# A few lines of aliases can stand for billions of values.
_MOST_VALUES = 500_000
_DEEPEST = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_JSON_START = re.compile(r"\s*([\[{][\s\[{]*[\"“]|//|/\*)")


def parse_document(data: bytes, faults: list[str] | None = None, text_keys: Container[str] = ()) -> Any:
    """YAML's plain values stay text, for a model to convert. So a place called No or 1984 keeps its name.

    A slip that leaves the rest readable, such as a repeated key, is added to `faults` if that is given.
    `text_keys` hold free text, where a # or & may belong to the text.
    """
    try:
        return parse_json(data)
    except NotText:
        raise
    except BadInput as error:
        json_fault = error
    text = _yaml_text(data)
    meant_as_json = _JSON_START.match(text)
    # YAML's braces forgive bare words and last commas, but would read JavaScript's comments as keys.
    if meant_as_json and "comments" in str(json_fault):
        raise json_fault
    try:
        return _Builder(text, faults, text_keys).document()
    except BadInput:
        if meant_as_json:
            raise json_fault from None
        raise


def _yaml_text(data: bytes) -> str:
    try:
        text: str = Reader(data).prefix(len(data) + 1)
    except ReaderError as error:
        if b"\0" in data or error.encoding != "unicode":
            raise NotText("this is not a text file of JSON or YAML; save it as UTF-8") from None
        character = chr(error.character)
        line = data.count(b"\n", 0, data.find(character.encode())) + 1
        raise BadInput(f"line {line} holds {character!r}, which YAML does not allow") from None
    # Text copied from a web page has no-break spaces, which YAML does not count as spaces.
    return text.strip("\ufeff\0").replace("\xa0", " ")


class _Builder:
    """PyYAML's own loader drops a repeated key silently, and has no bound on depth or aliases."""

    def __init__(self, text: str, faults: list[str] | None, text_keys: Container[str]) -> None:
        self._faults, self._text_keys = faults, text_keys
        self._lines = text.splitlines()
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Any, int]] = {}
        # Free text that starts with &, by that anchor's name. With no alias to it, it was not meant as one.
        self._unused_anchors: dict[str, Any] = {}
        self._values = 0
        self._open_brackets = 0

    def document(self) -> Any:
        try:
            found = [
                self._value(next(self._events), 0)
                for event in self._events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise slips.syntax_fault(error, self._lines) from None
        except UnicodeError:
            raise BadInput("this is not YAML (an escape stands for no character)") from None
        for event in self._unused_anchors.values():
            raise _fault(event, slips.starts_with("&"))
        filled = [document for document in found if document is not None]
        if len(filled) != 1:
            raise BadInput("the file holds several YAML documents" if filled else "the file is empty")
        return filled[0]

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _value(self, event: Any, depth: int, *, is_text: bool = False) -> Any:
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        self._count(event, 1, depth)
        slips.check_tag(event)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, is_text)
        else:
            self._open_brackets += bool(event.flow_style)
            if isinstance(event, yaml.SequenceStartEvent):
                value = [self._value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
            else:
                value = self._mapping(depth + 1)
            self._open_brackets -= bool(event.flow_style)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            unknown = f"there is no anchor {quote(event.anchor)} before this alias"
            raise _fault(event, f"{unknown}; {slips.starts_with('*')}")
        self._unused_anchors.pop(event.anchor, None)
        value, size = self._anchors[event.anchor]
        self._count(event, size, depth)
        return value

    def _scalar(self, event: Any, is_text: bool) -> Any:
        slips.check_scalar(event, self._lines, in_brackets=self._open_brackets > 0)
        if is_text:
            slips.check_comment(event, self._lines)
            if event.anchor and not event.style:
                self._unused_anchors[event.anchor] = event
        # With its capital, Null is more likely a name.
        if event.style or (is_text and event.value == "Null"):
            return event.value
        return None if event.value in _NULLS else event.value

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
                self._note(event, f"the key {quote(key)} appears twice")
            value = self._value(next(self._events), depth, is_text=key in self._text_keys)
            if value is None and slips.lacks_colon(event, self._lines):
                own |= self._bare_word(event, key)
            else:
                own[key] = value
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise BadInput("'<<' should name a mapping to merge")
            own = {**base, **own}
        return own

    def _bare_word(self, event: Any, word: str) -> dict[str, str]:
        """In braces, YAML takes a word alone for a key with no value. Returns the entry that was meant."""
        key, colon, value = word.partition(":")
        if colon:
            self._note(event, slips.needs_space(word))
            return {key: value}
        advice = "if it follows a comma, put that text in quotes, or write the number with a point"
        self._note(event, f"{quote(word)} has no colon and value; {advice}")
        return {}

    def _note(self, event: Any, cause: str) -> None:
        if self._faults is None:
            raise _fault(event, cause)
        self._faults.append(str(_fault(event, cause)))


def _fault(event: Any, cause: str) -> BadInput:
    return slips.fault_at(event.start_mark.line, cause)
