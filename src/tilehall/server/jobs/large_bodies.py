"""Reads the JSON bodies that may be large. Workers run these, and get back only a few values.

Python's JSON parser holds the interpreter until it has finished, so in a thread it would stall every table.
"""

import json
from typing import Any

from tilehall.core.errors import BadInput
from tilehall.core.json_text import check_depth
from tilehall.core.validation import parse
from tilehall.tables.hall import TableRequest
from tilehall.tables.wire import HeldSeat, HeldSeats, NewTable

NOT_JSON = "the body should be a JSON object, sent with Content-Type: application/json"


def read_json(body: bytes) -> Any:
    try:
        return check_depth(json.loads(body))
    except (BadInput, RecursionError):
        raise BadInput("the JSON is nested too deeply") from None
    except ValueError:
        raise BadInput(NOT_JSON) from None


def _read_object(body: bytes) -> Any:
    if not isinstance(data := read_json(body), dict):
        raise BadInput(NOT_JSON)
    return data


def read_table_request(body: bytes) -> TableRequest:
    wanted = parse(NewTable, _read_object(body))
    return TableRequest(wanted.game, json.dumps(wanted.options).encode(), wanted.seats, wanted.name)


def read_held_seats(body: bytes) -> list[HeldSeat]:
    return parse(HeldSeats, _read_object(body)).tables
