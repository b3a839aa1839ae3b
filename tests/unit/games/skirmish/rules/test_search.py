"""What a search uses: actions that build no events, keys, and masks of cells."""

import json
from random import Random

import pytest

import tilehall
from tests.support.skirmish_positions import ability, does, minion, play, position, spell
from tests.support.skirmish_random_packs import random_pack
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.rules import auras, masks, narration, reach
from tilehall.games.skirmish.rules.board import CELL_TEXT, CELLS, NEIGHBOURS
from tilehall.games.skirmish.rules.layout import Layout

DECKS = list(shipped_pack().decks_by_id)
GAMES = [*DECKS, "choose", *range(6)]


def match_of(game):
    """A shipped deck against the next one, or for a number a generated pack."""
    if isinstance(game, int):
        return tilehall.new("skirmish", game, pack=random_pack(Rng(game)), factions=["made", "made"])
    seed = GAMES.index(game)
    return tilehall.new("skirmish", seed, decks=[game, DECKS[(seed + 1) % len(DECKS)]])


def random_action(duel, random):
    # Picking the verb first plays more cards and attacks than picking among all the moves would.
    verb = random.choice(sorted({action.split(" ")[0] for action in duel.legal_actions()}))
    return random.choice([action for action in duel.legal_actions() if action.startswith(verb)])


def positions_of(match):
    duel, random = match.start.copy(), Random(match.seed)
    while duel.to_move is not None:
        action = random_action(duel, random)
        yield duel, action
        duel = duel.copy()
        duel.apply(action)


@pytest.mark.parametrize("game", GAMES)
def test_advancing_gives_the_state_that_applying_gives(game):
    match = match_of(game)
    quiet = match.start.copy()
    for duel, action in positions_of(match):
        before, loud = duel.snapshot(), duel.copy()
        assert len(loud.apply(action)) == duel.copy().perform_quietly(action)
        quiet.advance(action)
        assert (quiet.snapshot(), quiet.legal_actions()) == (loud.snapshot(), loud.legal_actions())
        assert (quiet.key(), quiet.outcome) == (loud.key(), loud.outcome)
        assert duel.snapshot() == before
    assert quiet.outcome is not None


def test_advancing_builds_no_event(monkeypatch):
    match = match_of(DECKS[0])
    actions, duel = [action for _, action in positions_of(match)], match.start.copy()
    monkeypatch.delattr(narration, "Event")
    for action in actions:
        duel.advance(action)
    assert duel.outcome is not None


def actions_by_reach(duel):
    for at, unit in sorted(duel.units.items()):
        if unit.seat == duel.to_move:
            targets = reach.targets(duel.units, unit, at) if reach.can_attack(unit) else ()
            ends = reach.destinations(duel.units, at) if reach.can_move(unit) else ()
            yield from (f"attack {CELL_TEXT[at]} {CELL_TEXT[cell]}" for cell in targets)
            yield from (f"move {CELL_TEXT[at]} {CELL_TEXT[cell]}" for cell in ends)


@pytest.mark.parametrize("game", GAMES)
def test_the_short_cuts_agree_with_the_whole_board(game):
    for duel, _ in positions_of(match_of(game)):
        assert duel.layout == Layout.of(duel.units)
        assert {at: it.auras for at, it in duel.units.items() if it.auras} == auras.current_bonuses(duel)
        if duel.is_dealt and not duel.pending:
            offered = [action for action in duel.legal_actions() if action.startswith(("attack ", "move "))]
            assert offered == list(actions_by_reach(duel))


def test_a_mask_spreads_to_the_neighbours_and_not_round_an_edge():
    for cell in CELLS:
        assert list(masks.cells_in(masks.spread(masks.BIT[cell]))) == sorted([cell, *NEIGHBOURS[cell]])


def key_after(duel, *actions):
    duel = duel.copy()
    play(duel, *actions)
    return duel.key()


def test_the_order_of_moves_and_of_plain_summons_leaves_the_key_the_same():
    duel = position({(2, 2): "soldier"}, hand=["scout", "guard"])
    actions = "move 0,0 0,1", "play scout 3,2", "play guard 3,3"
    assert len({key_after(duel, *actions), key_after(duel, *reversed(actions))}) == 1
    assert key_after(duel, *actions) != key_after(duel, actions[0], "play scout 3,3", "play guard 3,2")


GROWS = ability("turnEnd", does("give", to="self", attack=1))
TEACH = spell("teach", does("give", abilities=[GROWS]))


@pytest.mark.parametrize(
    "cards",
    [[minion(name, abilities=[GROWS]) for name in ("one", "two")], [minion("one"), minion("two"), TEACH]],
)
def test_the_order_of_arrival_counts_for_minions_that_have_or_may_gain_abilities(cards):
    duel, actions = position(hand=["one", "two"], cards=cards), ("play one 1,0", "play two 1,1")
    assert key_after(duel, *actions) != key_after(duel, *reversed(actions))


def test_the_key_tells_apart_what_is_hidden_or_has_yet_to_show():
    rush = spell("rush", does("give", attack=1, thisTurn=True))
    gifts = [
        rush,
        spell("grow", does("give", attack=1)),
        TEACH,
        spell("fly", does("give", keywords=["flying"])),
    ]
    duel, keys = position(hand=[it["id"] for it in gifts], deck=["scout", "giant"], cards=gifts), []
    for gift in gifts:
        play(after := duel.copy(), f"play {gift['id']} 0,0")
        after.sides = duel.sides
        keys.append(after.key())
    shuffled, drawn = duel.copy(), duel.copy()
    shuffled.sides[0].deck.reverse()
    drawn.rng.below(2)
    assert len({*keys, duel.key(), shuffled.key(), drawn.key()}) == 7


@pytest.mark.parametrize("game", GAMES[::2])
def test_states_with_one_key_play_on_alike(game):
    match, random, alike = match_of(game), Random(0), 0
    for duel, first in list(positions_of(match))[::3]:
        stored = match.game.restore(match.setup, json.loads(json.dumps(duel.snapshot())))
        assert stored.key() == duel.key()
        one, other, second = duel.copy(), stored, random_action(duel, random)
        one.apply(first)
        other.apply(second)
        if first == second or second not in one.legal_actions() or first not in other.legal_actions():
            continue
        one.apply(second)
        other.apply(first)
        if one.key() != other.key():
            continue
        alike += 1
        for _ in range(12):
            if one.to_move is not None:
                assert one.legal_actions() == other.legal_actions()
                action = random_action(one, random)
                assert [it.text for it in one.apply(action)] == [it.text for it in other.apply(action)]
                assert (one.key(), str(one)) == (other.key(), str(other))
    assert alike
