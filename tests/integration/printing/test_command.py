"""The command and the tools."""

from base64 import b64decode, b64encode
from pathlib import Path

import pytest
import reportlab

from tests.support import pdfs
from tests.support.commands import complaint, tilehall_command
from tests.support.paths import SAMPLES
from tilehall.core.errors import BadInput
from tilehall.core.registry import find_tool
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.printing.demonweb.contents import Choice, make_set
from tilehall.printing.pdf import typeface
from tilehall.printing.pdf.typeface import Typeface, read_font

PACK = SAMPLES / "pack-1.yaml"
VERA = Path(reportlab.__file__).with_name("fonts") / "Vera.ttf"


def test_the_command_replaces_its_file_with_the_set_that_the_tool_makes(tmp_path):
    (file := tmp_path / "set.pdf").write_text("old")
    done = tilehall_command("demonweb", "print", "--pack", PACK, "--paper", "letter", "-o", file)
    request = {"pack": b64encode(PACK.read_bytes()).decode(), "paper": "letter"}
    reply = find_tool("demonweb-print")(request)
    assert (done.returncode, done.stdout) == (0, b"")
    assert f"wrote {reply['pages']} pages" in done.stderr.decode()
    assert file.read_bytes() == b64decode(reply["pdf"])
    assert len(pdfs.pages_of(file.read_bytes())) == find_tool("demonweb-print-contents")(request)["pages"]


def test_naming_things_prints_only_those():
    named = "--tile", "B1", "--tile", "A3", "--half-deck", "rot", "--part", "counters"
    done = tilehall_command("demonweb", "print", *named, "--font", VERA, "-o", "-")
    pages = pdfs.pages_of(done.stdout)
    parts = [(mark.get_title().split(":")[0], mark.get_dest().get_index()) for mark in pages[0].pdf.get_toc()]
    assert (parts, len(pages)) == ([("Tiles", 0), ("Markers", 2), ("Counters", 3), ("Cards", 4)], 9)


@pytest.mark.parametrize(
    ("args", "name", "cause"),
    [
        ([], "set.png", "should end in .pdf"),
        (["--half-deck", "rott"], "set.pdf", "there is no half-deck 'rott'; did you mean 'rot'?"),
        (["--pack", "absent.yaml"], "set.pdf", "absent.yaml: no such file"),
        (["--font", PACK], "set.pdf", "pack-1.yaml: it is not a whole TrueType"),
        (["--part", "rules"], "absent/set.pdf", "set.pdf: no such file"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(tmp_path, args, name, cause):
    assert cause in complaint("demonweb", "print", *args, "-o", tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("request_", "cause"),
    [({"paper": "a3"}, "paper"), ({"parts": ["dice"]}, "parts"), ({"tiles": ["Z"]}, "there is no tile 'Z'")],
)
def test_the_tool_refuses_what_the_pack_lacks(request_, cause):
    with pytest.raises(BadInput, match=cause):
        find_tool("demonweb-print")(request_)


def test_a_users_font_supplies_the_characters_that_ours_lack(monkeypatch):
    # No test font has more than ours, so ours lose their second font, which the user then gives.
    monkeypatch.setattr(typeface, "_FILES", {False: ["Outfit-Regular"], True: ["Outfit-SemiBold"]})
    font = read_font((Path(typeface.__file__).with_name("fonts") / "DejaVuSansCondensed.ttf").read_bytes())
    pack = shipped_pack().model_copy(update={"name": "Крот"})
    document = make_set(pack, Choice(parts=["rules"]), Typeface(font))
    assert pdfs.text_of(*pdfs.pages_of(document.pdf)).startswith("Demonweb Крот")
    assert document.warnings == []


def test_a_font_that_is_cut_short_is_refused():
    with pytest.raises(BadInput, match="not a whole TrueType"):
        read_font(VERA.read_bytes()[:30_000])
