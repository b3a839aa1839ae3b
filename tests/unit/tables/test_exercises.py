import pytest

from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.registry import find_game
from tilehall.tables.exercises import open_tool, play_tool

LESSONS = [(game, lesson) for game in ("skirmish", "demonweb") for lesson in find_game(game).lessons()]
PUZZLES = {puzzle.id: puzzle for puzzle in find_game("skirmish").puzzles()}


def play(exercise, *actions, game="skirmish"):
    return play_tool({"game": game, "exercise": exercise, "actions": list(actions)})


def way_on(exercise, *actions):
    way = play(exercise, *actions)["wayOn"]
    return way["keep"], way["move"]["action"]


@pytest.mark.parametrize(("game", "lesson"), LESSONS, ids=[f"{game}-{it.id}" for game, it in LESSONS])
def test_a_lesson_marks_each_step_and_only_the_last_lesson_ends_the_game(game, lesson):
    actions = []
    for step in lesson.steps:
        played = play(lesson.id, *actions, game=game)
        assert (played["status"], played["wayOn"]["move"]["action"]) == ("open", step.action)
        assert step.action in played["updates"][-1]["state"]["actions"]
        actions.append(step.action)
    played = play(lesson.id, *actions, game=game)
    state = played["updates"][-1]["state"]
    assert (played["status"], len(played["updates"])) == ("done", 1 + len(lesson.steps[-1].replies))
    assert not state["actions"]
    winners = state["outcome"] and state["outcome"]["winners"]
    assert winners == ([0] if lesson is find_game(game).lessons()[-1] else None)
    assert open_tool({"game": game, "exercise": lesson.id})["lines"][len(actions)] == lesson.closing


@pytest.mark.parametrize(
    ("game", "lesson", "facts"),
    [
        ("skirmish", "moving", ["Moon Marshal took 2", "Hound fell"]),
        (
            "skirmish",
            "summoning",
            ["collected 1 mana", "Spearman is now 4/3", "Sellsword fell", "Spearman fell"],
        ),
        ("skirmish", "spells", ["with Moonbeam", "Town Guard fell", "Shaman took 4"]),
        ("skirmish", "winning", ["Queen took 2", "Queen took 3"]),
        ("demonweb", "deploying", ["Sentry: +1 power", "took control of Beacon"]),
        ("demonweb", "recruiting", ["Sapper for 3 influence", "shuffled their discard pile"]),
        (
            "demonweb",
            "fighting",
            ["supplanted a neutral troop at High Pyre", "marker of High Pyre: +1 influence"],
        ),
        ("demonweb", "spying", ["spy at Wick", "promoted Petitioner", "took the gem"]),
        ("demonweb", "ending", ["+3 power", "last round", "High Pyre: +3 VP"]),
    ],
)
def test_what_a_lesson_says_will_happen_does(game, lesson, facts):
    [steps] = [it.steps for it in find_game(game).lessons() if it.id == lesson]
    played = play(lesson, *(step.action for step in steps), game=game)
    events = [*played["log"], *(event for update in played["updates"] for event in update["events"])]
    log = " ".join(event["text"] for event in events)
    assert [fact for fact in facts if fact not in log] == []


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_following_the_hints_solves_a_puzzle(puzzle):
    actions = []
    while way := (played := play(puzzle.id, *actions))["wayOn"]:
        assert way["keep"] == len(actions)
        actions.append(way["move"]["action"])
    assert (played["status"], actions) == ("done", puzzle.solution)


def test_any_winning_line_counts():
    line = ["move 5,1 4,0", "move 4,1 5,1", "attack 5,1 6,2"]
    assert line != PUZZLES["after-you"].solution
    assert play("after-you", *line)["status"] == "done"


def test_a_hint_keeps_harmless_moves_and_takes_back_the_others():
    first, second, _ = PUZZLES["clear-the-way"].solution
    assert way_on("clear-the-way", "move 3,1 2,1", first) == (2, second)
    assert way_on("clear-the-way", first, "move 5,3 4,3", "move 3,1 2,1") == (1, second)
    assert way_on("clear-the-way", first, "end") == (1, second)


def test_a_puzzle_fails_when_its_turn_ends():
    assert play("clear-the-way", "end")["status"] == "failed"
    with pytest.raises(IllegalAction, match="one turn is over"):
        play("clear-the-way", "end", "end")


@pytest.mark.parametrize(
    ("exercise", "actions", "cause"),
    [
        ("movng", [], "no lesson or puzzle 'movng'; did you mean 'moving'"),
        ("moving", ["end"], "not the lesson's next step"),
        ("moving", ["move 1,2 3,2", "attack 3,2 4,2", "end"], "not the lesson's next step"),
        ("thaw", ["dance"], "dance"),
        ("thaw", ["end"] * 201, "200"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(exercise, actions, cause):
    with pytest.raises((BadInput, IllegalAction), match=cause):
        play(exercise, *actions)
