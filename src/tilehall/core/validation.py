"""Checks data from outside against a pydantic model, and words the faults for people."""

import operator
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote, suggest
from tilehall.core.text import name_character

M = TypeVar("M", bound=BaseModel)

_MOST_FAULTS = 5


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"it should be a number, not {str(value).lower()}")
    return value


NO_SWITCH = BeforeValidator(_not_a_switch)
"""Keeps pydantic from reading true as 1."""
Whole = Annotated[int, NO_SWITCH]


def whole_number(name: str, value: Any) -> int:
    """An argument as Python's own integer. numpy's are not of that class, and JSON cannot hold them."""
    try:
        return operator.index(value)
    except TypeError:
        raise BadInput(f"{name}: it should be a whole number, not {quote(value)}") from None


def _parted(value: object) -> object:
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else value


COMMAS = BeforeValidator(_parted)
"""Lets a list be text with commas, since a link or a command has only text."""


def parse(model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        keys = [field.alias or name for name, field in model.model_fields.items()]
        raise BadInput(describe_faults(error.errors(), keys)) from None


def describe_faults(faults: Iterable[Mapping[str, Any]], keys: Iterable[str] = ()) -> str:
    """One sentence from pydantic's errors. `keys` are the top-level keys to suggest for a misspelt one."""
    found = list(faults)
    more = f"; and {len(found) - _MOST_FAULTS} more" if len(found) > _MOST_FAULTS else ""
    return "; ".join(_describe(fault, list(keys)) for fault in found[:_MOST_FAULTS]) + more


def _describe(fault: Mapping[str, Any], keys: list[str]) -> str:
    path = fault["loc"]
    cause = cause_of(fault)
    if fault["type"] == "extra_forbidden" and keys and len(path) == 1:
        cause += f" ({suggest(str(path[0]), keys)})"
    return f"{place_of(path)}: {cause}" if path else cause


def place_of(path: Iterable[str | int]) -> str:
    steps = (f".{p}" if isinstance(p, str) and p.isidentifier() else f"[{quote(p)}]" for p in path)
    return "".join(steps).removeprefix(".")


def cause_of(fault: Mapping[str, Any]) -> str:
    """One of pydantic's errors, in a user's words."""
    match fault["type"]:
        case "missing":
            return "it is missing"
        case "extra_forbidden":
            return "there is no such key"
        case "value_error":
            return str(fault["ctx"]["error"])
        case "model_type" | "dict_type" | "model_attributes_type":
            tight = isinstance(fault["input"], str) and re.match(r"\w+:\S", fault["input"])
            advice = "; YAML needs a space after the colon" if tight else ""
            return f"it should be an object, not {quote(fault['input'])}{advice}"
        case "list_type" | "tuple_type":
            return f"it should be a list, not {quote(fault['input'])}"
        case "int_parsing" | "float_parsing" if odd := re.search(r"[^ -~]", str(fault["input"])):
            return (
                f"it should be a number, and {quote(fault['input'])} holds {name_character(odd[0])}; "
                "type it with plain digits and -"
            )
        case "int_from_float":
            return f"it should be a whole number, not {quote(fault['input'])}"
        case "string_too_short" if fault["ctx"]["min_length"] == 1:
            return "it is empty, or has no visible character"
        case "union_tag_invalid":
            return f"{fault['ctx']['discriminator']} cannot be {quote(fault['ctx']['tag'])}"
        case "too_long":
            return f"it should have at most {fault['ctx']['max_length']} entries, not {len(fault['input'])}"
        case "too_short":
            return f"it should have at least {fault['ctx']['min_length']}, not {len(fault['input'])}"
        case _:
            wanted = fault["msg"].replace("Input", "it", 1).replace("String", "it", 1).split(", unable to")[0]
            return f"{wanted[0].lower()}{wanted[1:]}, not {quote(fault['input'])}"


def check_format_if_given(data: Any, what: str, newest: int) -> None:
    """For a file that people write by hand, where no `format` means 1."""
    if isinstance(data, dict) and "format" in data:
        check_format(data, what, newest)


def check_format(data: Any, what: str, newest: int, key: str = "format") -> None:
    """Refuse data that has no version, or one from a later release."""
    given = str(data.get(key) if isinstance(data, dict) else None)
    # Some tools write 1 back as 1.0 or "1".
    found = re.fullmatch(r"([1-9]\d{0,8})(\.0)?", given)
    if not found:
        raise BadInput(f"this is not a {what}: it should be an object whose {key!r} is a number from 1")
    if (version := int(found[1])) > newest:
        raise BadInput(
            f"this {what} has {key} {version}, and this release reads up to {newest}; upgrade Tilehall"
        )
