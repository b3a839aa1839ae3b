"""The real window, on a screen of its own, with real input."""

import sys
from contextlib import contextmanager, suppress

import psutil

from tests.integration.desktop.player import skirmish_on
from tests.support.paths import ROOT
from tests.support.virtual_screen import running
from tests.support.waiting import until
from tests.unit.desktop.boards import staged
from tilehall.desktop.layout import (
    BOARD,
    HELP_TABS,
    OPENING_BUTTONS,
    PLAY_SUGGESTION,
    from_stage,
    opening_boxes,
)
from tilehall.desktop.matches.saves import SavedGame, SaveFile, default_folder
from tilehall.tiles import Perspective

EXAMPLE = ROOT / "examples" / "move_range.py"


def brightness(picture, x, y):
    return sum(picture.getpixel(tuple(map(round, Perspective(size=picture.size).project(x, y))))[:3])


def lights_up(look, before, x, y):
    return until(lambda: brightness(look(), x, y) > brightness(before, x, y) + 80)


def end_turn(player):
    """Ends the turn, and confirms the warning if there is one."""
    turns = player.state["played"].count("end")
    player.wait(ready=True)
    player.keys("e")
    until(lambda: player.state["dialog"] or player.state["played"].count("end") > turns)
    if player.state["dialog"]:
        player.wait(ready=True)
        player.keys("e")
    until(lambda: player.state["played"].count("end") > turns)


def show_hand(player):
    player.wait(hand=[], ready=True)
    player.keys("Return")
    until(lambda: player.state["hand"])
    if player.state["opening"]:
        player.keep_hand()
    player.wait(ready=True)


@contextmanager
def resumed(screen, folder, match, bot="easy"):
    (file := SaveFile.new(default_folder())).write(SavedGame(match, bot))
    file.release()
    with skirmish_on(screen, folder) as player:
        player.wait(dialog="Unfinished games", ready=True)
        player.keys("Return")
        player.wait(dialog=None, ready=True)
        yield player


def test_a_hand_is_swapped_by_mouse_and_every_page_of_the_help_is_drawn(screen, tmp_path):
    with skirmish_on(screen, tmp_path) as player:
        hand = player.state["hand"]
        for box in opening_boxes(5)[4], opening_boxes(5)[0], OPENING_BUTTONS["swap"]:
            player.point(box.centre, "click", 1)
        player.wait(played=[f"swap {hand[0]} {hand[4]}"], opening=False)
        player.point((300, 300))
        for key, tab in zip(["h", "Right", "Right", "Right"], HELP_TABS, strict=True):
            player.keys(key)
            player.wait(help=tab)
        assert player.said == ""


def test_a_minion_that_waits_for_its_target_is_drawn_and_a_right_click_takes_it_back(screen, tmp_path):
    match = staged(hand=["sniper"], relics=[{"card": "sword"}], rot=[((5, 0), 1)], east={(6, 2): "guard"})
    with resumed(screen, tmp_path, match) as player:

        def cell():
            x, y = BOARD.project(1, 1)
            return player.grab().crop((x - 15, y - 30, x + 15, y))

        player.hover((6, 2))
        player.wait(is_idle=True)
        player.keys("1")
        player.click((1, 1))
        player.hover((6, 2))
        player.wait(selected="target")
        waiting = cell()
        screen.xdotool("click", 3)
        player.wait(selected=None, played=[], hand=["sniper"], is_idle=True)
        assert cell() != waiting
        assert player.said == ""


def test_two_people_select_move_and_attack_before_and_after_a_resize(screen, tmp_path):
    with skirmish_on(screen, tmp_path, "--bot", "none", "--seed", "3") as player:

        def pass_the_screen():
            end_turn(player)
            show_hand(player)

        player.wait(is_idle=True)
        show_hand(player)
        before = player.grab()
        player.click((0, 2))
        player.wait(selected="unit:0")
        lights_up(player.grab, before, 1, 1)
        player.click((2, 2))
        pass_the_screen()
        player.drag(BOARD.project(8, 2), BOARD.project(6, 2))
        pass_the_screen()

        player.resize(900, 1000)
        player.wait(is_idle=True)
        before = player.grab()
        # A point just inside a tile's corner must be picked as the tile that is drawn there.
        player.point(BOARD.project(7.4, 0.4))
        player.wait(cell=[7, 0])
        lights_up(player.grab, before, 7.4, 0.4)
        assert brightness(player.grab(), 7.6, 0.4) == brightness(before, 7.6, 0.4)
        player.click((2, 2))
        player.point(BOARD.project(4.4, 1.6), "click", 1)
        pass_the_screen()

        player.resize(1600, 700)
        for cell in (6, 2), (5, 2), (4, 2):
            player.click(cell)
        moves = ["move 0,2 2,2", "end", "move 8,2 6,2", "end", "move 2,2 4,2", "end", "move 6,2 5,2"]
        player.wait(played=[*moves, "attack 5,2 4,2"], is_idle=True)
        assert player.said == ""
    assert player.process.returncode == 0


