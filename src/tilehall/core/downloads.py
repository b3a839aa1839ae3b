"""What a hall adds to a record that is downloaded from it."""

from pydantic import BaseModel

from tilehall.core.events import Json
from tilehall.core.validation import parse


class _Download(BaseModel):
    helped: bool = False


def was_helped(record: Json) -> bool:
    """Whether the record says that its player was given a hint."""
    return parse(_Download, record).helped
