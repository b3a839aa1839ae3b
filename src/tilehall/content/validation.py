"""Validates data against a model, and goes on past malformed values so that one run finds many faults."""

from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tilehall.content.report import KeyPath, Report
from tilehall.content.shapes import Shape, shape_of
from tilehall.content.spelling import correct_spelling
from tilehall.core.validation import cause_of

M = TypeVar("M", bound=BaseModel)

# Pydantic sees that a list is too short only once its entries are valid, which takes a second pass.
_MOST_PASSES = 3


def validate(model: type[M], data: Any, report: Report) -> M:
    """Returns a model even if the data has faults, which are added to the report.

    Each malformed value is replaced by its default, or else by a placeholder, and the report knows where.
    The caller runs its own checks on the model, and must then call `report.raise_faults()`.
    Raises BadContent if no model can be made even so.
    """
    shape = shape_of(model)
    report.data = data
    report.data = data = correct_spelling(shape, data, (), report)
    for _ in range(_MOST_PASSES):
        try:
            return model.model_validate(data)
        except ValidationError as error:
            for fault in error.errors(include_url=False):
                _report_and_replace(fault, _locate(shape, data, fault["loc"]), report)
    raise report.error()


class _Place(NamedTuple):
    """A value in the data, which is `parent[path[-1]]`. The top of the file has no parent."""

    path: KeyPath
    shape: Shape
    parent: Any
    inner_path: KeyPath = ()
    """The rest of a fault's path, where it leads into a value whose shape is not known."""


def _locate(shape: Shape, value: Any, steps: KeyPath) -> _Place:
    """Follows one of pydantic's paths, which also names the member of each union on the way."""
    path: KeyPath = ()
    parent: Any = None
    for number, step in enumerate(steps):
        if step in shape.kinds:
            shape = shape.kinds[str(step)]
            continue
        if isinstance(value, dict) and step in shape.fields:
            shape, parent, value = shape.fields[str(step)], value, value.get(step)
        elif shape.container and _has_entry(value, step):
            shape, parent, value = shape.entry, value, value[step]
        else:
            return _Place(path, shape, parent, steps[number:])
        path += (step,)
    return _Place(path, shape, parent)


def _has_entry(value: Any, step: str | int) -> bool:
    return isinstance(value, list) or (isinstance(value, dict) and step in value)


def _report_and_replace(fault: ErrorDetails, place: _Place, report: Report) -> None:
    path, shape, parent, inner_path = place
    is_short_list = fault["type"] == "too_short" and shape.container is list
    # A model's own validator may object to a placeholder in it, which is no fault of the user's.
    if is_short_list or not report.has_placeholder(path + inner_path):
        report.fault(path + inner_path, cause_of(fault))
    if parent is None:
        return
    if is_short_list and (entries := parent[path[-1]]):
        while len(entries) < shape.min_length:
            report.note_placeholder((*path, len(entries)))
            entries.append(shape.entry.placeholder())
        return
    report.note_placeholder(path)
    if shape.is_required:
        parent[path[-1]] = shape.placeholder()
    else:
        parent.pop(path[-1], None)
