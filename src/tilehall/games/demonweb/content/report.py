"""What is wrong with a pack, and where."""

from collections.abc import Sequence
from typing import Any, NotRequired

from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.text import printable
from tilehall.core.validation import place_of

Path = tuple[str | int, ...]

_MOST_FAULTS = 500


class Finding(TypedDict):
    tile: str | None
    field: str
    cause: str
    card: NotRequired[str]


def describe(finding: Finding) -> str:
    owners = [f"{kind} {finding.get(kind)}" for kind in ("tile", "card") if finding.get(kind)]
    place = ", ".join(filter(None, [*owners, finding["field"]]))
    return f"{place}: {finding['cause']}" if place else finding["cause"]


class BadPack(BadInput):
    def __init__(self, faults: Sequence[Finding], warnings: Sequence[Finding] = ()) -> None:
        super().__init__("; ".join(map(describe, faults)))
        self.faults = list(faults)
        self.warnings = list(warnings)

    def __reduce__(self) -> tuple[Any, ...]:
        # Without this, one raised in a worker process could not be rebuilt in its parent.
        return BadPack, (self.faults, self.warnings), {"args": self.args}


class Report:
    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        """The pack as read, to name tiles and cards by."""
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []

    def fault(self, path: Path, cause: str) -> None:
        self.faults.append(self._finding(path, cause))
        if len(self.faults) >= _MOST_FAULTS:
            self.faults.append(self._finding((), f"checking stopped after {_MOST_FAULTS} faults"))
            self.raise_faults()

    def warn(self, path: Path, cause: str) -> None:
        self.warnings.append(self._finding(path, cause))

    def raise_faults(self) -> None:
        if self.faults:
            raise BadPack(self.faults, self.warnings)

    def _finding(self, path: Path, cause: str) -> Finding:
        match path:
            case ("tiles", int(), *within) if name := self._name(path[:2], "id"):
                return {"tile": name, "field": place_of(within), "cause": cause}
            case (
                ("halfDecks", int(), "cards", int(), *within)
                | ("starterCards" | "supplyCards", int(), *within)
                | ("junkCard", *within)
            ) if name := self._name(path[: len(path) - len(within)], "name"):
                return {"tile": None, "card": name, "field": place_of(within), "cause": cause}
        return {"tile": None, "field": place_of(path), "cause": cause}

    def _name(self, path: Path, key: str) -> str:
        found: Any = self.data
        try:
            for step in (*path, key):
                found = found[step]
        except (LookupError, TypeError):
            return ""
        return printable(str(found)[:80]) if isinstance(found, str | int) else ""
