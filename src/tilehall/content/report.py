"""Collects the faults and warnings of one file, each with its place."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.text import printable
from tilehall.core.validation import place_of

KeyPath = tuple[str | int, ...]
"""The keys and list indices that lead from the top of a file to one value."""

MOST_FAULTS = 500
_LONGEST_NAME = 80


class NamedPart(NamedTuple):
    """A kind of object that findings refer to by name, as in "tile A1" for `tiles[0]`."""

    kind: str
    path: tuple[str | type[int], ...]
    """Where such objects are in the file. `int` matches any list index."""
    name_key: str


class Finding(NamedTuple):
    """A fault or a warning."""

    cause: str
    field: str = ""
    """Its place within the named part, or else within the file."""
    part_kind: str = ""
    part_name: str = ""
    path: KeyPath = ()

    def __str__(self) -> str:
        part = self.part_kind and f"{self.part_kind} {self.part_name}"
        place = ", ".join(filter(None, [part, self.field]))
        return f"{place}: {self.cause}" if place else self.cause


class BadContent(BadInput):
    """A file that cannot be used, with all the faults and warnings that were found in it."""

    def __init__(self, faults: Sequence[Finding], warnings: Sequence[Finding] = ()) -> None:
        super().__init__("; ".join(map(str, faults)))
        self.faults = list(faults)
        self.warnings = list(warnings)

    def __reduce__(self) -> tuple[Any, ...]:
        # Without this, one raised in a worker process could not be rebuilt in its parent.
        return BadContent, (self.faults, self.warnings), {"args": self.args}


class Report:
    """The findings so far, and the places where a placeholder has replaced a malformed value.

    A finding about a placeholder is dropped, since the user did not write that value.
    """

    def __init__(self, named_parts: Sequence[NamedPart] = ()) -> None:
        self.data: Any = None
        """The file's data, in which the names of parts are looked up."""
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []
        self.has_overlong_list = False
        """Whether a list was over its limit, so that none of its entries was read."""
        self._named_parts = named_parts
        self._placeholders: set[KeyPath] = set()
        self._around_placeholders: set[KeyPath] = set()

    def fault(self, path: KeyPath, cause: str) -> None:
        """Adds a fault. Raises BadContent once there are too many to be worth listing."""
        if not self.is_placeholder(path):
            self.faults.append(self._finding(path, cause))
        if len(self.faults) >= MOST_FAULTS:
            self.faults.append(Finding(f"checking stopped after {MOST_FAULTS} faults"))
            raise self.error()

    def warn(self, path: KeyPath, cause: str) -> None:
        """Adds a warning, which does not stop the file from being used."""
        if not self.is_placeholder(path):
            self.warnings.append(self._finding(path, cause))

    def note_placeholder(self, path: KeyPath) -> None:
        """Records that the value at `path` is a default or placeholder, in place of a malformed value."""
        self._placeholders.add(path)
        self._around_placeholders.update(path[:length] for length in range(len(path)))

    def is_placeholder(self, *paths: KeyPath) -> bool:
        """Whether any of these values is a placeholder, or is part of one."""
        return bool(self._placeholders) and any(
            path[:length] in self._placeholders for path in paths for length in range(len(path) + 1)
        )

    def has_placeholder(self, *paths: KeyPath) -> bool:
        """Like `is_placeholder`, and also true for a value that contains a placeholder."""
        return not self._around_placeholders.isdisjoint(paths) or self.is_placeholder(*paths)

    def raise_faults(self) -> None:
        """Raises BadContent if there is any fault."""
        if self.faults:
            raise self.error()

    def error(self) -> BadContent:
        """The exception that carries the findings so far."""
        return BadContent(self.faults, self.warnings)

    def _finding(self, path: KeyPath, cause: str) -> Finding:
        for part in self._named_parts:
            start, rest = path[: len(part.path)], path[len(part.path) :]
            pattern = tuple(int if isinstance(step, int) else step for step in start)
            if pattern == part.path and (name := self._name_at((*start, part.name_key))):
                return Finding(cause, place_of(rest), part.kind, name, path)
        return Finding(cause, place_of(path), path=path)

    def _name_at(self, path: KeyPath) -> str:
        found = self.data
        try:
            for step in path:
                found = found[step]
        except (LookupError, TypeError):
            return ""
        is_name = isinstance(found, str | int) and not self.is_placeholder(path)
        return printable(str(found)[:_LONGEST_NAME]) if is_name else ""
