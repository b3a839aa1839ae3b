"""The tasks that every game's workshop has. A draft is a pack's JSON, which may have faults."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any, Protocol, TypeVar

from pydantic import Base64Bytes, BaseModel
from typing_extensions import TypedDict

from tilehall.content.reading import FileFormat
from tilehall.content.report import BadContent, Finding, KeyPath
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote, suggest
from tilehall.core.validation import Whole, parse

T = TypeVar("T")
Tasks = Mapping[str, Callable[[Json], Any]]


class WorkshopStart(TypedDict):
    schema: Json
    shipped: Json
    """The shipped pack."""
    maxBytes: int


class OpenedDraft(TypedDict):
    draft: Json
    notes: list[str]
    """The faults in the file for which a value was changed or left out, since no form can hold it."""


class DraftFinding(TypedDict):
    path: list[str | int]
    cause: str


class DraftReport(TypedDict):
    faults: list[DraftFinding]
    warnings: list[DraftFinding]


class Trial(TypedDict):
    """A game that shows what is new in a draft."""

    options: Json
    players: int
    about: str


class DraftRequest(BaseModel):
    draft: Json

    @property
    def file(self) -> bytes:
        return file_of(self.draft)


class TrialRequest(DraftRequest):
    shown: KeyPath = ()
    """The path to what the page shows, which goes before the draft's other parts."""
    seed: Whole = 0

    def shown_in(self, part: str) -> str | int | None:
        """The key or index of the shown entry of that part of the pack."""
        return self.shown[1] if len(self.shown) > 1 and self.shown[0] == part else None

    def shown_among(self, part: str, entries: Sequence[T]) -> list[T]:
        """The shown entry of that part, as a list of one or none."""
        return [entry for number, entry in enumerate(entries) if number == self.shown_in(part)]


class _OpenRequest(BaseModel):
    file: Base64Bytes


class _Checked(Protocol):
    @property
    def warnings(self) -> list[Finding]: ...


def run_task(tasks: Tasks, request: Json) -> Any:
    """Runs the task that the request's `task` names."""
    name = str(request.get("task"))
    if name not in tasks:
        raise BadInput(f"task: there is no task {quote(name)}; {suggest(name, tasks)}")
    return tasks[name](request)


def file_of(draft: Json) -> bytes:
    return json.dumps(draft, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def draft_of(model: BaseModel) -> Json:
    """Only the keys that the file gave, since a part that is left out comes from the shipped pack."""
    return model.model_dump(exclude_unset=True)


def start_of(pack_file: FileFormat[Any], shipped: BaseModel) -> WorkshopStart:
    schema = pack_file.model.model_json_schema()
    return {"schema": schema, "shipped": draft_of(shipped), "maxBytes": pack_file.max_bytes}


def open_draft(pack_file: FileFormat[Any], request: Json) -> OpenedDraft:
    """Reads JSON or YAML, with or without faults. Raises BadInput if it is no pack, or is over a limit."""
    pack, report = pack_file.read(parse(_OpenRequest, request).file)
    if report.has_overlong_list or not pack.model_fields_set:
        report.raise_faults()
    draft = draft_of(pack)
    # YAML's aliases can repeat a picture hundreds of times, and JSON spells each one out.
    pieces = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(draft)
    if any(size > pack_file.max_bytes for size in accumulate(map(len, pieces))):
        raise BadInput(f"as JSON, the pack is over the limit of {pack_file.max_bytes >> 20} MB")
    return {"draft": draft, "notes": list(map(str, report.faults))}


def check_draft(read_pack: Callable[[bytes], _Checked], request: Json) -> DraftReport:
    try:
        return {"faults": [], "warnings": _placed(read_pack(parse(DraftRequest, request).file).warnings)}
    except BadContent as bad:
        return {"faults": _placed(bad.faults), "warnings": _placed(bad.warnings)}


def _placed(findings: Iterable[Finding]) -> list[DraftFinding]:
    return [{"path": list(it.path), "cause": it.cause} for it in findings]
