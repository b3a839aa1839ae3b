"""Writes JSON for sockets and the database, where it is most of an action's cost."""

import json

from pydantic_core import PydanticSerializationError, to_json


def to_text(data: object) -> str:
    try:
        return to_json(data).decode()
    except PydanticSerializationError:
        # Half a surrogate pair has no UTF-8, but JSON can escape it.
        return json.dumps(data, separators=(",", ":"))
