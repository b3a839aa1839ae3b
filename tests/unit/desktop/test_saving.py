"""The window keeps every game, and offers it at the next start."""

import json
import os
from functools import partial

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.unit.desktop.boards import FACE_TO_FACE, dealt, staged
from tests.unit.desktop.fake_window import FakeWindow
from tilehall.core.rng import Rng
from tilehall.desktop import status
from tilehall.desktop.input.game_list import GAMES_PER_PAGE
from tilehall.desktop.matches.saves import FINISHED_FOLDER, default_folder

SAMPLE = SAMPLES / "window-game-1.json"


def open_window(level="easy"):
    return FakeWindow(level=level, deal=staged)


def new_game(cell, level="easy"):
    """A window in which the general has walked there."""
    window = open_window(level)
    if window.dialog:
        window.press_button("new")
    window.keys("" if level else "return")
    window.wait_for_guard()
    window.click((0, 2), cell)
    window.tick()
    return window


def saved_actions():
    games = (json.loads(path.read_text())["record"] for path in default_folder().glob("*.json"))
    return sorted([step["action"] for step in game["steps"]] for game in games)


def add_save_file(name, data):
    default_folder().mkdir(parents=True, exist_ok=True)
    (path := default_folder() / name).write_bytes(data)
    return path


def test_a_game_is_saved_after_every_action_and_undo_and_not_before():
    window = open_window()
    window.tick()
    assert not default_folder().exists()
    window.click((0, 2), (1, 2))
    window.tick()
    assert saved_actions() == [["move 0,2 1,2"]]
    window.press_button("undo")
    assert saved_actions() == [[]]
    window.keys("e e")
    window.finish_animations()
    window.answer("move 8,2 7,2")
    assert saved_actions() == [["end", "move 8,2 7,2"]]
    assert default_folder().parent.stat().st_mode & 0o777 == 0o700


def test_the_next_start_offers_it_with_its_own_bot_and_its_undo():
    new_game((1, 2), "hard").session.close()
    window = open_window("easy")
    assert "hard bot" in window.dialog.rows[0].detail
    window.keys("return")
    assert (window.played, window.local.level) == (["move 0,2 1,2"], "hard")
    window.press_button("undo")
    assert saved_actions() == [[]]


def test_a_game_of_two_people_comes_back_with_its_hands_hidden():
    new_game((1, 2), None).session.close()
    window = open_window()
    window.keys("return")
    window.tick(0.35)
    window.key("return")
    assert (window.played, window.local.hand) == (["move 0,2 1,2"], [])


def test_starting_a_new_game_keeps_the_old_one():
    window = new_game((1, 2))
    window.press_button("games")
    window.press_button("new")
    window.wait_for_guard()
    window.click((0, 2), (2, 2))
    window.press_button("games")
    assert saved_actions() == [["move 0,2 1,2"], ["move 0,2 2,2"]]
    window.press_button("continue 0")
    assert window.played == ["move 0,2 1,2"]


def test_two_windows_keep_a_game_each_and_neither_is_offered_the_others():
    windows = [new_game((1, 2)), new_game((2, 2))]
    assert (saved_actions(), open_window().dialog) == ([["move 0,2 1,2"], ["move 0,2 2,2"]], None)
    for window in windows:
        window.session.close()
    assert len(open_window().dialog.rows) == 2


@pytest.mark.parametrize("buttons", [["continue 0"], ["delete 0", "yes"]])
def test_a_game_that_another_window_has_just_opened_cannot_be_opened_or_deleted(buttons):
    new_game((1, 2)).session.close()
    first, second = open_window(), open_window()
    first.press_button("continue 0")
    for button in buttons:
        second.press_button(button)
    assert "open in another window" in second.dialog.text
    assert (second.played, saved_actions()) == ([], [["move 0,2 1,2"]])


def test_a_finished_game_is_kept_as_a_record_and_not_offered():
    window = FakeWindow(deal=partial(staged, FACE_TO_FACE, health=(25, 2)))
    window.click((4, 2), (4, 3))
    window.finish_animations()
    window.click((5, 2))
    window.tick()
    [record] = (default_folder() / FINISHED_FOLDER).iterdir()
    assert tilehall.load(json.loads(record.read_text())).outcome.winners == [0]
    assert [path.name for path in default_folder().iterdir()] == [FINISHED_FOLDER]


def test_the_sample_of_format_1_opens_whole_and_plays_to_its_end_with_no_power():
    add_save_file("sample.json", SAMPLE.read_bytes())
    window, record, rng = open_window(), json.loads(SAMPLE.read_text())["record"], Rng(1)
    window.keys("return")
    assert (window.local.level, window.played) == ("normal", [step["action"] for step in record["steps"]])
    assert (window.local.duel.power_of(0), window.opening.is_open) == (None, False)
    while not window.local.match.is_over:
        window.local.play(rng.choice(window.local.match.legal_actions()))
        window.finish_animations()
    assert window.local.finished


def test_a_game_whose_decks_are_not_chosen_is_refused_with_the_cause():
    record = dealt(decks=["test-deck", "choose"]).record()
    add_save_file("mine.json", json.dumps({"format": 1, "bot": "easy", "record": record}).encode())
    [row] = open_window().dialog.rows
    assert row.faulty
    assert "a deck has still to be chosen" in row.detail


def test_a_save_is_on_the_disk_before_it_takes_the_last_ones_place(monkeypatch):
    window, flushed = new_game((1, 2)), []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append((os.fstat(file).st_size, saved_actions())))
    window.press_button("undo")
    [saved] = default_folder().glob("*.json")
    assert flushed[0] == (saved.stat().st_size, [["move 0,2 1,2"]])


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
    path = add_save_file("mine.json", data := damage(SAMPLE.read_text()).encode())
    window = open_window()
    [row] = window.dialog.rows
    assert (row.title, window.dialog.focus) == ("mine.json cannot be opened", "new")
    assert cause in row.detail
    new_game((1, 2))
    assert path.read_bytes() == data


def test_deleting_asks_first_and_enter_cancels():
    add_save_file("sample.json", SAMPLE.read_bytes())
    window = open_window()
    window.keys("right return return")
    assert len(saved_actions()) == len(window.dialog.rows) == 1
    window.keys("right return left return")
    assert saved_actions() == window.dialog.rows == []


def test_older_games_are_on_another_page():
    for number in range(GAMES_PER_PAGE + 1):
        add_save_file(f"{number}.json", SAMPLE.read_bytes())
    window = open_window()
    assert len(window.dialog.rows) == GAMES_PER_PAGE
    window.press_button("more")
    assert len(window.dialog.rows) == 1


def test_a_game_that_cannot_be_saved_says_so_goes_on_and_asks_before_closing():
    default_folder().parent.mkdir(parents=True)
    default_folder().touch()
    window = new_game((1, 2))
    assert status.notices(window)[0].startswith(f"This game is not saved in {default_folder()}: ")
    window.close()
    assert (window.open, window.dialog.title) == (True, "Leave this game?")
    window.press_button("no")
    default_folder().unlink()
    window.close()
    assert (window.open, saved_actions()) == (False, [["move 0,2 1,2"]])


def test_a_write_that_fails_part_way_leaves_the_last_save_whole():
    resource = pytest.importorskip("resource")
    window, limits = new_game((1, 2)), resource.getrlimit(resource.RLIMIT_FSIZE)
    window.keys("e e")
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        window.session.save()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert window.session.problem.endswith(": file too large.")
    assert saved_actions() == [["move 0,2 1,2"]]
