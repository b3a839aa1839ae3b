"""A pack gives what its author meant, or a message with the line and the cause."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import tilehall
from tilehall import BadInput
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack, shipped_text

PACK = """\
halfDecks:
  - id: moles
    name: Moles
    cards:
      - name: Digger
        copies: 40
        cost: 2
        deckVp: 1
        effects:
          - do: deploy
  - id: worms
    about: "They wriggle"
    cards:
      - {name: Worm, copies: 40, cost: 3, effects: [{do: draw}]}
"""
AS_JSON = json.dumps(yaml.safe_load(PACK), indent=1)


def refusal(text):
    with pytest.raises(BadInput) as caught:
        read_pack(text.encode())
    return str(caught.value)


@pytest.mark.parametrize(
    ("right", "typed", "line", "cause"),
    [
        ("Digger", "!Digger Deep", 5, "gives ! a meaning"),
        ("Digger", "!!Digger Deep", 5, "put the text in quotes"),
        ("Digger", "! Digger", 5, "gives ! a meaning"),
        ("Digger", "&Sons Ltd", 5, "gives & a meaning"),
        ("Digger", "& Sons", 5, "gives & a meaning"),
        ("Digger", "*Digger", 5, "gives * a meaning"),
        ("Digger", "*Digger* Deep", 5, "gives * a meaning"),
        ("Digger", "@Digger", 5, "gives @ a meaning"),
        ("Digger", ">Digger", 5, "gives > a meaning"),
        ("Digger", "Digger #2", 5, "takes '#2' for a comment"),
        ("Digger", "Digger # 2", 5, "takes '# 2' for a comment"),
        ("Moles", "#1 Moles", 3, "takes '#1 Moles' for a comment"),
        ("Digger", "“Digger”", 5, "curly quotes"),
        ("Worm,", "“Worm, Old”,", 14, "curly quotes"),
        ("Worm,", "Worm, type,", 14, "'type' has no colon and value"),
        ("Digger", '"Digger', 5, 'the quote " that opens here is never closed'),
        ("Digger", "'Tis Digger", 5, "the quote ' that opens here is never closed"),
        ("Worm,", '"Worm,', 14, "never closed"),
        ("Digger\n", "'Digger\n        type: Miners'\n", 5, "never closed"),
        ("cost: 2", "cost:2", 7, "a space after the colon in 'cost:2'"),
        ("cost: 3", "cost:3", 14, "a space after the colon in 'cost:3'"),
        ("name: Digger", "name:Digger", 5, "a space after the colon in 'name:Digger'"),
        ("Digger\n", "Digger\n          innerVp:2\n", 6, "a space after the colon in 'innerVp:2'"),
        ("cost: 2", "cost 2", 7, "'cost 2' should read key: value"),
        ("- do: deploy", "- {do: deploy", 10, "the bracket { that opens here is never closed"),
        ("They wriggle", r"They \wriggle", 12, "a backslash in single quotes"),
    ],
)
def test_a_mistake_in_yaml_is_refused_at_its_own_line(right, typed, line, cause):
    message = refusal(PACK.replace(right, typed))
    assert message.startswith((f"line {line}:", f"line {line},"))
    assert cause in message


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"!Digger #2"', "!Digger #2"),
        ("Digger # the cheap one", "Digger"),
        ('"Digger" #cheap', "Digger"),
        ("Digger#2 & Sons!", "Digger#2 & Sons!"),
        ("“Old” Digger", "“Old” Digger"),
        ('"“Digger”"', "“Digger”"),
        ("!!str 12", "12"),
        ("Null", "Null"),
        ("Digger\n          Deep", "Digger Deep"),
        ("'Digger\n          the: Deep'", "Digger the: Deep"),
        ("Крот", "Крот"),
        ("«Крот»", "«Крот»"),
        ("Digger  #strong card", "Digger"),
    ],
)
def test_a_name_is_read_as_it_was_meant(typed, meant):
    assert read_pack(PACK.replace("Digger", typed).encode()).pack.half_decks[0].cards[0].name == meant


def test_comments_after_other_values_and_anchors_that_are_used_still_read():
    typed = PACK.replace("cost: 2", "cost: 2 #cheap").replace("Moles", "&all Moles").replace("Digger", "*all")
    card = read_pack(typed.encode()).pack.half_decks[0].cards[0]
    assert (card.name, card.cost) == ("Moles", 2)


@pytest.mark.parametrize("flow", [False, True])
def test_what_a_program_wrote_as_yaml_reads(flow):
    written = yaml.safe_dump(yaml.safe_load(shipped_text()), default_flow_style=flow, width=40)
    assert read_pack(written.encode()).pack == shipped_pack()


def test_the_shipped_pack_is_ascii_so_that_powershell_cannot_garble_it_on_its_way_to_a_file():
    assert shipped_text().isascii()


@pytest.mark.parametrize("text", [PACK, AS_JSON], ids=["yaml", "json"])
def test_a_pack_in_a_windows_code_page_is_refused_with_the_way_to_save_it(text, tmp_path):
    (file := tmp_path / "pack").write_bytes(text.replace("Digger", "Крот").encode("cp1251"))
    line = text[: text.index("Digger")].count("\n") + 1
    wanted = f"line {line}: the file is not UTF-8; in your editor, choose Save As and the encoding UTF-8"
    with pytest.raises(BadInput, match=wanted):
        tilehall.new("demonweb", pack=file)


def test_curly_quotes_in_json_are_named():
    assert refusal(AS_JSON.replace('"Moles"', "“Moles”")).startswith("line 5, column 12: it has curly quotes")


@pytest.mark.parametrize(
    "text",
    [PACK.replace("deckVp: 1", "deckVp: −1"), AS_JSON.replace('"deckVp": 1', '"deckVp": −1')],
    ids=["yaml", "json"],
)
def test_a_typographic_minus_is_named(text):
    assert refusal(text).startswith("card Digger, deckVp: ")
    assert "'−' (U+2212, minus sign)" in refusal(text)


def test_an_effect_with_no_space_after_its_colon_is_named():
    assert "not 'do:deploy'; YAML needs a space" in refusal(PACK.replace("do: deploy", "do:deploy"))


@pytest.mark.parametrize("blank", ["\u200b\u200d", "\u3164", "\u2800 \ufe0f"], ids=ascii)
def test_a_name_that_shows_as_nothing_counts_as_empty(blank):
    assert "name: it is empty, or has no visible character" in refusal(PACK.replace("Digger", blank))
    assert read_pack(PACK.replace("Moles", blank).encode()).pack.half_decks[0].title == "moles"


@settings(max_examples=300)
@given(st.integers(0, len(PACK)), st.text("!&*#:,'\"[]{}|>?%\\ \n\t\r-“\x85\u2028\ufeffx", max_size=3))
def test_any_stray_signs_give_a_pack_or_a_refusal(place, signs):
    try:
        said = read_pack((PACK[:place] + signs + PACK[place:]).encode()).pack.half_decks[0].title
    except BadInput as error:
        said = str(error)
    assert said.encode()
