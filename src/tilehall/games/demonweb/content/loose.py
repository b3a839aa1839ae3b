"""Reads what it can from data that may be of the wrong shape.

The checks between parts work through these, so that they still run on a pack with a malformed field.
They pass over that field, which the models report.
"""

from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tilehall.core.validation import Whole

Raw = dict[str, Any]

_WHOLE = TypeAdapter[int](Whole)


def items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def objects(value: Any) -> Iterator[tuple[int, Raw]]:
    return ((index, item) for index, item in enumerate(items(value)) if isinstance(item, dict))


def fields(value: Any) -> Raw:
    return value if isinstance(value, dict) else {}


def text(value: Any) -> str:
    """Empty if it is not text."""
    return str(value).strip() if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def whole(value: Any) -> int | None:
    try:
        return _WHOLE.validate_python(value)
    except ValidationError:
        return None
