"""What a model expects at each place in a file, read from its annotations."""

from functools import cache, cached_property
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

T = TypeVar("T")

PLACEHOLDER_TEXT = "?"


class Shape:
    """The expected form of one value. `Annotated` and `| None` are unwrapped."""

    def __init__(self, field: FieldInfo) -> None:
        self.is_required = field.is_required()
        self.is_int = field.annotation is int
        """It is an `int` that cannot be None."""
        self._metadata = list(field.metadata)
        members = get_args(field.annotation)
        if len(members) == 2 and members[1] is type(None):
            field = FieldInfo.from_annotation(members[0])
            self._metadata += field.metadata
        self._type: Any = field.annotation
        self.container = get_origin(self._type) if get_origin(self._type) in (list, dict) else None
        self.words: tuple[Any, ...] = get_args(self._type) if get_origin(self._type) is Literal else ()
        """The values of a `Literal`."""
        self.kind_key = field.discriminator if isinstance(field.discriminator, str) else None
        """In a discriminated union, the key that names the kind."""
        self.min_length: int = self._constraint("min_length") or 0
        self.max_length: int | None = self._constraint("max_length")

    @cached_property
    def entry(self) -> "Shape":
        """The shape of the entries of a list, or of the values of a dict."""
        return shape_of(get_args(self._type)[-1])

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        """The shapes of a model's fields, by their keys in a file. It is empty for any other type."""
        is_model = isinstance(self._type, type) and issubclass(self._type, BaseModel)
        return _fields_of(self._type) if is_model else {}

    @cached_property
    def kinds(self) -> dict[str, "Shape"]:
        """The members of a discriminated union, by the word that names each."""
        if self.kind_key is None:
            return {}
        members = map(shape_of, get_args(self._type))
        return {word: member for member in members for word in member.fields[self.kind_key].words}

    def marker(self, kind: type[T]) -> T | None:
        """The object of that class in the annotation's metadata, if there is one."""
        return next((found for found in self._metadata if isinstance(found, kind)), None)

    def placeholder(self) -> Any:
        """The simplest value that has this shape."""
        if self.kinds:
            return next(iter(self.kinds.values())).placeholder()
        if self.fields:
            return {key: field.placeholder() for key, field in self.fields.items() if field.is_required}
        if self.container is list:
            return [self.entry.placeholder() for _ in range(self.min_length)]
        if self.container is dict:
            return {}
        if self.words:
            return self.words[0]
        return PLACEHOLDER_TEXT if self._type is str else self._constraint("ge") or 0

    def _constraint(self, name: str) -> Any:
        values = (getattr(constraint, name, None) for constraint in self._metadata)
        return next((value for value in values if value is not None), None)


def shape_of(annotation: Any) -> Shape:
    return Shape(FieldInfo.from_annotation(annotation))


@cache
def _fields_of(model: type[BaseModel]) -> dict[str, Shape]:
    return {field.alias or name: Shape(field) for name, field in model.model_fields.items()}
