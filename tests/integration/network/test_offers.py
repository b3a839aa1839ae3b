"""Rematches, offers and the score, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Device
from tests.support.servers.stored_log import rows
from tests.support.waiting import until


@pytest.fixture
def rivals(either):
    """Ann, Bo, and a game that Bo has resigned."""
    ann, bo = Device(either, "Ann"), Device(either, "Bo")
    table = ann.meet(bo, game="skirmish", factions=["wardens", "frost"])
    bo.at(table, "resign").raise_for_status()
    return ann, bo, table


def rematch(player, table):
    return player.at(table, "rematch", alternate=True).raise_for_status().json()["id"]


def offers(player):
    return {row["id"]: row["offer"] for row in player.hall()["offers"]}


def test_a_rematch_is_an_offer_in_which_sides_alternate_and_decks_stay_with_their_players(rivals):
    ann, bo, first = rivals
    second = rematch(bo, first)
    assert (offers(ann), offers(bo)) == ({second: "received"}, {second: "sent"})
    assert bo.hall()["turns"] == []
    ann.at(second, "accept").raise_for_status()
    assert (offers(ann), offers(bo), bo.ids(show="turn")) == ({}, {}, [second])
    state = ann.get(f"tables/{second}", "any")
    assert (state["seat"], state["title"]) == (1, "Frost Clans against Moon Wardens")
    ann.at(second, "resign")
    third = rematch(ann, second)
    assert rematch(bo, second) == third
    assert (offers(bo), ann.row(third)["held"], ann.row(third)["title"]) == ({}, [0], ann.row(first)["title"])
    bo.at(third, "resign")
    assert (ann.score(bo), bo.score(ann)) == ((2, 1, 0), (1, 2, 0))


def test_it_reaches_the_hall_from_any_old_game_and_after_a_seat_has_moved(rivals, either):
    ann, bo, table = rivals
    for _ in range(4):
        bo.at(ann.meet(bo), "resign")
    cy = Device(either)
    cy.at(table, "claim", invite=bo.at(table, "seats/1/invite").json()["invite"]).raise_for_status()
    following = rematch(ann, table)
    assert (offers(cy), offers(bo)) == ({following: "received"}, {})


def test_a_declined_rematch_says_so_and_can_be_offered_again_by_either(rivals):
    ann, bo, table = rivals
    declined = rematch(ann, table)
    bo.at(declined, "leave").raise_for_status()
    assert (offers(ann), offers(bo), ann.row(declined)["gone"]) == ({declined: "declined"}, {}, ["Bo"])
    assert bo.get(f"me/tables/{table}")["rematch"] is None
    again = rematch(bo, table)
    ann.at(declined, "withdraw").raise_for_status()
    assert offers(ann) == {again: "received"}
    assert ann.get(f"tables/{table}/company")["rematch"] == again


def test_a_withdrawn_rematch_goes_from_both_halls_and_from_the_old_table(rivals):
    ann, bo, table = rivals
    withdrawn = rematch(bo, table)
    with ann.socket(table) as old:
        assert ann.at(withdrawn, "withdraw").status_code == 403
        bo.at(withdrawn, "withdraw").raise_for_status()
        old.next_where(lambda told: told["type"] == "company" and told["company"]["rematch"] is None)
    assert ann.ids() == bo.ids() == [table]
    assert offers(ann) == {} != {rematch(bo, table): "received"} == offers(ann)


def test_withdrawing_too_late_ends_no_game(rivals):
    ann, bo, table = rivals
    following = rematch(ann, table)
    bo.play(following, "end").raise_for_status()
    assert "the game stands" in ann.at(following, "withdraw").json()["detail"]
    assert (offers(bo), bo.row(following)["moves"]) == ({}, 1)


def test_a_new_game_is_offered_only_to_somebody_met_before_and_not_without_end(rivals, either):
    ann, bo, _ = rivals
    stranger = Device(either)

    def offer(to):
        made = ann.make("whispers", ["me", "invite"])
        return made, ann.at(made["id"], "seats/1/offer", player=to.me["id"])

    assert [offer(to)[1].status_code for to in (stranger, ann)] == [404, 404]
    made, reply = offer(bo)
    assert [(it["name"], it["offered"]) for it in reply.json()["players"]] == [("Ann", False), ("Bo", True)]
    assert offers(bo) == {made["id"]: "received"}
    assert stranger.at(made["id"], "claim", invite=made["invites"][1]).status_code == 404
    assert [offer(bo)[1].status_code for _ in range(5)] == [200] * 4 + [429]
    ann.at(made["id"], "seats/1/invite").raise_for_status()
    assert made["id"] not in offers(bo)


def test_a_guest_who_left_can_be_invited_again_even_after_a_bot_took_over(either):
    ann, bo, cy = Device(either, "Ann"), Device(either, "Bo"), Device(either, "Cy")
    table = ann.meet(bo, game="skirmish")
    ann.play(table, "end")
    bo.play(table, "end")
    bo.remove(table)
    ann.at(table, "seats/1/offer", player=bo.me["id"]).raise_for_status()
    ann.at(table, "withdraw").raise_for_status()
    assert (ann.row(table)["moves"], offers(bo)) == (2, {})
    ann.at(table, "seats/1/offer", player=bo.me["id"]).raise_for_status()
    bo.at(table, "accept").raise_for_status()
    bo.remove(table)
    ann.at(table, "seats/1/bot", "PUT").raise_for_status()
    cy.at(
        table, "claim", invite=ann.at(table, "seats/1/invite").json()["invite"], name="Cy"
    ).raise_for_status()
    assert (ann.row(table)["others"], ann.row(table)["standIns"], bo.ids()) == (["Cy"], [], [])


def test_one_of_three_declines_and_the_others_go_on(either):
    ann, bo, cy = (Device(either, name) for name in ("Ann", "Bo", "Cy"))
    table = ann.meet(bo, cy, game="demonweb", players=3, map_type="static")
    for player in (bo, cy):
        player.at(table, "resign")
    assert (ann.score(bo), bo.score(cy)) == ((1, 0, 0), (0, 0, 0))
    following = rematch(ann, table)
    cy.at(following, "leave")
    assert rematch(bo, table) == following
    assert [player.row(following)["held"] for player in (ann, bo)] == [[1], [2]]
    assert bo.at(following, "withdraw").status_code == 403
    assert (bo.row(following)["openSeats"], offers(bo), offers(ann)) == (1, {}, {})


def test_a_game_that_a_bot_finished_is_in_no_score_and_the_bot_stays_out_of_the_rematch(either):
    ann, bo = Device(either, "Ann"), Device(either, "Bo")
    table = ann.meet(bo, game="skirmish")
    assert "weaker bot than normal" in ann.at(table, "seats/1/bot", "PUT", level="random").json()["detail"]
    ann.at(table, "seats/1/bot", "PUT").raise_for_status()
    [told] = bo.hall()["turns"]
    assert told["standIns"] == [{"name": None, "level": "normal"}]
    ann.at(table, "resign")
    assert bo.at(table, "seats/1/bot", "DELETE").status_code == 403
    assert [(it["result"], it["credited"]) for it in (bo.row(table), ann.row(table))] == [
        (None, False),
        ("lost", True),
    ]
    assert ann.row(table)["standIns"] == [{"name": "Bo", "level": "normal"}]
    assert bo.get(f"tables/{table}/record", "any")["standIns"] == [None, "normal"]
    assert ann.score(bo) == (0, 0, 0)
    company = ann.get(f"tables/{rematch(ann, table)}/company")
    assert [it["bot"] for it in company["players"]] == [None, None]


def test_nobody_wins_a_rematch_that_they_never_accepted(rivals):
    ann, bo, table = rivals
    ann.at(following := rematch(ann, table), "resign")
    assert (bo.row(following)["result"], bo.score(ann)) == (None, (0, 1, 0))


@pytest.mark.parametrize("forgets", [False, True])
def test_a_resigned_player_who_goes_holds_up_nobody(either, forgets):
    ann, bo, cy = (Device(either, name) for name in ("Ann", "Bo", "Cy"))
    table = cy.meet(ann, bo, game="demonweb", players=3, map_type="static")
    bo.at(table, "resign")
    bo.ask("DELETE", "me") if forgets else bo.remove(table)
    assert until(lambda: ann.ids(show="turn") + cy.ids(show="turn") == [table])
    assert (ann.row(table)["openSeats"], ann.at(table, "seats/2/invite").status_code) == (0, 403)
    cy.ask("DELETE", "me")
    assert ann.get(f"tables/{table}/company")["players"][0]["open"]


def test_a_seat_with_a_stand_in_can_be_offered_any_number_of_times(either):
    ann, bo = Device(either), Device(either)
    table = ann.meet(bo, game="skirmish")
    ann.play(table, "end")
    bo.play(table, "end")
    bo.remove(table)
    ann.at(table, "seats/1/bot", "PUT")
    for route in ("withdraw", "seats/1/invite", "withdraw"):
        ann.at(table, "seats/1/offer", player=bo.me["id"]).raise_for_status()
        ann.at(table, route).raise_for_status()
    assert ann.at(table, "seats/1/invite").status_code == 200


def test_withdrawing_an_offer_keeps_a_table_whose_other_link_is_out(rivals):
    ann, bo, _ = rivals
    made = ann.make("demonweb", ["me", "invite", "invite"], players=3, map_type="static")
    ann.at(made["id"], "seats/1/offer", player=bo.me["id"])
    ann.at(made["id"], "withdraw")
    assert bo.at(made["id"], "claim", invite=made["invites"][2]).json()["seat"] == 2


def test_requests_that_race_across_two_servers_leave_nothing_behind(pair):
    one, other = pair
    for number in range(4):
        name = f"Racer {number}"
        ann, bo = Device(one), Device(other, name)
        removed, rematched = ann.meet(bo), ann.meet(bo)
        for table in (removed, rematched):
            bo.at(table, "resign")
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(Device.remove, (ann, bo), [removed] * 2))
            racing = threads.submit(ann.at, rematched, "rematch"), threads.submit(bo.ask, "DELETE", "me")
        assert [it.result().status_code for it in racing] == [200, 204]
        assert one.http.get(f"/api/tables/{removed}").status_code == 404
        assert rows(one.database, "SELECT seat FROM seats WHERE name = :name", name=name) == []


def test_both_see_the_same_score_after_a_guest_has_left_and_come_back(either):
    ann, bo = Device(either), Device(either)
    bo.remove(table := ann.meet(bo))
    ann.at(table, "seats/1/offer", player=bo.me["id"])
    bo.at(table, "resign").raise_for_status()
    assert (ann.score(bo), bo.score(ann)) == ((1, 0, 0), (0, 1, 0))
