"""The jobs that routes run in workers without going through a table."""

from pydantic_core import to_json

from tilehall.core.errors import BadInput
from tilehall.core.json_text import parse_json
from tilehall.core.registry import find_tool
from tilehall.pictures.picture import Picture


def read_picture(data: bytes) -> Picture:
    # Only workers import the decoders, which keeps the server quick to start.
    from tilehall.pictures import reading

    return reading.read_picture(data)


def use_tool(name: str, body: bytes) -> bytes:
    """The worker also reads and writes the JSON, since a pack or a drawing is large."""
    request = parse_json(body)
    if not isinstance(request, dict):
        raise BadInput("the body should be a JSON object")
    return to_json(find_tool(name)(request))
