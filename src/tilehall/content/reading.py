"""Reads a whole file: its size, its syntax, its format number and then its model."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from tilehall.content.documents import parse_document
from tilehall.content.report import BadContent, Finding, NamedPart, Report
from tilehall.content.validation import M, validate
from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.validation import check_format


@dataclass(frozen=True)
class FileFormat(Generic[M]):
    """One kind of file that users write, such as a game's pack."""

    model: type[M]
    noun: str
    """What messages call the file, such as "pack"."""
    contents: str
    """What it holds, such as "tiles or cards", for the message about a file that is not an object."""
    version: int
    """The highest value of the key `format` that this release reads."""
    max_bytes: int
    text_keys: Collection[str] = ()
    """The keys whose values are free text, in which YAML may mistake a # or & for its own."""
    named_parts: Sequence[NamedPart] = ()
    other_files: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """Messages for files that may be given by mistake, by the top-level keys that identify them."""

    def read(self, file: bytes) -> tuple[M, Report]:
        """The model, which may hold placeholders, and the faults so far. See `validation.validate`.

        Raises BadContent for a file that cannot be read as far as a model.
        """
        syntax_faults: list[str] = []
        try:
            data = self._parse(file, syntax_faults)
        except BadInput as error:
            raise BadContent([Finding(str(error))]) from None
        report = Report(self.named_parts)
        for cause in syntax_faults:
            report.fault((), cause)
        return validate(self.model, data, report), report

    def _parse(self, file: bytes, syntax_faults: list[str]) -> dict[str, Any]:
        if len(file) > self.max_bytes:
            raise BadInput(f"the {self.noun} is over the limit of {self.max_bytes >> 20} MB")
        data = parse_document(file, syntax_faults, self.text_keys)
        if not isinstance(data, dict):
            expected = f"it should be an object with {self.contents}"
            raise BadInput(f"this is not a {self.noun}: {expected}, not {quote(data)}")
        for keys, message in self.other_files.items():
            if all(key in data for key in keys):
                raise BadInput(message)
        # A later format may have any keys, so the advice to upgrade is the only fault worth giving.
        if self._is_later_format(data.get("format")):
            check_format(data, self.noun, self.version)
        return data

    def _is_later_format(self, given: Any) -> bool:
        try:
            return int(float(given)) > self.version
        except (TypeError, ValueError, OverflowError):
            return False
