import codecs

import pytest

from tilehall import BadInput
from tilehall.core.json_text import parse_json

TEXT = '{\r\n  "name": "café"\r\n}\r\n'


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
)
def test_json_reads_the_same_however_it_was_saved(data):
    assert parse_json(data) == {"name": "café"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b'{\n"a": 1,\n"b" 2}', "line 3, column 5"),
        (b"[1, 2,\n]", "no comma before a closing bracket"),
        (b"// mine\n{}", "no comments"),
        (b"```json\n{}", "at '```json'"),
        (b'{"a": [1', "cut short"),
        (b'{"0,0": 1, "0,0": 2}', "'0,0' appears twice"),
        (b"[" * 200_000, "nested too deeply"),
        (b"[" * 250 + b"]" * 250, "nested too deeply"),
        ('{\n"name": "Крот"}'.encode("cp1251"), "line 2: the file is not UTF-8; .* Save As"),
        ('{"name": “Moles”}'.encode(), "line 1, column 10: it has curly quotes"),
        ('{"name": "Moles”,\n"a": 1}'.encode(), "line 1, .* never closed, or it ends in curly quotes"),
        (b'{"name": "Moles,\n"a": 1}', "line 1, .* never closed$"),
        ('{"q": −1}'.encode(), r"'−' \(U\+2212, minus sign\)"),
        (b"9" * 9000, "number that is too long"),
        (TEXT.encode("utf-16")[:-1], "not valid UTF-16"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_broken_json_names_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        parse_json(data)
