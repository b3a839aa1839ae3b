"""The pointer, the keys and the animations."""

import pytest

from tests.unit.desktop.boards import dealt
from tests.unit.desktop.fake_window import FakeWindow
from tilehall.core.rng import Rng
from tilehall.desktop import status
from tilehall.desktop.layout import BOARD, BUTTONS, PLAY_SUGGESTION, from_stage, hand_boxes, to_stage
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.sounds import is_sound
from tilehall.tiles import Perspective, looks


def test_a_drag_starts_at_twenty_pixels():
    window, (x, y) = FakeWindow(), BOARD.project(0, 2)
    window.press((x, y))
    window.move((x + 19, y))
    assert (window.pointer.dragging, window.selection.key) == (False, None)
    window.move((x + 20.01, y))
    assert (window.pointer.dragging, window.selection.key) == (True, "unit:0")
    window.release(BOARD.project(1, 3))
    assert window.played == ["move 0,2 1,3"]


def test_a_card_is_dragged_to_a_cell_or_to_replace_and_dropping_it_elsewhere_does_nothing():
    window = FakeWindow()
    window.drag(hand_boxes(2)[1].centre, BOARD.project(6, 2))
    assert (window.played, window.selection.key) == ([], None)
    window.drag(hand_boxes(2)[1].centre, BOARD.project(1, 2))
    window.drag(hand_boxes(1)[0].centre, BUTTONS["replace"].centre)
    assert window.played == ["play soldier 1,2", "replace giant"]


def test_cancelling_a_drag_leaves_nothing_for_the_release_to_do():
    window = FakeWindow()
    window.press(BOARD.project(0, 2))
    window.move(BOARD.project(1, 2))
    window.key("escape")
    window.release(BOARD.project(1, 2))
    assert (window.played, window.selection.key, window.layers) == ([], None, {"hover"})


def test_playing_by_a_key_during_a_drag_leaves_nothing_for_the_release_to_do():
    window = FakeWindow(enemy=(3, 2))
    window.press(BOARD.project(0, 2))
    window.move(BOARD.project(2, 2))
    window.key("return")
    window.release(BOARD.project(3, 2))
    assert (window.played, window.selection.key) == (["move 0,2 2,2"], "unit:0")


def test_a_click_on_a_units_head_selects_it_and_another_puts_it_down():
    window = FakeWindow()
    window.click((0, 2.8))
    assert window.selection.key == "unit:0"
    window.now += 1
    window.click((0, 2.8))
    assert (window.selection.key, window.played) == (None, [])


def test_a_double_click_on_a_units_head_only_selects_it():
    window = FakeWindow()
    window.click((0, 2.8))
    window.click((0, 2.8))
    assert (window.selection.key, window.played) == ("unit:0", [])


def test_picking_a_unit_again_after_its_move_does_not_put_it_down():
    window = FakeWindow(enemy=(3, 2))
    window.click((0, 2))
    window.click((2, 2))
    window.finish_animations()
    window.click((2, 2))
    window.click((3, 2))
    assert window.played == ["move 0,2 2,2", "attack 2,2 3,2"]


def test_a_unit_that_can_still_attack_stays_selected_with_no_stale_region():
    window = FakeWindow(enemy=(3, 2))
    window.click((0, 2))
    assert window.layers == {"move", "attack", "box", "hover"}
    window.click((2, 2))
    window.tick()
    assert window.layers == {"hover"}
    window.finish_animations()
    assert window.layers == {"box", "target", "hover"}
    window.move(BOARD.project(3, 2))
    assert [forecast.label for forecast in window.markers.forecasts] == ["25→23", "25→23"]
    window.click((3, 2))
    assert (window.played, window.selection.key) == (["move 0,2 2,2", "attack 2,2 3,2"], None)


def test_a_unit_with_nothing_left_to_do_is_put_down_and_says_why():
    window = FakeWindow()
    window.click((0, 2), (2, 2))
    window.finish_animations()
    assert (window.selection.key, window.layers) == (None, {"hover"})
    window.click((2, 2))
    assert "has moved" in status.prompt(window).text


def test_the_keyboard_moves_undoes_redoes_summons_and_replaces():
    window = FakeWindow()
    window.keys("left left return right up space z")
    assert window.played == []
    window.keys("y 2 right return 1 r")
    assert window.played == ["move 0,2 1,3", "play soldier 2,3", "replace giant"]
    window.keys("z")
    assert "revealed" in status.prompt(window).text


def test_the_attack_region_has_a_switch():
    window = FakeWindow()
    window.click((0, 2))
    window.key("t")
    assert window.layers == {"move", "box", "hover"}


def test_a_cards_arc_is_stronger_over_a_legal_cell():
    window = FakeWindow()
    window.key("2")
    window.move((700, 300))
    assert (window.markers.aim.end, window.markers.aim.opacity) == ((700, 300), 150)
    window.move(BOARD.project(1.3, 2))
    assert (window.markers.aim.end, window.markers.aim.opacity) == (BOARD.project(1, 2), 200)


