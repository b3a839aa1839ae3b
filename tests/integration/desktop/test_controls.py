"""Pointer, keys and animation, with no window and a clock that the test turns."""

import pytest

from tests.integration.desktop.seat import Seat
from tilehall.core.rng import Rng
from tilehall.desktop import wording
from tilehall.desktop.layout import BOARD, BUTTONS, FOLLOW, from_stage, hand_boxes, to_stage
from tilehall.games.skirmish.presentation.sounds import sound_names
from tilehall.tiles import Perspective, looks


def test_a_drag_starts_at_twenty_pixels():
    seat, (x, y) = Seat(), BOARD.project(0, 2)
    seat.press((x, y))
    seat.move((x + 19, y))
    assert (seat.pointer.dragging, seat.pointer.selected) == (False, None)
    seat.move((x + 20.01, y))
    assert (seat.pointer.dragging, seat.pointer.selected) == (True, "unit:0")
    seat.release(BOARD.project(1, 3))
    assert seat.played == ["move 0,2 1,3"]


def test_a_card_is_dragged_to_a_cell_or_to_replace_and_dropping_it_elsewhere_does_nothing():
    seat = Seat()
    seat.drag(hand_boxes(2)[0].centre, BOARD.project(6, 2))
    assert (seat.played, seat.pointer.selected) == ([], None)
    seat.drag(hand_boxes(2)[0].centre, BOARD.project(1, 2))
    seat.drag(hand_boxes(1)[0].centre, BUTTONS["replace"].centre)
    assert seat.played == ["play spearman 1,2", "replace stag-knight"]


def test_cancelling_a_drag_leaves_nothing_for_the_release_to_do():
    seat = Seat()
    seat.press(BOARD.project(0, 2))
    seat.move(BOARD.project(1, 2))
    seat.key("escape")
    seat.release(BOARD.project(1, 2))
    assert (seat.played, seat.pointer.selected, seat.layers) == ([], None, {"hover"})


def test_a_click_on_a_units_head_selects_it_and_another_puts_it_down():
    seat = Seat()
    seat.click((0, 2.8))
    assert seat.pointer.selected == "unit:0"
    seat.now += 1
    seat.click((0, 2.8))
    assert (seat.pointer.selected, seat.played) == (None, [])


def test_a_double_click_on_a_units_head_only_selects_it():
    seat = Seat()
    seat.click((0, 2.8))
    seat.click((0, 2.8))
    assert (seat.pointer.selected, seat.played) == ("unit:0", [])


def test_a_unit_that_can_still_attack_stays_selected_with_no_stale_region():
    seat = Seat(enemy=(3, 2))
    seat.click((0, 2))
    assert seat.layers == {"move", "attack", "box", "hover"}
    seat.click((2, 2))
    seat.tick()
    assert seat.layers == {"hover"}
    seat.settle()
    assert seat.layers == {"box", "target", "hover"}
    seat.move(BOARD.project(3, 2))
    assert [forecast.health for forecast in seat.marks.forecasts] == [23, 23]
    seat.click((3, 2))
    assert (seat.played, seat.pointer.selected) == (["move 0,2 2,2", "attack 2,2 3,2"], None)


def test_a_unit_with_nothing_left_to_do_is_put_down_and_says_why():
    seat = Seat()
    seat.click((0, 2), (2, 2))
    seat.settle()
    assert (seat.pointer.selected, seat.layers) == (None, {"hover"})
    seat.click((2, 2))
    assert "has moved" in wording.prompt(seat)[0]


def test_the_keyboard_moves_undoes_redoes_summons_and_replaces():
    seat = Seat()
    seat.keys("left left return right up space z")
    assert seat.played == []
    seat.keys("y 1 right return 1 r")
    assert seat.played == ["move 0,2 1,3", "play spearman 2,3", "replace stag-knight"]
    seat.keys("z")
    assert "revealed" in wording.prompt(seat)[0]


def test_the_attack_region_has_a_switch():
    seat = Seat()
    seat.click((0, 2))
    seat.key("t")
    assert seat.layers == {"move", "box", "hover"}


def test_a_cards_arc_is_stronger_over_a_legal_cell():
    seat = Seat()
    seat.key("1")
    seat.move((700, 300))
    assert (seat.marks.aim.end, seat.marks.aim.opacity) == ((700, 300), 150)
    seat.move(BOARD.project(1.3, 2))
    assert (seat.marks.aim.end, seat.marks.aim.opacity) == (BOARD.project(1, 2), 200)


def test_ending_a_turn_warns_once_and_only_if_something_is_left():
    seat = Seat()
    seat.key("e")
    assert (seat.played, seat.dialog.text) == ([], "You can still play a card.")
    seat.keys("e")
    assert seat.played == ["end"]
    seat = Seat()
    seat.key("1")
    seat.click((1, 2))
    seat.key("e")
    assert seat.played[-1] == "end"


