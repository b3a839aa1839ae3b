"""No pack or board makes a bot search without limit, or take a turn without end."""

import json
from collections import Counter
from copy import deepcopy
from functools import cache

import pytest

import tilehall
from tests.support.demonweb.scenes import BLUE, RED, at_end_of_turn, borrow, card, choose, do, gain, scene
from tests.support.extreme_games import PACKS
from tests.support.skirmish_extremes import crowded_skirmish
from tilehall.core.planning import MOST_WORK, Budget, Planner, search
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.long_turns import MOST_DECISIONS, CardLengths
from tilehall.games.demonweb.bots.planner import HardBot
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.effects.nesting import If
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.state import DemonwebState
from tilehall.games.skirmish.rules.state import DuelState

# The arena forfeits a bot at this many decisions in a turn.
STALLED = 1000


@pytest.fixture
def calls(monkeypatch):
    """Counts the calls of a method, and fails as soon as there are too many."""
    counts = Counter()

    def limit(owner, name, most):
        method = getattr(owner, name)

        def counted(*arguments):
            counts[name] += 1
            assert counts[name] <= most
            return method(*arguments)

        monkeypatch.setattr(owner, name, counted)
        return counts

    return limit


@cache
def dealt(pack):
    """With a far smaller market than the benchmark has, which is quicker to read and to shuffle."""
    options = deepcopy(PACKS[pack])
    for deck in options["pack"].get("halfDecks", []):
        del deck["cards"][3:]
    return tilehall.new("demonweb", seed=1, **options)


def first_turn(pack):
    match = dealt(pack).copy()
    for _ in range(match.seats):
        match.play(match.legal_actions()[0])
    return match


def bot(match, level, work=None, notes=None):
    made = match.game.bots()[level](match.setup, Rng(1))
    if work is not None and level != "easy":
        made.effort = made.effort._replace(work=work)
    made.notes = json.loads(json.dumps(notes or {}))
    return made


def play_turn(match, level, work=None):
    """With a new bot for each decision, as on a server. Returns the actions of the seat whose turn it is."""
    seat, notes, actions = match.to_move, {}, []
    while not match.is_over and len(actions) < STALLED:
        mover = match.to_move
        player = bot(match, level, work, notes.get(mover))
        action = player.choose(match.view(mover), match.legal_actions())
        notes[mover] = player.notes
        actions += [action] * (mover == seat)
        if any(event.kind == "turn" for event in match.play(action)):
            break
    return actions


