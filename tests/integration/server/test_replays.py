import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.support.tables import RemoteTable, edited
from tilehall.games.unscramble.game import Unscramble
from tilehall.tables.replays import replay_file


def views_in(replay):
    state = replay["state"]
    return [json.dumps(state["view"])] + [json.dumps(edited(state, it)["view"]) for it in replay["frames"]]


@pytest.mark.parametrize(("game", "seat"), [("unscramble", 0), ("skirmish", 1), ("demonweb", None)])
def test_a_replay_shows_what_the_seat_saw_at_each_step(server, game, seat):
    match = tilehall.new(game, seed=4)
    views = [match.view(seat)]
    for number in range(40):
        actions = match.legal_actions()
        match.play(actions[number % len(actions)])
        views.append(match.view(seat))
    file = json.dumps({**match.record(), "players": ["Ada", 7]}).encode("utf-16")
    replay = server.http.post(
        "/api/replays", content=file, params={} if seat is None else {"seat": seat}
    ).json()
    assert list(map(json.loads, views_in(replay))) == json.loads(json.dumps(views))
    assert [event for frame in replay["frames"] for event in frame["events"]] == match.log(seat)
    assert replay["names"] == ["Ada", None][: match.seats]


def test_another_seats_view_waits_for_the_end_and_is_for_players(server):
    def ask(who, seat):
        return table.get(who, f"/replay?seat={seat}").status_code

    table = RemoteTable(server, "whispers")
    table.play("draw")
    assert [ask(0, 0), ask(1, 0), ask(None, 0)] == [200, 403, 403]
    assert table.get(1, "/replay").json()["frames"][0]["events"][0]["data"] == {}
    table.ask("POST", "resign")
    assert [ask(0, 1), ask(1, 0), ask(None, 0), ask(0, 2)] == [200, 200, 403, 403]


def test_steps_under_older_rules_show_their_events_and_then_the_board(monkeypatch):
    record = (SAMPLES / "record-1.json").read_bytes()
    match = tilehall.load(json.loads(record))
    monkeypatch.setattr(Unscramble, "rules_version", Unscramble.rules_version + 1)
    replay = json.loads(replay_file(0, record))
    assert replay["exactFrom"] == len(replay["frames"]) == len(match.steps) > 0
    assert json.loads(views_in(replay)[-1]) == match.view(0)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda record: [], "not a record"),
        (lambda record: {**record, "format": 99}, "upgrade Tilehall"),
        (lambda record: {**record, "game": "chess"}, "no game 'chess'"),
        (lambda record: {**record, "steps": record["steps"][1:]}, "step 1"),
        (lambda record: {**record, "steps": [0] * 100_001}, "at most 100,000"),
    ],
)
def test_a_spoilt_record_is_refused_with_the_cause(server, spoil, cause):
    record = json.loads((SAMPLES / "playthroughs" / "demonweb-default.rules-2.json").read_text())
    reply = server.http.post("/api/replays", json=spoil(record))
    assert reply.status_code == (413 if "at most" in cause else 422)
    assert cause in reply.text
