import json

import pytest

import tilehall
from tests.support.edits import apply_edits
from tilehall.core.json_text import to_text
from tilehall.core.quick_views import Written
from tilehall.core.rng import Rng
from tilehall.tables.edits import edits_between, update_text


def sent(edits):
    update = {"type": "update", "kind": "play", "request": None, "events": [], "edits": edits}
    return json.loads(update_text(update))["edits"]


@pytest.mark.parametrize(
    ("game", "options", "steps"),
    [("unscramble", {"scramble": "random"}, 60), ("demonweb", {"players": 3}, 300)],
)
def test_the_edits_that_are_sent_keep_every_viewer_up_to_date(game, options, steps):
    match, rng = tilehall.new(game, seed=5, **options), Rng(5)
    states = {seat: {"view": match.view(seat)} for seat in (None, *range(match.seats))}
    pages = {seat: json.loads(to_text(state)) for seat, state in states.items()}
    for number in range(steps):
        # A copy that is thrown away, as when the store refuses it, must leave no trace.
        refused = match.copy()
        refused.view_after(0, states[0]["view"], refused.play(rng.choice(match.legal_actions())))
        match = match.copy()
        undo = match.can_undo and number % 5 == 4
        events = match.undo() if undo else match.play(rng.choice(match.legal_actions()))
        for seat, before in states.items():
            states[seat] = {"view": match.view_after(seat, before["view"], events)}
            apply_edits(pages[seat], sent(edits_between(before, states[seat])))
            assert pages[seat]["view"] == match.view(seat)


@pytest.mark.parametrize("others", [[], [{"path": ["b"], "value": []}]])
def test_a_list_that_was_written_before_is_sent_like_any_other(others):
    edits = [*others, {"path": ["a"], "value": Written([{"x": 1}, {}], ['{"x":1}', "{}"])}]
    assert sent(edits) == edits
