from concurrent.futures import ThreadPoolExecutor

import pytest

import tilehall
from tests.support.tables import RemoteTable
from tests.support.waiting import until

ASKED = "Player 1 asked for a suggestion."


def ask(table, seat=0):
    return table.ask("POST", "suggestion", seat)


def log(table, seat=None):
    with table.socket(seat) as socket:
        return [event["text"] for event in socket.first["log"]]


@pytest.fixture
def threads():
    with ThreadPoolExecutor(2) as pool:
        yield pool


@pytest.mark.parametrize("game", ["skirmish", "demonweb"])
def test_the_asker_gets_a_move_in_words_and_the_others_only_a_line(server, game):
    table = RemoteTable(server, game)
    seat = table.state()["toMove"]
    with table.socket(1 - seat) as rival, table.socket(None) as spectator:
        state = ask(table, seat).json()
        updates = [rival.next(), spectator.next()]
    suggestion, title = state["suggestion"], table.players("title")[seat]
    assert suggestion["action"] in state["actions"]
    assert suggestion["text"][0].isupper()
    line = {"kind": "suggestion", "text": f"{title} asked for a suggestion.", "data": {"seat": seat}}
    for update in updates:
        assert (update["events"], update["edits"]) == ([line], [{"path": ["version"], "value": 1}])
    assert table.get(None, "/replay").json()["frames"][0]["events"] == [line]
    assert table.play(suggestion["action"], seat).json()["suggestion"] is None


def test_the_strongest_bot_is_given_the_seats_view_and_its_plan_while_that_is_followed(murmurs):
    table = murmurs()
    table.play("draw")
    view = table.state(1)["view"]
    for action in ("bid", "draw"):
        assert ask(table, 1).json()["suggestion"]["action"] == "bid"
        table.play(action, 1)
    table.play("pass")
    ask(table, 1)
    assert table.questions()[0]["view"] == view
    assert [it["notes"].get("plan") for it in table.questions()] == [None, ["bid", "pass"], None]


def test_requests_in_one_position_have_one_answer_and_one_line(murmurs, threads):
    table = murmurs()
    replies = [reply.json() for reply in threads.map(ask, [table] * 2)]
    table.say.write_text("draw")
    assert replies == [ask(table).json()] * 2
    assert (log(table), len(table.questions())) == ([ASKED], 1)


def test_the_line_and_the_answer_outlast_undo_and_a_crash(own_server):
    table = RemoteTable(own_server, "skirmish")
    first = ask(table).json()["suggestion"]
    table.play("move 0,2 1,2")
    second = ask(table).json()["suggestion"]
    assert table.post("undo").json()["suggestion"] == first
    own_server.kill()
    own_server.start()
    assert ask(table).json()["suggestion"] == first
    assert table.post("redo").json()["suggestion"] == second
    assert [line.endswith("asked for a suggestion.") for line in log(table)] == [True, True, False]
    held = {"tables": [{"id": table.id, "token": table.tokens[0]}]}
    assert own_server.http.post("/api/summaries", json=held).json()[0]["moves"] == 1
    table.ask("POST", "resign")
    assert tilehall.load(table.get(0, "/record").json()).suggestions_asked == 2


def test_only_the_person_who_is_to_move_may_ask_and_a_refusal_logs_nothing(server):
    table, puzzle = RemoteTable(server, "skirmish"), RemoteTable(server)
    refusals = [ask(table, None), ask(table, 1), ask(puzzle)]
    table.ask("POST", "resign")
    refusals.append(ask(table))
    assert [reply.status_code for reply in refusals] == [401, 403, 422, 422]
    assert [reply.json()["detail"] for reply in refusals[1:]] == [
        "it is not your turn",
        "Unscramble has no bot to suggest a move",
        "the game is over",
    ]
    assert (table.state()["version"], puzzle.state()["version"]) == (1, 0)


@pytest.mark.parametrize("said", ["", "cheat"])
def test_a_bot_that_fails_or_cheats_logs_nothing_and_can_be_asked_again(murmurs, said):
    table = murmurs()
    table.say.write_text(said)
    reply = ask(table)
    assert (reply.status_code, log(table)) == (503, [])
    assert "failed to suggest a move" in reply.json()["detail"]
    table.say.unlink()
    assert ask(table).json()["suggestion"]["action"] == "bid"


def test_a_move_does_not_wait_for_the_bot_whose_late_answer_is_dropped(murmurs, threads):
    table = murmurs()
    table.hold.touch()
    asking = threads.submit(ask, table)
    until(table.questions)
    assert table.play("bid").status_code == 200
    table.hold.unlink()
    assert (asking.result().status_code, log(table)) == (409, ["Seat 0 bid."])


def test_suggestions_count_against_the_limit_on_slow_requests(murmurs):
    tables = [murmurs() for _ in range(3)]
    tables[0].hold.touch()
    with ThreadPoolExecutor(3) as threads:
        asking = [threads.submit(ask, table) for table in tables]
        refused = until(lambda: next((it for it in asking if it.done()), None))
        tables[0].hold.unlink()
    assert "2 slow requests waiting" in refused.result().json()["detail"]
    assert [log(table) for table in tables] == [[] if it is refused else [ASKED] for it in asking]
