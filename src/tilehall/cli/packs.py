"""Reads a game's pack for a command, and prints its faults."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Protocol, TypeVar

import typer

from tilehall.cli.console import file_label, print_json, read_bytes, say
from tilehall.core.errors import BadInput

if TYPE_CHECKING:
    from tilehall.content.report import Finding

PackArgument = Annotated[str, typer.Argument(help="A pack, as JSON or YAML, or - for standard input.")]


class _Checked(Protocol):
    @property
    def warnings(self) -> Sequence["Finding"]: ...


C = TypeVar("C", bound=_Checked)


def read_checked(name: str, read: Callable[[bytes], C], max_bytes: int, *, report_by: str | None = None) -> C:
    """Reads a pack, or prints its faults and exits.

    With `report_by` it prints warnings and JSON too. That is the kind of part whose key every finding has.
    """
    from tilehall.content.report import BadContent

    try:
        checked = read(read_bytes(name, max_bytes + 1))
    except BadContent as bad:
        _print_findings(name, bad.faults, bad.warnings if report_by else [], report_by)
        raise typer.Exit(2) from None
    except BadInput as error:
        raise BadInput(f"{file_label(name)}: {error}") from None
    if report_by:
        _print_findings(name, [], checked.warnings, report_by)
    return checked


def _print_findings(
    name: str, faults: Sequence["Finding"], warnings: Sequence["Finding"], report_by: str | None
) -> None:
    for kind, findings in (("", faults), ("warning: ", warnings)):
        for finding in findings:
            say(f"{file_label(name)}: {kind}{finding}")
    if report_by:
        found = {
            key: [_finding_json(it, report_by) for it in each]
            for key, each in (("faults", faults), ("warnings", warnings))
        }
        print_json({"ok": not faults, **found})


def _finding_json(finding: "Finding", usual_kind: str) -> dict[str, str | None]:
    part = {finding.part_kind: finding.part_name} if finding.part_kind else {}
    return {usual_kind: None, **part, "field": finding.field, "cause": finding.cause}
