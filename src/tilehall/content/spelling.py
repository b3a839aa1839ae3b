"""Reports misspelt keys and kinds, and corrects them so that the values under them are still checked."""

import re
from collections.abc import Iterable
from typing import Any

from tilehall.content.models import KindWording, NeverEmpty
from tilehall.content.report import KeyPath, Report
from tilehall.content.shapes import Shape
from tilehall.core.quoting import nearest, quote, suggest
from tilehall.core.text import is_blank

_SEPARATORS = re.compile(r"[\s_-]")
_PLAIN_WORDING = KindWording("kind", "it says what kind of entry this is")


def correct_spelling(shape: Shape, data: Any, path: KeyPath, report: Report) -> Any:
    """A copy of `data` that has only the keys of `shape`.

    Some habits are accepted without a fault: a fixed word in any letter case, one such word where a list
    of them is expected, and an empty value for a key that has a default.
    """
    if isinstance(data, str):
        return _correct_text(shape, data)
    if shape.container is list and isinstance(data, list | tuple):
        if _is_too_long(shape, len(data), path, report):
            return shape.placeholder()
        return [
            correct_spelling(shape.entry, item, (*path, index), report) for index, item in enumerate(data)
        ]
    if not isinstance(data, dict):
        return data
    if shape.container is dict:
        if _is_too_long(shape, len(data), path, report):
            return shape.placeholder()
        return {key: correct_spelling(shape.entry, item, (*path, key), report) for key, item in data.items()}
    if shape.kind_key:
        kind = _find_kind(shape, data.get(shape.kind_key), (*path, shape.kind_key), report)
        if kind is None:
            report.note_placeholder(path)
            return shape.placeholder()
        shape = kind
    return _correct_keys(shape.fields, data, path, report) if shape.fields else data


def _correct_text(shape: Shape, text: str) -> Any:
    if is_blank(text):
        return ""
    if shape.container is list and shape.entry.words:
        return [_correct_word(text, shape.entry.words)]
    return _correct_word(text, shape.words) if shape.words else text


def _correct_word(typed: str, words: Iterable[Any]) -> Any:
    """Reads both `Place spy` and `place-spy` as `placeSpy`. Text that matches no word is left as it is."""
    letters = _SEPARATORS.sub("", typed).lower()
    return next((word for word in words if str(word).lower() == letters), typed)


def _is_too_long(shape: Shape, length: int, path: KeyPath, report: Report) -> bool:
    """Reports a collection that is over its limit, before any time is spent on its entries."""
    if shape.max_length is None or length <= shape.max_length:
        return False
    report.fault(path, f"it has {length} entries; the limit is {shape.max_length}")
    report.note_placeholder(path)
    report.has_overlong_list = True
    return True


def _find_kind(union: Shape, typed: Any, path: KeyPath, report: Report) -> Shape | None:
    """The member of the union that `typed` names. If there is none, that is reported."""
    name = _correct_word(str(typed).strip(), union.kinds) if isinstance(typed, str | int | float) else ""
    if name in union.kinds:
        return union.kinds[name]
    wording = union.marker(KindWording) or _PLAIN_WORDING
    if name:
        report.fault(path, f"there is no {wording.noun} {quote(name)}; {suggest(name, union.kinds)}")
    else:
        report.fault(path, f"it is missing; {wording.hint}")
    return None


def _correct_keys(
    fields: dict[str, Shape], data: dict[Any, Any], path: KeyPath, report: Report
) -> dict[str, Any]:
    corrected = {}
    for typed, value in data.items():
        key = typed if typed in fields else _guess_key(str(typed), fields, data, path, report)
        if key is None:
            continue
        if value is not None:
            corrected[key] = correct_spelling(fields[key], value, (*path, key), report)
        elif fields[key].is_int or fields[key].marker(NeverEmpty) is not None:
            report.fault((*path, key), "it is empty; give it a value, or leave the key out")
            report.note_placeholder((*path, key))
    return corrected


def _guess_key(
    typed: str, fields: dict[str, Shape], data: dict[Any, Any], path: KeyPath, report: Report
) -> str | None:
    """Reports an unknown key, and returns the key that was most likely meant."""
    unused = [key for key in fields if key not in data]
    meant = nearest(typed, unused)
    advice = suggest(typed, unused if meant else fields)
    report.fault((*path, typed), f"there is no key {quote(typed)}; {advice}")
    return meant
