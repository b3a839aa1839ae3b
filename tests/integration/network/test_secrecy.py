"""Through a whole game, nothing that a seat or a spectator is sent depends on what is hidden from them."""

import json
import re

import pytest

from tests.integration.network.leak_check import LeakCheck
from tests.integration.network.recording import OPPONENT, SEAT, VIEWERS, Recorder
from tests.integration.network.twins import Leak, Twins
from tilehall.core.events import Event


@pytest.fixture(scope="module", params=["skirmish", "demonweb"])
def recording(request, unhurried):
    return Recorder(unhurried, request.param).play()


@pytest.fixture(scope="module")
def twins(recording):
    return Twins(recording.record, recording.changes)


def test_every_byte_is_what_a_table_with_other_secrets_would_have_sent(recording, twins):
    assert twins.moments[-1].match.is_over
    LeakCheck(recording, twins).check(recording.received)
    for viewer in VIEWERS:
        assert twins.check_events(viewer) > 0.5


def test_nobody_else_is_told_what_was_suggested(twins):
    asks = [moment.events[0] for moment in twins.moments if moment.kind == "suggest"]
    assert asks
    for event in asks:
        seat = event.data["seat"]
        text = f"{twins.game.seat_titles(twins.setup)[seat]} asked for a suggestion."
        for viewer in (None, 1 - seat):
            assert event.shown_to(viewer) == {"kind": "suggestion", "text": text, "data": {"seat": seat}}


def test_every_route_of_a_table_was_asked(recording, unhurried):
    asked = {
        re.sub(r"\?.*", "", it.question).replace(f"/{OPPONENT}/", "/{seat}/") for it in recording.received
    }
    offered = {
        f"{method.upper()} {path.partition('{table_id}')[2]}"
        for path, methods in unhurried.http.get("/openapi.json").json()["paths"].items()
        for method in methods
        if path.startswith("/api/tables/{table_id}")
    }
    assert asked == {*offered, "socket", "summaries"}


def sides(holder):
    return holder.get("players") or holder["sides"]


def the_other_hand(told, truth, table):
    told["view"]["hand"] = sides(truth)[OPPONENT]["hand"]


def a_decks_order(told, truth, table):
    sides(told["view"])[OPPONENT]["unseen"] = sides(truth)[OPPONENT]["hand"] + sides(truth)[OPPONENT]["deck"]


def the_counter_as_a_clock(told, truth, table):
    told["clock"] = truth["drawn"]


def a_further_field(told, truth, table):
    told["next"] = sides(truth)[SEAT]["deck"][-1:]


def a_hand_in_a_refusal(told, truth, table):
    told["detail"] += f"; they hold {sides(truth)[OPPONENT]['hand']}"


def a_token_in_a_refusal(told, truth, table):
    told["detail"] += table.tokens[OPPONENT]


def an_edit_that_is_overwritten(told, truth, table):
    if "edits" in told:
        told["edits"].insert(0, {"path": ["version"], "value": truth["drawn"] + 1000})


def the_other_hand_in_a_replay(told, truth, table):
    the_other_hand(told["state"], truth, table)


@pytest.mark.parametrize(
    ("question", "plant"),
    [
        ("GET ", the_other_hand),
        ("GET ", a_decks_order),
        ("GET ", the_counter_as_a_clock),
        ("GET /company", a_further_field),
        ("socket", a_further_field),
        ("socket", an_edit_that_is_overwritten),
        ("GET /record", a_hand_in_a_refusal),
        ("GET /record", a_token_in_a_refusal),
        ("GET /replay", the_other_hand_in_a_replay),
    ],
)
def test_the_check_catches_a_leak_planted_in_an_answer(recording, twins, question, plant):
    def leaky(it):
        told = json.loads(it.text)
        plant(told, twins.moments[it.version].match.snapshot(), recording.table)
        return it._replace(text=json.dumps(told))

    with pytest.raises(Leak):
        LeakCheck(recording, twins).check(leaky(it) for it in recording.received if it.question == question)


@pytest.mark.parametrize("recording", ["skirmish"], indirect=True)
def test_the_check_catches_rules_that_tell_everyone_what_was_drawn(twins, monkeypatch):
    monkeypatch.setattr(Event, "shown_to", lambda event, _: {"text": (event.secret or event).text})
    with pytest.raises(Leak, match=r"You (drew|replaced|swapped)"):
        twins.check_events(SEAT)