def test_hard_makes_few_positions_where_every_card_gives_thousands_of_power(calls):
    match = first_turn("promote and draw")
    counts = calls(DemonwebState, "apply", MOST_WORK // 2)
    assert bot(match, "hard").choose(match.view(match.to_move), match.legal_actions()) == "play p"
    assert counts["apply"] > 1000


def test_easy_spends_thousands_of_power_in_a_short_turn():
    assert len(play_turn(first_turn("promote and draw"), "easy")) < 200


@pytest.mark.parametrize("pack", ["plain cards", "huge hands", "discards and reactions", "huge map"])
def test_large_piles_and_maps_leave_room_for_fewer_positions(pack, calls):
    match = first_turn(pack)
    if pack == "huge map":
        match.play("play-all")
    player = bot(match, "hard", work=3000)
    calls(DemonwebState, "copy", 800)
    assert player.choose(match.view(match.to_move), match.legal_actions()) in match.legal_actions()


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("pack", ["plain cards", "nested choices", "spy loops", "borrowing"])
def test_a_turn_ends_though_the_cards_would_let_it_go_on(pack, level):
    assert len(play_turn(first_turn(pack), level, work=20)) < 2 * MOST_DECISIONS


def test_a_bot_counts_each_turns_decisions_afresh():
    match = first_turn("plain cards")
    player = bot(match, "easy")
    for _ in range(MOST_DECISIONS + 5):
        match.play(player.choose(match.view(match.to_move), match.legal_actions()))
    assert [step.action for step in match.steps].count("end") == 1


def test_all_the_plans_of_a_turn_share_a_limit(calls):
    match = first_turn("nested choices")
    calls(DemonwebState, "copy", 2000)
    assert len(play_turn(match, "hard", work=200)) >= MOST_DECISIONS


@pytest.mark.parametrize(("most_cost", "too_long"), [(3, True), (2, False)])
def test_a_card_is_not_played_if_it_could_borrow_its_like_over_and_over(most_cost, too_long):
    chain = card("Chain", *[borrow("market", maxCost=most_cost)] * 2, do("deploy", count=9))
    position = scene(chain, market="chain wares").start.position
    assert CardLengths(position, RED).is_too_long("chain") == too_long


@pytest.mark.parametrize(("pack", "too_long"), [("huge map", True), ("plain cards", False)])
def test_a_card_is_not_played_if_it_could_ask_for_a_thousand_kills(pack, too_long):
    options = deepcopy(PACKS[pack])
    options["pack"] |= {"starterCards": [card("Purge", do("assassinate", count=20, per="trophies"))]}
    position = tilehall.new("demonweb", seed=1, **options).start.position
    position.players[RED].trophies[BLUE] = 50
    assert CardLengths(position, RED).is_too_long("purge") == too_long


def test_none_of_the_shipped_cards_is_too_long_to_play():
    for decks in ("garrison,brood", "choir,rot", "brood,rot"):
        position = tilehall.new("demonweb", half_decks=decks).start.position
        position.market = cards = list(position.content.catalogue.cards)
        assert not any(map(CardLengths(position, RED).is_too_long, cards))


def test_a_search_plays_only_so_many_of_an_opponents_discards(calls):
    squeeze = card("Squeeze", choose([at_end_of_turn(*[do("forceDiscard")] * 12)], [gain(vp=1)], times=19))
    spring = card("Spring", gain(vp=1), reaction=[do("draw")], copies=6)
    game = scene(squeeze, spring, red={"hand": "squeeze"}, blue={"hand": "spring " * 5, "deck": ""})
    state = game.start.copy()
    for action in ("play squeeze", *["choose 1"] * 19):
        state.apply(action)
    calls(DemonwebState, "apply", 50)
    planner = HardBot(game.setup, Rng(1))
    best, *_ = search(planner.outlook(state, RED), state, planner.effort, Budget(1000))
    assert (best.actions, best.state.to_move) == (("end",), BLUE)


@pytest.mark.parametrize("work", [0, 30, 300])
@pytest.mark.parametrize("game", ["demonweb", "skirmish"])
def test_a_search_that_runs_out_still_plays_whole_turns(game, work):
    match = tilehall.new(game, seed=1)
    turns = [play_turn(match, "hard", work) for _ in range(8) if not match.is_over]
    assert 8 < sum(map(len, turns)) < 200


def test_a_crowded_board_leaves_room_for_fewer_positions(calls):
    match = crowded_skirmish(35)
    calls(DuelState, "copy", 1000)
    assert bot(match, "hard", work=2000).choose(match.view(0), match.legal_actions()) in match.legal_actions()


def test_replies_come_out_of_the_same_budget(calls):
    match = crowded_skirmish(6)
    match.play(next(action for action in match.legal_actions() if action.startswith("replace")))
    calls(DuelState, "copy", 3000)
    counts = calls(Planner, "_worth_after_reply", 35)
    assert bot(match, "hard", work=7000).choose(match.view(0), match.legal_actions()) in match.legal_actions()
    assert counts["_worth_after_reply"] > 1


def test_naming_the_tunnels_searches_the_map_once(calls):
    stored = dealt("long tunnels").setup.content
    calls(BoardMap, "with_neighbours", len(stored["map"]["locations"]))
    assert "a tunnel near 0" in MatchContent(stored).map.titles


def test_easy_does_not_search_the_map_once_for_each_site(calls):
    match = dealt("huge map")
    calls(BoardMap, "with_neighbours", 10)
    assert bot(match, "easy").choose(match.view(match.to_move), match.legal_actions()).startswith("start")


def test_a_view_tries_a_spy_once_on_sites_that_are_alike(calls):
    match = first_turn("spies on a huge map")
    opponents_sites = {step.action.removeprefix("start ") for step in match.steps[1:]}
    while not match.legal_actions()[0].startswith("spy"):
        match.play(match.legal_actions()[0])
    calls(If, "can_act", 1000)
    assert {*match.view(match.to_move)["prompt"]["promising"]} == opponents_sites
