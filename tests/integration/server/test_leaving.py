"""Resigning, bots that stand in, and rematches."""

import copy

import tilehall
from tests.support.tables import RemoteTable
from tests.support.waiting import until


def party(server, people):
    table = RemoteTable(server, "demonweb", ["me"] + ["invite"] * (people - 1), players=people)
    for seat in range(1, people):
        table.claim(seat)
    return table


def vote(table, voter, seat, method="PUT"):
    return table.ask(method, f"seats/{seat}/bot", voter)


def test_resigning_a_duel_ends_it_on_anyones_turn_and_only_once(server):
    table = RemoteTable(server, "skirmish")
    with table.socket(0) as rival:
        first, second = (table.ask("POST", "resign", 1).json() for _ in range(2))
        update = rival.next()
    assert first == second
    assert (first["version"], first["outcome"]["winners"], first["toMove"]) == (1, [0], None)
    assert first["view"]["toMove"] is None
    assert (update["kind"], update["events"][0]["text"]) == ("resign", "East resigned.")
    assert table.ask("POST", "resign", 0).status_code == table.play("end").status_code == 422
    assert table.players("bot") == [None, None]
    assert tilehall.load(table.get(route="/record").json()).outcome.reason == "resignation"


def test_a_bot_plays_on_for_one_who_resigns_among_three(server):
    table = party(server, 3)
    quitter = table.state()["toMove"]
    table.ask("POST", "resign", quitter)
    until(lambda: table.state()["toMove"] != quitter)
    assert table.players("standIn") == table.players("resigned") == [seat == quitter for seat in range(3)]
    assert vote(table, quitter, quitter, "DELETE").status_code == 403
    assert table.get(quitter, "/record").status_code == 403


def test_the_last_resignation_is_foretold_and_leaves_nobody_to_move(server):
    table = party(server, 3)
    first, second = (seat for seat in range(3) if seat != table.state()["toMove"])
    for seat, last in ((first, False), (second, True)):
        assert table.get(route="/company").json()["endsOnResignation"] is last
        view = table.ask("POST", "resign", seat).json()["view"]
        assert (view["phase"] == "over", view["toMove"] is None) == (last, last)


def test_a_bot_takes_a_seat_once_all_the_others_agree(server):
    table = party(server, 3)
    away = table.state()["toMove"]
    first, second = (seat for seat in range(3) if seat != away)
    asked = vote(table, first, away).json()["players"][away]
    assert (asked["agreed"], asked["awaited"], asked["bot"]) == ([first], [second], None)
    assert vote(table, second, away, "DELETE").json()["players"][away]["agreed"] == []
    assert not vote(table, second, away).json()["players"][away]["standIn"]
    assert vote(table, first, away).json()["players"][away]["standIn"]
    until(lambda: table.state()["toMove"] != away)


def test_a_player_who_is_connected_is_replaced_only_at_their_own_wish(server):
    table = party(server, 2)
    with table.socket(1):
        assert vote(table, 0, 1).status_code == 403
        assert not vote(table, 1, 1).json()["players"][1]["standIn"]
        assert vote(table, 0, 1).json()["players"][1]["standIn"]


def test_a_replaced_player_cannot_act_until_they_take_the_seat_back(server):
    table = RemoteTable(server, "skirmish")
    vote(table, 0, 1)
    assert table.post("undo", 1).json()["detail"] == "a bot is playing this seat"
    assert vote(table, 0, 1, "DELETE").status_code == 403
    assert not vote(table, 1, 1, "DELETE").json()["players"][1]["standIn"]
    assert table.play("end").json()["toMove"] == 1
    assert table.play("end", 1).status_code == 200


def test_two_who_are_away_do_not_block_each_other_but_one_of_four_decides_nothing(server):
    table = party(server, 4)
    for seat in (1, 2, 3):
        vote(table, 0, seat)
    assert table.players("standIn") == [False] * 4
    vote(table, 1, 1, "DELETE")
    vote(table, 1, 2)
    assert table.players("standIn") == [False] * 4
    vote(table, 1, 3)
    assert table.players("standIn") == [False, False, True, True]


