"""The window keeps every game, and offers it at the next start."""

import json
from functools import partial

import pytest

import tilehall
from tests.integration.desktop.seat import Seat
from tests.support.paths import SAMPLES
from tests.unit.games.skirmish.staging import FACE_TO_FACE, staged
from tilehall.desktop import wording
from tilehall.desktop.game_list import PAGE
from tilehall.desktop.saves import FINISHED, default_folder

SAMPLE = SAMPLES / "window-game-1.json"


def start(level="easy"):
    return Seat(level=level, deal=staged)


def new_game(cell, level="easy"):
    """A window in which the general has walked there."""
    seat = start(level)
    if seat.dialog:
        seat.use("new")
    seat.keys("" if level else "return")
    seat.look()
    seat.click((0, 2), cell)
    seat.tick()
    return seat


def stored():
    games = (json.loads(path.read_text())["record"] for path in default_folder().glob("*.json"))
    return sorted([step["action"] for step in game["steps"]] for game in games)


def put(name, data):
    default_folder().mkdir(parents=True, exist_ok=True)
    (path := default_folder() / name).write_bytes(data)
    return path


def test_a_game_is_saved_after_every_action_and_undo_and_not_before():
    seat = start()
    seat.tick()
    assert not default_folder().exists()
    seat.click((0, 2), (1, 2))
    seat.tick()
    assert stored() == [["move 0,2 1,2"]]
    seat.use("undo")
    assert stored() == [[]]
    seat.keys("e e")
    seat.settle()
    seat.answer("move 8,2 7,2")
    assert stored() == [["end", "move 8,2 7,2"]]
    assert default_folder().parent.stat().st_mode & 0o777 == 0o700


def test_the_next_start_offers_it_with_its_own_bot_and_its_undo():
    new_game((1, 2), "hard").session.close()
    seat = start("easy")
    assert "hard bot" in seat.dialog.rows[0].detail
    seat.keys("return")
    assert (seat.played, seat.table.level) == (["move 0,2 1,2"], "hard")
    seat.use("undo")
    assert stored() == [[]]


def test_a_game_of_two_people_comes_back_with_its_hands_hidden():
    new_game((1, 2), None).session.close()
    seat = start()
    seat.keys("return")
    seat.tick(0.35)
    seat.key("return")
    assert (seat.played, seat.table.hand) == (["move 0,2 1,2"], [])


def test_starting_a_new_game_keeps_the_old_one():
    seat = new_game((1, 2))
    seat.use("games")
    seat.use("new")
    seat.look()
    seat.click((0, 2), (2, 2))
    seat.use("games")
    assert stored() == [["move 0,2 1,2"], ["move 0,2 2,2"]]
    seat.use("continue 0")
    assert seat.played == ["move 0,2 1,2"]


def test_two_windows_keep_a_game_each_and_neither_is_offered_the_others():
    windows = [new_game((1, 2)), new_game((2, 2))]
    assert (stored(), start().dialog) == ([["move 0,2 1,2"], ["move 0,2 2,2"]], None)
    for window in windows:
        window.session.close()
    assert len(start().dialog.rows) == 2


@pytest.mark.parametrize("buttons", [["continue 0"], ["delete 0", "yes"]])
def test_a_game_that_another_window_has_just_opened_cannot_be_opened_or_deleted(buttons):
    new_game((1, 2)).session.close()
    first, second = start(), start()
    first.use("continue 0")
    for button in buttons:
        second.use(button)
    assert "open in another window" in second.dialog.text
    assert (second.played, stored()) == ([], [["move 0,2 1,2"]])


def test_a_finished_game_is_kept_as_a_record_and_not_offered():
    seat = Seat(deal=partial(staged, FACE_TO_FACE, health=(25, 2)))
    seat.click((4, 2), (4, 3))
    seat.settle()
    seat.click((5, 2))
    seat.tick()
    [record] = (default_folder() / FINISHED).iterdir()
    assert tilehall.load(json.loads(record.read_text())).outcome.winners == [0]
    assert [path.name for path in default_folder().iterdir()] == [FINISHED]


def test_the_sample_of_format_1_opens_whole():
    put("sample.json", SAMPLE.read_bytes())
    seat, record = start(), json.loads(SAMPLE.read_text())["record"]
    seat.keys("return")
    assert (seat.table.level, seat.played) == ("normal", [step["action"] for step in record["steps"]])
    assert seat.table.match.snapshot() == record["snapshot"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[:500], "line 1"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "upgrade Tilehall"),
        (lambda text: text.replace('"normal"', '"grandmaster"'), "no bot 'grandmaster'"),
        (lambda text: text.replace('"action": "end"', '"action": "fly"'), "'fly'"),
    ],
)
def test_a_damaged_file_is_named_with_its_cause_and_left_as_it_is(damage, cause):
    path = put("mine.json", data := damage(SAMPLE.read_text()).encode())
    seat = start()
    [row] = seat.dialog.rows
    assert (row.title, seat.dialog.focus) == ("mine.json cannot be opened", "new")
    assert cause in row.detail
    new_game((1, 2))
    assert path.read_bytes() == data


def test_deleting_asks_first_and_enter_cancels():
    put("sample.json", SAMPLE.read_bytes())
    seat = start()
    seat.keys("right return return")
    assert len(stored()) == len(seat.dialog.rows) == 1
    seat.keys("right return left return")
    assert stored() == seat.dialog.rows == []


def test_older_games_are_on_another_page():
    for number in range(PAGE + 1):
        put(f"{number}.json", SAMPLE.read_bytes())
    seat = start()
    assert len(seat.dialog.rows) == PAGE
    seat.use("more")
    assert len(seat.dialog.rows) == 1


def test_a_game_that_cannot_be_saved_says_so_goes_on_and_asks_before_closing():
    default_folder().parent.mkdir(parents=True)
    default_folder().touch()
    seat = new_game((1, 2))
    assert wording.notices(seat)[0].startswith(f"This game is not saved in {default_folder()}: ")
    seat.close()
    assert (seat.open, seat.dialog.title) == (True, "Leave this game?")
    seat.use("no")
    default_folder().unlink()
    seat.close()
    assert (seat.open, stored()) == (False, [["move 0,2 1,2"]])


def test_a_write_that_fails_part_way_leaves_the_last_save_whole():
    resource = pytest.importorskip("resource")
    seat, limits = new_game((1, 2)), resource.getrlimit(resource.RLIMIT_FSIZE)
    seat.keys("e e")
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        seat.session.save()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert seat.session.problem.endswith(": file too large.")
    assert stored() == [["move 0,2 1,2"]]
