"""Several server processes share the tables of one PostgreSQL, with no sticky routing."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import psutil

from tests.support.crashes.audit import stored_log
from tests.support.shared_table import PATIENCE, SharedTable
from tests.support.waiting import until


def at_once(count, job):
    barrier = Barrier(count)

    def run(number):
        barrier.wait()
        return job(number)

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(run, range(count)))


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


@contextmanager
def stopped(postgres, servers):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()
        until(lambda: all(server.http.get("/api/health").is_success for server in servers))


def test_an_action_on_one_is_pushed_to_a_socket_on_the_other(pair):
    one, other = pair
    table = SharedTable(one)
    with table.socket(one, 0) as west, table.socket(other, 1) as east:
        for version in range(6):
            mover, watcher = (east, west) if version % 2 else (west, east)
            mover.send(type="play", version=version, action="end", request=f"turn {version}")
            assert mover.next("update")["request"] == f"turn {version}"
            update = watcher.next("update")
            assert update["request"] is None
            assert "turn" in [event["kind"] for event in update["events"]]
        assert (west.state, east.state) == (table.get(other, 0), table.get(one, 1))


def test_an_action_on_one_shows_in_the_very_next_answer_of_the_other(pair):
    table = SharedTable(pair[0], "unscramble", ["me"], scramble="random")
    state = table.get(pair[1], 0)
    for version in range(60):
        # Every pairing of reader and writer, and writes that follow the other's write with no read between.
        played = table.play(pair[version % 2], 0, version, state["actions"][0]).raise_for_status().json()
        if version % 3:
            assert table.get(pair[1 - version % 2], 0) == played


def test_racing_answers_to_one_version_have_one_winner(pair):
    table = SharedTable(pair[0], "unscramble", ["me"], scramble="random")
    actions, winners = table.get(pair[1], 0)["actions"], []
    for version in range(15):
        replies = at_once(6, lambda n, version=version: table.play(pair[n % 2], 0, version, actions[n]))
        statuses = [reply.status_code for reply in replies]
        assert sorted(statuses) == [200] + [409] * 5
        winners.append(actions[statuses.index(200)])
        assert [table.get(server, 0) for server in pair] == [replies[statuses.index(200)].json()] * 2
    assert [entry.step["action"] for entry in stored_log(pair[0].database, table.id)] == winners


def test_racing_claims_of_one_invitation_have_one_winner(pair):
    for _ in range(10):
        table = SharedTable(pair[0], claimed=False)

        def claim(n, table=table):
            return table.ask(pair[n % 2], None, "POST", "/claim", invite=table.invites[1], name=f"Guest {n}")

        replies = at_once(6, claim)
        statuses = [reply.status_code for reply in replies]
        assert sorted(statuses) == [200] + [404] * 5
        winner = statuses.index(200)
        table.tokens[1] = replies[winner].json()["token"]
        for server in pair:
            assert table.get(server, 1)["seat"] == 1
            assert table.get(server, None, "/company")["players"][1]["name"] == f"Guest {winner}"


def test_racing_requests_for_a_rematch_get_one_table(pair):
    table = SharedTable(pair[0])
    table.ask(pair[1], 1, "POST", "/resign").raise_for_status()
    replies = at_once(4, lambda n: table.ask(pair[n % 2], n // 2, "POST", "/rematch").raise_for_status())
    assert len({reply.json()["id"] for reply in replies}) == 1


def test_a_seat_moved_through_one_is_closed_to_its_old_token_on_the_other(pair):
    one, other = pair
    table = SharedTable(one)
    with table.socket(other, 0) as old:
        invite = table.ask(one, 0, "POST", "/seats/0/invite").json()["invite"]
        table.ask(one, None, "POST", "/claim", invite=invite).raise_for_status()
        assert table.ask(other, 0, "GET").status_code == 401
        assert old.next("refusal")["status"] == 401


def test_a_table_deleted_through_one_is_gone_from_the_other(pair):
    one, other = pair
    table = SharedTable(one)
    with table.socket(other, 1) as guest:
        table.ask(one, 0, "DELETE").raise_for_status()
        assert table.ask(other, None, "GET").status_code == 404
        assert guest.next("refusal")["status"] == 404


def test_presence_crosses_processes_and_clears_when_one_is_killed(pair):
    one, other = pair
    table = SharedTable(one)
    with table.socket(one, 0) as west:
        with table.socket(other, 1) as east:
            west.sees_connected(True, True)
            east.sees_connected(True, True)
        west.sees_connected(True, False)
        with table.socket(other, 1):
            west.sees_connected(True, True)
            with killed(other):
                west.sees_connected(True, False)


def test_a_process_that_has_just_started_does_not_take_the_others_players_for_absent(pair):
    one, other = pair
    table = SharedTable(one)
    with table.socket(one, 1):
        with killed(other):
            pass
        assert table.ask(other, 0, "PUT", "/seats/1/bot").status_code == 403


def test_a_process_stops_when_asked_though_it_has_sockets_open(pair):
    one, other = pair
    table = SharedTable(one)
    with table.socket(one, 0) as west, table.socket(other, 1):
        west.sees_connected(True, True)
        other.process.terminate()
        try:
            assert other.process.wait(PATIENCE) == 0
        finally:
            other.kill()
            other.start()
        west.sees_connected(True, False)


def test_a_bots_turn_is_taken_once_though_both_processes_have_its_table_open(pair):
    table = SharedTable(pair[0], seats=["me", "bot:easy"])
    with table.socket(pair[0], 0) as one, table.socket(pair[1], 0) as other:
        version = 0
        for turn in range(3):
            table.play(pair[turn % 2], 0, version).raise_for_status()
            while one.reach(version + 1)["toMove"] == 1:
                version += 1
            version += 1
        assert other.reach(version) == one.state
    log = stored_log(pair[0].database, table.id)
    assert [entry.version for entry in log] == list(range(1, version + 1))
    assert [entry.step["seat"] for entry in log if entry.step["action"] == "end"] == [0, 1] * 3


def test_a_bots_turn_is_taken_up_by_the_other_process_when_the_first_is_killed(pair):
    one, other = pair
    table = SharedTable(one, seats=["me", "bot:easy"])
    with table.socket(other, 0) as watcher:
        # With its workers frozen the first can begin the bot's turn, and cannot finish it.
        workers = psutil.Process(one.process.pid).children(recursive=True)
        for worker in workers:
            worker.send_signal(signal.SIGSTOP)
        try:
            table.play(one, 0, 0).raise_for_status()
            one.kill()
        finally:
            for worker in workers:
                worker.kill()
        with killed(one):
            watcher.reach(1)
            while watcher.state["toMove"] == 1:
                watcher.hear()
    log = stored_log(one.database, table.id)
    assert [entry.step["seat"] for entry in log if entry.step["action"] == "end"] == [0, 1]


def test_sockets_catch_up_on_what_was_played_while_their_process_was_not_listening(pair, postgres):
    one, other = pair
    table = SharedTable(one)
    with table.socket(one, 0) as west, table.socket(other, 1) as east:
        # Frozen, it cannot be listening again in time to hear of the action.
        other.process.send_signal(signal.SIGSTOP)
        try:
            with stopped(postgres, [one]):
                pass
            until(lambda: table.play(one, 0, 0).status_code != 503)
        finally:
            other.process.send_signal(signal.SIGCONT)
        east.reach(1)
        until(lambda: table.play(other, 1, 1).status_code != 503)
        assert (west.reach(2), east.reach(2)) == (table.get(one, 0), table.get(other, 1))
        until(lambda: all(it["connected"] for it in table.get(one, None, "/company")["players"]))


def test_while_postgresql_is_stopped_actions_are_refused_and_the_table_stays_as_it_was(pair, postgres):
    one, other = pair
    table = SharedTable(one)
    before = table.get(one, 0)
    with table.socket(other, 0) as west:
        with stopped(postgres, pair):
            refused = table.play(one, 0, 0)
            assert refused.status_code == 503
            assert "database" in refused.json()["detail"]
            west.send(type="play", version=0, action="end", request="in vain")
            refusal = west.next("refusal")
            assert (refusal["status"], refusal["request"]) == (503, "in vain")
            assert [server.http.get("/api/health").status_code for server in pair] == [503, 503]
            assert postgres.password not in refused.text + refusal["detail"]
        assert [table.get(server, 0) for server in pair] == [before, before]
        assert not stored_log(one.database, table.id)
        west.send(type="play", version=0, action="end", request="again")
        assert west.next("update")["request"] == "again"
    assert postgres.password not in one.log.read_text() + other.log.read_text()


def test_a_suggestion_asked_of_both_at_once_is_logged_once_and_the_same_on_both(pair):
    table = SharedTable(pair[0])
    with table.socket(pair[1], 1) as east:
        replies = at_once(2, lambda number: table.ask(pair[number], 0, "POST", "/suggestion").json())
        assert [event["text"] for event in east.next("update")["events"]] == ["West asked for a suggestion."]
    assert replies == [table.get(server, 0) for server in pair] == [replies[0]] * 2
    assert (replies[0]["version"], replies[0]["suggestion"]["action"] in replies[0]["actions"]) == (1, True)
