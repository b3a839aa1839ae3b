import pytest

from tilehall import BadInput
from tilehall.content.documents import parse_document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ['{"name": "Крот"}', '{"name": "Крот",}', "name: Крот\r\n"])
def test_json_and_yaml_read_in_each_unicode_encoding(text, encoding):
    assert parse_document(text.encode(encoding)) == {"name": "Крот"}


def test_yaml_values_stay_text_except_for_null():
    assert parse_document(b"[No, 010, 2026-12-25, ~, 'null']") == ["No", "010", "2026-12-25", None, "null"]


def test_a_mapping_overrides_what_it_merges():
    assert parse_document(b"- &a {x: one, y: two}\n- {<<: *a, y: three}")[1] == {"x": "one", "y": "three"}


def test_a_repeated_key_is_listed_if_there_is_a_list_and_is_otherwise_raised():
    faults = []
    assert parse_document(b"a: one\na: two", faults) == {"a": "two"}
    assert faults == ["line 2: the key 'a' appears twice"]
    with pytest.raises(BadInput, match="appears twice"):
        parse_document(b"a: one\na: two")


def test_a_hash_is_suspect_only_in_free_text():
    assert parse_document(b"cost: 2 #3", text_keys={"name"}) == {"cost": "2"}
    with pytest.raises(BadInput, match="takes '#3' for a comment"):
        parse_document(b"name: Mole #3", text_keys={"name"})


def test_a_comment_in_json_is_refused_and_not_read_as_yaml():
    with pytest.raises(BadInput, match="line 2, column 1: JSON allows no comments"):
        parse_document(b'{"a": 1,\n// b: 2\n}')