def test_with_no_sound_device_it_says_so_once_and_the_bot_still_answers(screen, tmp_path):
    with skirmish_on(screen, tmp_path, "--seed", "3", SDL_AUDIODRIVER="absent") as player:
        player.keep_hand()
        player.click((0, 2))
        player.wait(selected="unit:0")
        player.screen.xdotool("click", 3)
        player.wait(selected=None)
        end_turn(player)
        until(lambda: len(player.state["played"]) > 1)
        assert player.said == "there is no sound device, so the game is silent\n"


def test_a_suggestion_is_drawn_asked_for_by_a_key_and_played_by_a_click(screen, tmp_path):
    with skirmish_on(screen, tmp_path, "--seed", "3") as player:

        def is_pink():
            red, green, blue = player.grab().getpixel(
                (PLAY_SUGGESTION.left + 8, int(PLAY_SUGGESTION.centre[1]))
            )[:3]
            return red > blue > green + 40

        player.keep_hand()
        player.wait(is_idle=True)
        player.keys("g")
        until(is_pink)
        player.wait(played=["(asks)"], is_idle=True, ready=True)
        assert player.state["prompt"].startswith("Suggestion: ")
        player.point(PLAY_SUGGESTION.centre, "click", 1)
        until(lambda: len(player.state["played"]) > 1)
        assert player.said == ""


def test_a_game_outlives_its_window_being_killed_and_is_offered_at_the_next_start(screen, tmp_path):
    with skirmish_on(screen, tmp_path, "--seed", "3") as player:
        player.keep_hand()
        player.drag(BOARD.project(0, 2), BOARD.project(2, 2))
        player.wait(played=["move 0,2 2,2"])
        hand = player.state["hand"]
        player.process.kill()
    with skirmish_on(screen, tmp_path) as player:
        player.wait(dialog="Unfinished games")
        player.keys("Return")
        player.wait(dialog=None, played=["move 0,2 2,2"], hand=hand)
        assert player.said == ""


def test_a_held_key_does_not_go_on_to_uncover_the_next_hand(screen, tmp_path):
    with resumed(screen, tmp_path, staged(), bot=None) as player:
        show_hand(player)
        player.keys("e")
        player.wait(dialog="End your turn?", ready=True)
        screen.xdotool("keydown", "Return")
        # The turn's banner takes longer than X does to begin repeating the key.
        player.wait(played=["end"], ready=True, is_idle=True)
        screen.xdotool("keyup", "Return")
        assert player.state["hand"] == []


def test_a_bot_whose_process_is_killed_is_reported_and_plays_on(screen, tmp_path):
    with skirmish_on(screen, tmp_path, "--seed", "3") as player:
        window = psutil.Process(player.process.pid)

        def kill_bots():
            for child in window.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if "--multiprocessing-fork" in child.cmdline():
                        child.kill()
            return player.state["notices"]

        player.keep_hand()
        end_turn(player)
        assert until(kill_bots)[0].startswith("The easy bot failed")
        until(lambda: player.state["played"].count("end") == 2)


def test_with_reduced_motion_a_selection_stands_still(screen, tmp_path):
    with skirmish_on(screen, tmp_path, "--seed", "3", "--reduced-motion") as player:
        player.keep_hand()
        player.click((0, 2))
        player.wait(selected="unit:0", is_idle=True)
        before = player.grab()
        # The pointer moves within its cell, so that the frame is drawn again at a later time.
        player.point(BOARD.project(0.2, 2))
        player.wait(at=list(map(round, BOARD.project(0.2, 2))), is_idle=True)
        assert player.grab() == before


def test_the_example_draws_a_move_range_with_its_path_and_hover(screen):
    assert len(EXAMPLE.read_text().splitlines()) < 60
    with running([sys.executable, EXAMPLE], env=screen.environment):
        screen.find()

        def point(cell):
            screen.xdotool("mousemove", *map(round, from_stage(BOARD.project(*cell), (1280, 720))))

        def lit():
            picture = screen.grab()
            floor = brightness(picture, 8, 4)
            return {(x, y) for x in range(9) for y in range(5) if brightness(picture, x, y) > floor + 100}

        diamond = {(x, y) for x in range(9) for y in range(5) if abs(x - 4) + abs(y - 2) <= 2}
        point((0, 0))
        until(lambda: lit() == diamond | {(0, 0)})
        before = screen.grab()
        point((6, 2))
        lights_up(screen.grab, before, 5, 2)
        until(lambda: lit() == diamond)
