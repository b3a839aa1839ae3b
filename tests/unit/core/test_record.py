import base64
import io
import json

import pytest
from PIL import Image

import tilehall
from tests.support.conformance_cases import played
from tests.support.paths import SAMPLES
from tests.support.pictures import picture_file
from tilehall.games.unscramble.game import Unscramble


def test_a_record_keeps_what_can_be_redone():
    match = played("unscramble-default", most=4)
    end = match.view(0)
    match.undo()
    match.undo()
    loaded = tilehall.load(match.record())
    loaded.redo()
    loaded.redo()
    assert loaded.view(0) == end


def test_a_record_holds_its_picture_when_the_file_is_gone(tmp_path):
    path = tmp_path / "holiday.png"
    path.write_bytes(picture_file((200, 300), "red"))
    record = tilehall.new("unscramble", picture=path).record()
    path.unlink()
    assert "holiday" not in json.dumps(record)
    assert tilehall.load(record).record() == record
    picture = Image.open(io.BytesIO(base64.b64decode(record["attachments"][record["pictures"][0]])))
    assert (picture.size, picture.getpixel((5, 5))) == ((200, 300), (255, 0, 0))


def test_under_newer_rules_play_resumes_from_the_snapshot(monkeypatch):
    old = played("unscramble-default", most=5)
    record = old.record()
    record["steps"][1]["action"] = "a move that the new rules lack"
    monkeypatch.setattr(Unscramble, "rules_version", Unscramble.rules_version + 1)

    match = tilehall.load(record)
    assert (match.view(0), match.log(0), match.can_undo) == (old.view(0), old.log(0), False)
    match.play(match.legal_actions()[0])
    again = tilehall.load(json.loads(json.dumps(match.record())))
    assert again.view(0) == match.view(0)
    again.undo()
    assert (again.view(0), again.can_undo) == (old.view(0), False)


def test_a_record_whose_numbers_a_tool_rewrote_as_floats_loads():
    match = played("unscramble-default", most=4)
    assert tilehall.load(json.loads(json.dumps(match.record()), parse_int=float)).view(0) == match.view(0)


def test_the_first_record_format_opens_whole():
    stored = json.loads((SAMPLES / "record-1.json").read_text())
    match = tilehall.load(stored)
    assert [step.action for step in match.steps] == ["cell:1,1 cw", "vtx:0,0|0,1|1,1 ccw"]
    assert match.view(0)["tiles"] == json.loads((SAMPLES / "position-1-after.json").read_text())["tiles"]
    assert match.record()["attachments"] == stored["attachments"] != {}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda r: r.clear(), "this is not a record"),
        (lambda r: r.update(format=4), "format 4, and this release reads up to 3; upgrade"),
        (lambda r: r["content"].update(aspect=float("inf")), "content.aspect: it should be a finite number"),
        (lambda r: r.update(seats=2), "a puzzle has 1 seat"),
        (lambda r: r.update(seats=10**12), "seats: it should be less than or equal to 100"),
        (lambda r: r.update(rules=99), "rules version 99"),
        (lambda r: r.update(game="go"), "no game 'go'"),
        (lambda r: r.pop("steps"), "steps: it is missing"),
        (lambda r: r["steps"][2].update(action="cell:50,50 cw"), r"step 3 \('cell:50,50 cw'\)"),
        (lambda r: r["steps"][0].update(seat=1), "step 1 .* seat 0's decision"),
        (lambda r: r["steps"][1].update(events=[]), "step 2 .* stored events"),
        (lambda r: r["steps"].pop(), "snapshot: it is not where the record's steps lead"),
        (lambda r: r["start"].update(position="1.11x9.1234.5"), "start: the puzzle code"),
        (lambda r: r["snapshot"].update(version=2), "snapshot has version 2"),
        (lambda r: r["snapshot"].update(moves=float("inf")), "snapshot: moves: it should be a finite number"),
        (
            lambda r: r.update(resumed={"step": 4, "snapshot": r["snapshot"]}),
            "resumed: there were no such steps",
        ),
        (lambda r: r["content"].clear(), "content.width: it is missing"),
    ],
)
def test_a_damaged_record_names_the_place(change, cause):
    record = played("unscramble-default", most=4).record()
    change(record)
    with pytest.raises(tilehall.BadInput, match=cause):
        tilehall.load(record)