def test_ending_a_turn_warns_once_and_only_if_something_is_left():
    window = FakeWindow()
    window.key("e")
    assert (window.played, window.dialog.text) == ([], "You can still play a card.")
    window.keys("e")
    assert window.played == ["end"]
    window = FakeWindow()
    window.key("2")
    window.click((1, 2))
    window.key("e")
    assert window.played[-1] == "end"


def test_nothing_is_played_through_the_help():
    window = FakeWindow()
    window.keys("h e e 1 r")
    window.wait_for_guard()
    window.click((0, 2))
    assert (window.played, window.selection.key, window.help_is_open) == ([], None, False)


def test_units_and_cards_sound_under_the_pointer_and_empty_tiles_do_not():
    window = FakeWindow()
    for at in BOARD.project(3, 3), BOARD.project(0, 2), BOARD.project(0.1, 2), hand_boxes(2)[0].centre:
        window.move(at)
    assert window.sounds_played == ["hover", "hover"]


def test_two_people_never_see_each_others_hand():
    window = FakeWindow(level=None)
    assert window.local.hand == []
    window.keys("return e e")
    assert (window.played, window.local.hand) == (["end"], [])
    window.keys("return")
    assert window.local.hand == window.local.match.view(1)["hand"]


def test_the_bots_markers_come_before_its_move_and_it_gets_its_notes_back():
    window = FakeWindow()
    window.keys("e e")
    window.answer("move 8,2 6,2", plan=["end"])
    while not window.local.animator.opponent_action:
        window.tick()
    window.keys("z e")
    assert (window.played, window.local.animator.scene.figures[1].at) == (["end", "move 8,2 6,2"], (8, 2))
    assert {layer.look.tint for layer in window.markers.layers} == {looks.RED}
    assert window.answer("end").notes == {"plan": ["end"]}


@pytest.mark.parametrize("reduced_motion", [True, False])
def test_with_reduced_motion_a_unit_is_never_between_cells(reduced_motion):
    window, poses = FakeWindow(enemy=(3, 2)), set()
    window.keys("a" if reduced_motion else "")
    window.click((0, 2), (2, 2), (3, 2))
    while window.local.animator.busy:
        window.tick()
        poses |= {
            (*it.at, round(it.lift, 6), it.flinch) for it in window.local.animator.scene.figures.values()
        }
    assert window.played == ["move 0,2 2,2", "attack 2,2 3,2"]
    assert (poses <= {(x, 2, 0, 0) for x in (1, 2, 3)}) == reduced_motion
    window.run("again")
    assert window.local.animator.reduced_motion == reduced_motion


def test_a_suggestion_is_put_in_words_once_and_can_be_ignored_or_played():
    window = FakeWindow()
    window.keys("p g g")
    window.tick()
    assert (status.prompt(window).text, window.played) == ("Thinking of a suggestion…", [])
    window.answer("move 0,2 2,2")
    assert status.prompt(window).text == "Suggestion: Move Chief on A3 to C3"
    window.keys("escape p")
    assert (window.suggester.move, "play suggestion" in window.buttons, window.played) == (
        None,
        False,
        ["(asks)"],
    )
    window.press_button("suggest")
    window.press_button("play suggestion")
    assert (window.suggester.move, window.played) == (None, ["(asks)", "move 0,2 2,2"])
    window.key("z")
    assert [messages.suggestions_asked(window.local.suggestions_asked_by(side)) for side in (0, 1)] == [
        "Asked for 1 suggestion",
        "",
    ]


def test_a_suggestion_that_fails_or_comes_too_late_is_not_logged():
    window = FakeWindow()
    window.key("g")
    window.answer("cheat")
    assert status.prompt(window).text == "The bot failed to suggest a move."
    window.key("g")
    window.click((0, 2), (1, 2))
    window.answer("end")
    assert (window.suggester.move, window.played) == (None, ["move 0,2 1,2"])


def test_no_button_for_suggestions_covers_a_cell():
    for left, top, _, height in BUTTONS["suggest"], PLAY_SUGGESTION:
        assert [BOARD.pick(left, y) for y in (top, top + height)] == [None, None]


@pytest.mark.parametrize("seed", [0, 2])
def test_a_whole_game_is_acted_out_with_real_sounds_and_can_be_played_again(seed):
    window, rng = FakeWindow(level=None, deal=dealt), Rng(seed)
    while not window.local.match.is_over:
        window.local.show_hand()
        window.selection.play(rng.choice(window.local.actions))
        window.finish_animations()
    assert window.local.finished
    assert {"turn", "draw", "victory"} <= set(window.sounds_played)
    assert all(map(is_sound, window.sounds_played))
    window.keys("return")
    assert window.played == []


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_a_click_lands_on_the_drawn_tile_however_dense_the_screen(density):
    drawn = Perspective(size=(900 * density, 1000 * density)).project(7.45, 0.45)
    on_stage = to_stage((drawn[0] / density, drawn[1] / density), (900, 1000))
    assert BOARD.pick(*on_stage) == (7, 0)
    assert from_stage(on_stage, (900 * density, 1000 * density)) == pytest.approx(drawn)


def test_escape_puts_the_result_aside_and_brings_it_back():
    window = FakeWindow()
    window.local.finished = True
    window.cancel()
    assert "again" not in window.buttons
    window.cancel()
    assert "again" in window.buttons
