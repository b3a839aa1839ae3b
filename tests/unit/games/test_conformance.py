"""What every game must do."""

import json

import pytest

import tilehall
from tests.support.conformance_cases import (
    CASES,
    PLAYTHROUGHS,
    played,
    playthrough_file,
    random_play,
    start,
)
from tilehall.core.record import FORMAT
from tilehall.core.registry import game_names
from tilehall.core.rng import Rng


@pytest.fixture(params=CASES)
def case(request):
    return request.param


def viewers(match):
    return [None, *range(match.seats)]


def everything(match):
    return match.snapshot(), [match.view(seat) for seat in viewers(match)], list(match.legal_actions())


def as_stored(data):
    return json.loads(json.dumps(data, allow_nan=False))


def spoil(data):
    for value in list(data.values() if isinstance(data, dict) else data):
        if isinstance(value, dict | list):
            spoil(value)
    data.clear()


def test_every_installed_game_has_a_case():
    assert {game for game, _ in CASES.values()} == set(game_names())


@pytest.mark.parametrize("seed", range(3))
def test_random_play_only_meets_legal_states(case, seed):
    for match in random_play(case, seed):
        actions = match.legal_actions()
        assert len(set(actions)) == len(actions)
        assert all(isinstance(action, str) and len(action.split()) <= 3 for action in actions)
        assert match.is_over == (not actions) == (match.to_move is None) == (match.outcome is not None)
        if match.is_over:
            assert set(match.outcome.winners) <= set(range(match.seats))
            assert len(match.outcome.scores) == match.seats
            assert match.outcome.reason
        else:
            assert match.to_move in range(match.seats)
        for seat in viewers(match):
            assert as_stored(match.view(seat)) == match.view(seat)


def test_every_legal_action_can_be_played(case):
    for match in random_play(case, most=2):
        for action in match.legal_actions():
            twin = match.copy()
            twin.play(action)
            assert twin.steps[-1].action == action


def test_copies_are_independent(case):
    for match in random_play(case, most=25):
        before, twin, rng = (match.record(), everything(match)), match.copy(), Rng(5)
        assert (twin.record(), everything(twin)) == before
        while twin.can_undo:
            twin.undo()
        for _ in range(5):
            if not twin.is_over:
                twin.play(rng.choice(twin.legal_actions()))
        assert (match.record(), everything(match)) == before


def test_changing_a_view_or_record_leaves_the_match_alone(case):
    match = played(case, most=5)
    before = as_stored([match.record(), everything(match), match.display()])
    for handed_out in (match.view(0), match.record(), match.log(0), match.snapshot(), match.display()):
        spoil(handed_out)
    assert as_stored([match.record(), everything(match), match.display()]) == before


def test_an_illegal_action_changes_nothing(case):
    seen = set()
    for match in random_play(case, most=25):
        legal = set(match.legal_actions())
        before = match.record()
        for action in [
            "",
            "undo",
            "nonsense 1 2",
            "cell:99,99 cw",
            "\0",
            None,
            3,
            *sorted(seen - legal)[:20],
        ]:
            with pytest.raises(tilehall.IllegalAction):
                match.play(action)
        assert match.record() == before
        seen |= legal


def test_undo_and_redo_retrace_the_same_states(case):
    history = []
    for match in random_play(case):
        history.append(everything(match))
        twin, undone = match.copy(), 0
        while twin.can_undo and undone < 3:
            twin.undo()
            undone += 1
            assert everything(twin) == history[-1 - undone]
        while twin.can_redo:
            twin.redo()
        assert everything(twin) == history[-1]


def test_the_quick_view_after_a_change_is_the_view(case):
    match, rng = start(case), Rng(4)
    views = {seat: match.view(seat) for seat in viewers(match)}
    for number in range(60):
        if match.is_over:
            break
        undo = match.can_undo and number % 3 == 2
        events = match.undo() if undo else match.play(rng.choice(match.legal_actions()))
        for seat, before in views.items():
            kept = as_stored(before)
            views[seat] = match.view_after(seat, before, events)
            assert (views[seat], before) == (match.view(seat), kept)


def test_a_snapshot_restores_the_state(case):
    for match in random_play(case, most=40):
        state = match.game.restore(match.setup, as_stored(match.snapshot()))
        views = [state.view(seat) for seat in viewers(match)]
        assert (state.snapshot(), views, list(state.legal_actions())) == everything(match)
        assert match.snapshot()["version"] >= 1


def test_a_sample_has_the_view_it_was_drawn_from(case):
    for match in random_play(case, most=25):
        if (seat := match.to_move) is not None:
            state = match.game.sample(match.setup, as_stored(match.view(seat)), Rng(9))
            assert state.view(seat) == match.view(seat)
            assert list(state.legal_actions()) == list(match.legal_actions())
            state.apply(state.legal_actions()[0])


def test_no_view_or_log_holds_the_seed(case):
    seed = 987654321987654321
    match = played(case, seed, most=10)
    shown = [(match.view(seat), match.log(seat)) for seat in viewers(match)]
    assert str(seed) not in json.dumps([shown, match.display()])


def test_an_unknown_option_is_refused_by_name(case):
    game, options = CASES[case]
    with pytest.raises(tilehall.BadInput, match="colour_of_magic"):
        tilehall.new(game, **options, colour_of_magic=8)


def test_the_stored_playthrough_still_matches(case):
    """After a change on purpose, raise `rules_version` and run `tests.support.conformance_cases`."""
    stored = json.loads(playthrough_file(case).read_text())
    match = start(case)
    for step in stored["steps"]:
        match.play(step["action"])
    assert match.record() == {**stored, "format": FORMAT}


@pytest.mark.parametrize("path", sorted(PLAYTHROUGHS.glob("*.json")), ids=lambda path: path.stem)
def test_a_playthrough_of_any_rules_version_opens_whole(path):
    stored = json.loads(path.read_text())
    match = tilehall.load(stored)
    assert [step.action for step in match.steps] == [step["action"] for step in stored["steps"]]
    assert len(match.log(None)) == sum(len(step["events"]) for step in stored["steps"])
