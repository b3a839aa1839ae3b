"""The base class, field types and markers for the models of a file that users write."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from pydantic.alias_generators import to_camel

from tilehall.core.validation import NO_SWITCH

Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=400)]
Amount = Annotated[int, Field(ge=0, le=99), NO_SWITCH]


class ContentModel(BaseModel):
    """A frozen model whose keys are in camelCase, and which refuses keys that it does not have."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        coerce_numbers_to_str=True,
        # A process that only lists the games validates no content.
        defer_build=True,
        extra="forbid",
        frozen=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
    )


@dataclass(frozen=True)
class NeverEmpty:
    """Marks a field whose key may be left out, but may not be written with no value.

    For other fields an empty value means the default. A field of type `int` needs no marker.
    """


@dataclass(frozen=True)
class KindWording:
    """Marks a discriminated union, and gives the words for an entry whose kind is missing or unknown."""

    noun: str
    """What an entry is called, such as "effect"."""
    hint: str
    """How to write one, such as "an effect reads like {do: draw}"."""