def test_a_late_guest_takes_their_seat_from_a_stand_in(server):
    table = RemoteTable(server, "skirmish", ["me", "invite"])
    vote(table, 0, 1)
    assert (table.players("open"), table.players("standIn")) == ([False, False], [False, True])
    table.claim(1)
    assert table.players("bot") == [None, None]


def test_a_bot_takes_a_seat_at_the_level_that_everybody_has_agreed_to(server):
    table = party(server, 4)
    usual = vote(table, 0, 3).json()["players"][3]["proposed"]
    card = table.ask("PUT", "seats/3/bot", 1, level="hard").json()["players"][3]
    assert (usual, card["proposed"], card["agreed"]) == ("normal", "hard", [1])
    assert table.ask("PUT", "seats/3/bot", 2, level="easy").status_code == 403
    refusal = table.ask("PUT", "seats/3/bot", 2, level="randum").json()["detail"]
    assert refusal == "level: Demonweb has no bot 'randum'; did you mean 'random'?"
    for voter in (0, 2):
        vote(table, voter, 3)
    assert (table.players("bot")[3], table.players("proposed")[3]) == ("hard", None)


def test_a_game_without_bots_says_so(server):
    assert vote(RemoteTable(server, "whispers"), 0, 1).json()["detail"] == "Whispers has no bots"


def test_a_rematch_is_made_once_with_the_same_people_and_map(server):
    table = party(server, 2)
    table.ask("PUT", "name", 1, name="Ada")
    assert table.ask("POST", "rematch").status_code == 403
    table.ask("POST", "resign")
    [following] = {table.ask("POST", "rematch", seat).json()["id"] for seat in (0, 1)}
    assert table.get(None, "/company").json()["rematch"] == following
    rematch = copy.copy(table)
    rematch.path = f"/api/tables/{following}"
    assert (rematch.state(1)["version"], rematch.players("name")) == (0, [None, "Ada"])
    rematch.ask("POST", "resign")
    before, after = (game.get(route="/record").json() for game in (table, rematch))
    assert before["content"] == after["content"]
    assert before["seed"] != after["seed"]
    assert rematch.players("offered") == [False, False]
    rematch.delete()
    assert table.ask("POST", "rematch").json()["id"] != following


def test_seats_and_resignations_outlast_a_crash(own_server):
    table = party(own_server, 4)
    table.ask("PUT", "name", 2, name="Ada")
    idle = (table.state()["toMove"] + 3) % 4
    table.ask("POST", "resign", idle)
    vote(table, (idle + 1) % 4, (idle + 2) % 4)
    before = table.get(None, "/company").json(), table.state()
    own_server.kill()
    own_server.start()
    assert (table.get(None, "/company").json(), table.state()) == before


def test_the_company_says_who_could_ask_for_a_bot(server):
    table = party(server, 3)
    with table.socket(0):
        assert table.players("mayAsk") == [[0], [0, 1, 2], [0, 1, 2]]
        vote(table, 0, 0)
        vote(table, 0, 1)
        assert table.players("mayAsk") == [[1, 2], [1, 2], [0, 1, 2]]
        vote(table, 2, 1)
        assert table.players("mayAsk") == [[2], [], [0, 2]]


def test_a_summary_says_who_was_played_and_how_it_went(server):
    table = RemoteTable(server, "demonweb", ["me", "invite", "bot:easy"], players=3)
    table.claim(1)

    def summary(*seats):
        held = [{"id": table.id, "token": table.tokens[seat]} for seat in seats]
        [row] = server.http.post("/api/summaries", json={"tables": held}).json()
        return row["seats"], row["bots"], row["result"], row["mayDelete"], row["winners"]

    assert (summary(0), summary(1)) == ((3, ["easy"], None, True, None), (3, ["easy"], None, False, None))
    table = RemoteTable(server, "skirmish")
    table.ask("POST", "resign", 1)
    assert [summary(*seats)[2] for seats in ([0], [1], [0, 1])] == ["won", "lost", None]
    assert summary(0, 1)[-1] == [0]
