"""Parses a file that a user wrote, whether it is JSON or YAML."""

import re
from collections.abc import Container
from typing import Any

from yaml.reader import Reader, ReaderError

from tilehall.content.yaml_reader import parse_yaml
from tilehall.core.errors import BadInput
from tilehall.core.json_text import NotText, parse_json

_JSON_START = re.compile(r"\s*([\[{][\s\[{]*[\"“]|//|/\*)")


def parse_document(data: bytes, faults: list[str] | None = None, text_keys: Container[str] = ()) -> Any:
    """Returns plain data, or raises BadInput with the line and the cause.

    YAML's unquoted values stay text, for a model to convert, so a place called No or 1984 keeps its name.
    A mistake that leaves the rest readable, such as a repeated key, is added to `faults` if that is given.
    `text_keys` are the keys of free text, in which a # or & may belong to the text.
    """
    try:
        return parse_json(data)
    except NotText:
        raise
    except BadInput as error:
        json_fault = error
    text = _yaml_text(data)
    meant_as_json = _JSON_START.match(text)
    # YAML reads JSON that has unquoted words or trailing commas, but would take its // comments for keys.
    if meant_as_json and "comments" in str(json_fault):
        raise json_fault
    try:
        return parse_yaml(text, faults, text_keys)
    except BadInput:
        if meant_as_json:
            raise json_fault from None
        raise


def _yaml_text(data: bytes) -> str:
    """Decodes the file with PyYAML's reader, which also refuses control characters."""
    try:
        text: str = Reader(data).prefix(len(data) + 1)
    except ReaderError as error:
        if b"\0" in data or error.encoding != "unicode":
            raise NotText("this is not a text file of JSON or YAML; save it as UTF-8") from None
        character = chr(error.character)
        line = data.count(b"\n", 0, data.find(character.encode())) + 1
        raise BadInput(f"line {line} holds {character!r}, which YAML does not allow") from None
    return text.strip("\ufeff\0")
