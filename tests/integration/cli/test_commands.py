import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
from PIL import Image

from tests.support.commands import complaint, printed
from tests.support.conformance_cases import played
from tests.support.paths import SAMPLES
from tests.support.pictures import picture_file

POSITION, MOVES, AFTER = (SAMPLES / f"{name}.json" for name in ("position-1", "moves-1", "position-1-after"))


def test_new_prints_the_default_position_and_repeats_it_for_a_seed():
    position = printed("unscramble", "new", "--seed", 1)
    assert list(position) == ["width", "height", "operators", "tiles"]
    assert (position["width"], position["height"], len(position["operators"])) == (11, 9, 4)
    assert position == printed("unscramble", "new", "--seed", 1) != printed("unscramble", "new", "--seed", 2)


def test_the_course_and_a_daily_puzzle_are_printed_as_positions():
    levels = printed("unscramble", "course")
    assert len(levels) >= 40
    assert (levels[0]["id"], levels[0]["par"], levels[0]["position"]["width"]) == ("ring-clockwise", 1, 3)
    assert printed("unscramble", "daily", "--date", "2027-01-04")["operators"] == ["ring6_60"]
    assert "--date: it should be a date like" in complaint("unscramble", "daily", "--date", "4/1/27")


def test_a_scramble_of_zero_is_solved():
    position = printed(
        "unscramble", "new", "--size", "2x3", "--scramble", 0, "--operators", "vertex3_120,ring6_60"
    )
    assert position["operators"] == ["ring6_60", "vertex3_120"]
    assert list(position["tiles"].values()) == [{"home": key, "rotation": 0} for key in position["tiles"]]


def test_new_fits_the_board_to_a_picture_as_it_is_seen():
    exif = Image.Exif()
    exif[0x0112] = 6
    position = printed(
        "unscramble", "new", "--picture", "-", stdin=picture_file((200, 300), kind="JPEG", exif=exif)
    )
    assert (position["width"], position["height"]) == (11, 9)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_apply_turns_a_position_however_its_files_were_saved(tmp_path, encoding):
    moves = tmp_path / "moves.json"
    moves.write_text(MOVES.read_text(), encoding, newline="\r\n")
    position = POSITION.read_text().replace("\n", "\r\n").encode(encoding)
    assert printed("unscramble", "apply", "-", moves, stdin=position) == json.loads(AFTER.read_text())


@pytest.mark.parametrize(
    ("args", "stdin", "cause"),
    [
        (
            ["unscramble", "apply", POSITION, "-"],
            b'{"moves": ["cell:0,0 cw"]}',
            "standard input: move 1: 'cell:0,0",
        ),
        (["unscramble", "apply", MOVES, MOVES], b"", "moves-1.json: width: it is missing"),
        (["unscramble", "apply", "absent.json", MOVES], b"", "absent.json: no such file"),
        (["unscramble", "apply", "-", "-"], b"", "only one of the two"),
        (["unscramble", "new", "--picture", MOVES], b"", "moves-1.json: "),
        (["unscramble", "new", "--aspect", 1, "--size", "4x5"], b"", "only one of --picture"),
        (["unscramble", "new", "--cells", "many"], b"", "--cells"),
        (["replay", POSITION], b"", "position-1.json: this is not a record"),
        (["serve", "--database", "hall.db", "--port", 0], b"", "not a database URL"),
        (["tables", "--database", "sqlite:///absent.db"], b"", "there is no database here"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_file_and_cause(args, stdin, cause):
    assert cause in complaint(*args, stdin=stdin)


def test_a_file_name_cannot_steer_the_terminal():
    assert "\\x1b[2J.json" in complaint("replay", "\x1b[2J.json")


def test_replay_prints_the_log_and_outcome():
    match = played("unscramble-to-the-end")
    report = printed("replay", "-", stdin=json.dumps(match.record()).encode())
    assert report["log"][-1] == f"Solved in {len(match.steps)} moves."
    assert report["outcome"] == {"winners": [0], "scores": [len(match.steps)], "reason": "solved"}


def test_solve_prints_moves_that_apply_takes(tmp_path):
    (position := tmp_path / "position.json").write_text(json.dumps(printed("unscramble", "new", "--seed", 1)))
    solution = printed("unscramble", "solve", position, "--seconds", 1)
    assert list(solution) == ["moves", "lowerBound"]
    after = printed("unscramble", "apply", position, "-", stdin=json.dumps(solution).encode())
    assert printed("unscramble", "solve", "-", stdin=json.dumps(after).encode()) == {
        "moves": [],
        "lowerBound": 0,
    }
    after["tiles"]["0,0"]["rotation"] = 1
    refusal = complaint("unscramble", "solve", "-", stdin=json.dumps(after).encode())
    assert "standard input: this position cannot be solved, because the rotations sum to 1" in refusal


def test_a_long_solve_shows_its_progress_on_a_terminal(tmp_path):
    position = json.dumps(printed("unscramble", "new", "--size", "4x5", "--scramble", "random"))
    (tmp_path / "position.json").write_text(position)
    command = [
        sys.executable,
        "-m",
        "tilehall",
        "unscramble",
        "solve",
        tmp_path / "position.json",
        "--seconds=1.5",
    ]
    screen, terminal = os.openpty()
    env = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=env) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        assert json.load(process.stdout)["moves"]
    os.close(screen)
    assert b"Solving" in shown


def test_listing_the_commands_imports_no_slow_library():
    code = "import sys, tilehall.cli.main; print(*{'pydantic', 'numpy', 'fastapi'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
