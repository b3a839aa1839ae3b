"""Games that start from a hand-written position."""

import base64
import json

import pytest

import tilehall
from tests.support.demonweb.maps import hexes
from tests.support.demonweb.scenes import Scene, focus, gain, pack, probe
from tests.support.paths import SAMPLES
from tests.support.soak import checked_play

PACK = pack(probe(focus(gain(power=2))))


def start(position, seed=1, **options):
    options = {"pack": PACK, "hexes": hexes(("T", 0, 0, 0)), **options}
    match = tilehall.new("demonweb", seed, position=position, **options)
    return Scene(match.game, match.setup, seed, match.start).reloaded()


def test_the_sample_starts_as_it_is_written_and_plays_to_the_end():
    match = tilehall.new("demonweb", 1, position=SAMPLES / "demonweb-position-1.yaml")
    view = match.view(1)
    red, blue = view["players"]
    assert (view["round"], view["first"], view["toMove"], view["market"][0]) == (9, 0, 1, "sapper")
    assert (view["turn"]["power"], view["turn"]["influence"]) == (3, 1)
    assert (view["hand"], blue["unseen"]) == (["petitioner", "pikeman"], ["gate-warden", "sentry"])
    assert (red["troops"], red["handSize"], red["deckSize"], red["vp"]) == (1, 5, 4, 4)
    assert (blue["troops"], blue["spies"], blue["controls"]) == (35, 4, ["centre.morel"])
    assert (view["troops"]["centre.ferry"], view["supply"]["gate-warden"]) == ({"neutral": 2}, 14)
    *_, state = checked_play(tilehall.load(json.loads(json.dumps(match.record()))), ["easy", "easy"])
    assert state.outcome


def test_an_empty_position_is_reds_first_turn_with_no_troop_out_and_no_head_start():
    game = start({})
    view = game.red_view
    assert (view["phase"], view["round"], view["toMove"], view["ending"]) == ("main", 1, 0, "")
    assert [(it["troops"], it["handSize"], it["deckSize"], it["vp"]) for it in view["players"]] == [
        (40, 5, 15, 0)
    ] * 2
    assert (view["gems"], view["devoured"], view["junk"], all(view["market"])) == (
        ["T.nook", "T.pit"],
        [],
        30,
        True,
    )


def test_piles_are_written_top_first_and_cards_with_no_place_are_under_the_devoured_ones():
    deck = ["wares", "blade", "web", "coin", "coin", "purse"]
    written = {"marketDeck": ["probe", "wares"], "devoured": ["spinner", "purse"], "supply": {"purse": 1}}
    game = start({"players": [{"hand": [], "deck": deck}], "market": ["wares"], "influence": 4, **written})
    view = game.do("recruit wares", "end").red_view
    assert (view["market"][0], view["hand"]) == ("probe", sorted(deck[:5]))
    assert (view["devoured"][-2:], view["supply"], view["junk"]) == (["purse", "spinner"], {"purse": 1}, 29)


def test_a_card_in_the_play_area_gives_focus():
    assert start({"playArea": ["probe"], "players": [{"hand": ["probe"]}]}).do("play probe").power == 2


def test_a_marker_that_is_held_has_already_paid():
    game = start({"troops": {"T.Mine": {"red": 1}}, "power": 1, "influence": 0})
    assert game.do("deploy Mine").influence == 0


@pytest.mark.parametrize("written", [{"lastRound": True}, {"marketDeck": []}, {"players": [{"troops": 0}]}])
def test_a_position_can_be_in_the_last_round(written):
    game = start({"first": 1, **written})
    assert (game.do("end").is_over, game.do("end").is_over) == (False, True)


def test_its_players_give_the_number_of_seats_and_its_file_can_be_sent_whole():
    file = base64.b64encode(b"mapType: static\nwing: east\nplayers: [{}, {}, {vp: 2}]").decode()
    match = tilehall.new("demonweb", position_file=file)
    assert (match.seats, match.setup.options["wing"], match.view(0)["players"][2]["vp"]) == (3, "east", 2)


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ({"format": 2}, "upgrade"),
        ({"rond": 2}, "rond: .*did you mean 'round'"),
        ({"toMove": 2}, "toMove: there is no seat 2"),
        ({"first": 3}, "first: there is no seat 3"),
        ({"halfDecks": ["one", "tow"]}, "no half-deck 'tow'"),
        ({"hexes": hexes(("T", 1, 1, 0))}, "hexes: the option hexes says otherwise"),
        ({"players": [{"hand": ["coin", "probee"]}]}, r"players\[0\].hand\[1\]: .*did you mean 'probe'"),
        ({"players": [{"hand": ["probe"] * 4}], "market": ["probe"]}, r"market\[0\]: this game has 4 of"),
        ({"players": [{"innerCircle": ["web"]}]}, "junk is never promoted"),
        ({"market": ["purse"]}, "not from a half-deck"),
        ({"supply": {"purse": 15}, "playArea": ["purse"]}, "supply.purse: only 14"),
        ({"supply": {"wares": 1}}, "no supply card 'wares'"),
        ({"troops": {"T.Kep": {}}}, "did you mean 'T.Keep'"),
        ({"troops": {"T.Mine": {"red": 2, "neutral": 1}}}, "room for 2, not 3"),
        ({"troops": {"T.Mine": {"green": 1}}}, "nobody plays green"),
        ({"troops": {"T.Mine": {"rde": 1}}}, "did you mean 'red'"),
        ({"troops": {"T.Mine": {"red": 1}}, "players": [{"troops": 40}]}, "red has 41 troops"),
        ({"players": [{"spiesAt": ["T.pit"]}]}, r"spiesAt\[0\]: 'T.pit' is not a site"),
        ({"players": [{"spiesAt": ["T.Oak", "T.Oak"]}]}, "listed twice"),
        ({"gems": ["T.lane"]}, "has no gem"),
        ({"power": -1, "market": ["moon"]}, r"power: .*; market\[0\]: "),
        ([], "this is not a position"),
    ],
)
def test_a_fault_is_named_with_its_place(written, fault):
    with pytest.raises(tilehall.BadInput, match=f"^position: .*{fault}"):
        start(written)
