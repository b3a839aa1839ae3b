"""Detects common mistakes in YAML, and reports each at the line where it begins."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.text import CURLY_QUOTES

_STANDARD_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
# One pair of curly quotes around the whole text, or an opening one that a comma has cut from its partner.
_CURLY = re.compile('[“”„][^“”„]*[“”"]?|\u2018.*’')
_TIGHT_COLON = re.compile(r"[ -]*([A-Za-z]\w*:[^\s/]\S*)")
_COLON = re.compile(r"\s*:")
_ITEM = re.compile(r" *- [{\[]")
_ENTRY = re.compile(r" *(- |[\w\"]+:)")
# `# note` is a comment, and so is any # after two spaces. `#2` and `# 2` may be the end of a name.
_HASH = re.compile(r"\s(#[^\s#].*|# \d+\s*$)")
_SPECIAL_START = re.compile(r":\s+([!&*@`%|>?]|- )")


def fault_at(line: int, cause: str) -> BadInput:
    """The error for a line, which is counted from 0 as in PyYAML."""
    return BadInput(f"line {line + 1}: {cause}")


def starts_with(sign: str) -> str:
    """The advice for text that starts with one of YAML's special characters."""
    return f"YAML gives {sign} a meaning at the start of a value, so put the text in quotes"


def needs_space(entry: str) -> str:
    return f"YAML needs a space after the colon in {quote(entry)}"


def check_tag(event: Any) -> None:
    if event.tag and event.tag not in _STANDARD_TAGS:
        raise fault_at(event.start_mark.line, starts_with("!"))


def check_scalar(event: Any, lines: Sequence[str], *, in_brackets: bool) -> None:
    """Refuses curly quotes, and text that runs into later entries for want of a closing quote or a space."""
    first, last = event.start_mark.line, event.end_mark.line
    if not event.style and _CURLY.fullmatch(event.value):
        raise fault_at(first, f"{quote(event.value)} is in {CURLY_QUOTES}")
    if first == last:
        return
    if event.style in ("'", '"'):
        indent = _indent(lines[first], " -")
        # Inside brackets, programs wrap text with no further indent.
        entry = _ITEM if in_brackets else _ENTRY
        if any(entry.match(line) and _indent(line, " ") <= indent for line in lines[first + 1 : last + 1]):
            raise fault_at(first, _never_closed(event.style))
    elif not event.style:
        for number in range(first, last + 1):
            if found := _TIGHT_COLON.match(lines[number]):
                raise fault_at(number, needs_space(found[1]))


def check_comment(event: Any, lines: Sequence[str]) -> None:
    """Refuses free text that a # may have cut short."""
    end = event.end_mark
    if not event.style and (found := _HASH.match(_line(lines, end.line), end.column)):
        raise fault_at(
            end.line,
            f"YAML takes {quote(found[1].strip())} for a comment; put the text in quotes, "
            "with the # inside them if it belongs to it",
        )


def lacks_colon(key: Any, lines: Sequence[str]) -> bool:
    """Whether the key of this parser event has no colon after it."""
    return not _COLON.match(_line(lines, key.end_mark.line), key.end_mark.column)


def syntax_fault(error: yaml.MarkedYAMLError, lines: Sequence[str]) -> BadInput:
    """Rewords PyYAML's error.

    Its `problem_mark` is where it gave up, which may be lines after the mistake.
    """
    mark, begun, context = error.problem_mark, error.context_mark, error.context or ""
    if mark is None:
        return BadInput(f"this is not YAML ({error.problem})")
    if begun:
        line = _line(lines, begun.line)
        sign = line[begun.column : begun.column + 1]
        if "simple key" in context:
            tight = _TIGHT_COLON.match(line)
            cause = needs_space(tight[1]) if tight else f"{quote(line.strip())} should read key: value"
            return fault_at(begun.line, cause)
        if "quoted scalar" in context and (mark.line > begun.line or "end of stream" in str(error.problem)):
            return fault_at(begun.line, _never_closed(sign))
        if context.endswith(("flow mapping", "flow sequence")) and mark.line > begun.line:
            return fault_at(begun.line, f"{_never_closed(sign)}, or line {mark.line + 1} lacks a comma")
    line = _line(lines, mark.line)
    cause = f"this is not YAML ({error.problem}, at {quote(line.strip())})"
    if "\t" in line[: mark.column + 1]:
        cause = "YAML is indented with spaces, not tabs"
    elif special := _SPECIAL_START.search(line[: mark.column + 2]):
        cause = starts_with(special[1].strip())
    elif "mapping values" in str(error.problem):
        cause += "; check its indent, and put text that holds a colon in quotes"
    elif "escape" in str(error.problem):
        cause += "; put text that holds a backslash in single quotes"
    return BadInput(f"line {mark.line + 1}, column {mark.column + 1}: {cause}")


def _never_closed(sign: str) -> str:
    return f"the {'bracket' if sign in '[{' else 'quote'} {sign} that opens here is never closed"


def _indent(line: str, filling: str) -> int:
    return len(line) - len(line.lstrip(filling))


def _line(lines: Sequence[str], number: int) -> str:
    """The end of a file is on the line after its last."""
    return lines[number] if number < len(lines) else ""