def test_nothing_is_played_through_the_help():
    seat = Seat()
    seat.keys("h e e 1 r")
    seat.look()
    seat.click((0, 2))
    assert (seat.played, seat.pointer.selected, seat.helping) == ([], None, False)


def test_units_and_cards_sound_under_the_pointer_and_empty_tiles_do_not():
    seat = Seat()
    for at in BOARD.project(3, 3), BOARD.project(0, 2), BOARD.project(0.1, 2), hand_boxes(2)[0].centre:
        seat.move(at)
    assert seat.heard == ["hover", "hover"]


def test_two_people_never_see_each_others_hand():
    seat = Seat(level=None)
    assert seat.table.hand == []
    seat.keys("return e e")
    assert (seat.played, seat.table.hand) == (["end"], [])
    seat.keys("return")
    assert seat.table.hand == seat.table.match.view(1)["hand"]


def test_the_bots_markers_come_before_its_move_and_it_gets_its_notes_back():
    seat = Seat()
    seat.keys("e e")
    seat.answer("move 8,2 6,2", plan=["end"])
    while not seat.table.show.acting:
        seat.tick()
    seat.keys("z e")
    assert (seat.played, seat.table.show.figures[1].at) == (["end", "move 8,2 6,2"], (8, 2))
    assert {layer.look.tint for layer in seat.marks.layers} == {looks.RED}
    assert seat.answer("end").notes == {"plan": ["end"]}


@pytest.mark.parametrize("calm", [True, False])
def test_with_reduced_motion_a_unit_is_never_between_cells(calm):
    seat, poses = Seat(enemy=(3, 2)), set()
    seat.keys("a" if calm else "")
    seat.click((0, 2), (2, 2), (3, 2))
    while seat.table.show.busy:
        seat.tick()
        poses |= {(*it.at, round(it.lift, 6), it.flinch) for it in seat.table.show.figures.values()}
    assert seat.played == ["move 0,2 2,2", "attack 2,2 3,2"]
    assert (poses == {(x, 2, 0, 0) for x in (1, 2, 3)}) == calm
    seat.do("again")
    assert seat.table.show.calm == calm


def test_a_suggestion_is_put_in_words_once_and_can_be_ignored_or_played():
    seat = Seat()
    seat.keys("p g g")
    seat.tick()
    assert (wording.prompt(seat)[0], seat.played) == ("Thinking of a suggestion…", [])
    seat.answer("move 0,2 2,2")
    assert wording.prompt(seat)[0] == "Suggestion: Move Moon Marshal to C3"
    seat.keys("escape p")
    assert (seat.adviser.shown, "follow" in seat.buttons, seat.played) == (None, False, ["(asks)"])
    seat.use("suggest")
    seat.use("follow")
    assert (seat.adviser.shown, seat.played) == (None, ["(asks)", "move 0,2 2,2"])
    seat.key("z")
    assert [wording.asked(seat.table, side) for side in (0, 1)] == ["Asked for 1 suggestion", ""]


def test_a_suggestion_that_fails_or_comes_too_late_is_not_logged():
    seat = Seat()
    seat.key("g")
    seat.answer("cheat")
    assert wording.prompt(seat)[0] == "The bot failed to suggest a move."
    seat.key("g")
    seat.click((0, 2), (1, 2))
    seat.answer("end")
    assert (seat.adviser.shown, seat.played) == (None, ["move 0,2 1,2"])


def test_no_button_for_suggestions_covers_a_cell():
    for left, top, _, height in BUTTONS["suggest"], FOLLOW:
        assert [BOARD.pick(left, y) for y in (top, top + height)] == [None, None]


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_acted_out_with_real_sounds_and_can_be_played_again(seed):
    seat, rng = Seat(level=None), Rng(seed)
    while not seat.table.match.is_over:
        seat.table.uncover()
        seat.pointer.take(rng.choice(seat.table.actions))
        seat.settle()
    assert seat.table.finished
    assert set(seat.heard) <= sound_names()
    seat.keys("return")
    assert seat.played == []


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_a_click_lands_on_the_drawn_tile_however_dense_the_screen(density):
    drawn = Perspective(size=(900 * density, 1000 * density)).project(7.45, 0.45)
    on_stage = to_stage((drawn[0] / density, drawn[1] / density), (900, 1000))
    assert BOARD.pick(*on_stage) == (7, 0)
    assert from_stage(on_stage, (900 * density, 1000 * density)) == pytest.approx(drawn)


def test_escape_puts_the_result_aside_and_brings_it_back():
    seat = Seat()
    seat.table.finished = True
    seat.cancel()
    assert "again" not in seat.buttons
    seat.cancel()
    assert "again" in seat.buttons
