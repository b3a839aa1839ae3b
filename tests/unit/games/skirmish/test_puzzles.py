"""The shipped puzzles, as today's cards play them. `make proofs` searches more widely."""

import json
from collections import Counter

import pytest

import tilehall
from scripts.mining.candidates import puzzles_of_game
from scripts.mining.checks import why_too_easy
from scripts.mining.lines import shortened, wins
from scripts.mining.positions import duel_from
from scripts.mining.puzzle_cards import PROVEN, puzzle_cards
from scripts.mining.stripping import stripped
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.game import Skirmish

PUZZLES = Skirmish().puzzles()
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)


def test_each_faction_has_six_from_easy_to_fiendish():
    grades = ["easy", "easy", "medium", "medium", "hard", "fiendish"]
    for faction in shipped_pack().factions:
        assert [puzzle.difficulty for puzzle in PUZZLES if puzzle.faction == faction.id] == grades
    assert max(Counter(it.id for it in (*PUZZLES, *Skirmish().lessons())).values()) == 1


@each_puzzle
def test_the_solution_wins_in_one_turn_and_alike_under_any_seed(puzzle):
    logs = []
    for seed in range(3):
        match = tilehall.new("skirmish", seed, position=puzzle.position)
        assert match.view(0)["sides"][0]["faction"] == puzzle.faction
        for action in puzzle.solution:
            assert match.to_move == 0
            match.play(action)
        assert match.outcome.winners == [0]
        logs.append(match.log(0))
    assert logs[0] == logs[1] == logs[2]


def test_no_other_line_can_count_on_luck():
    assert [card for card, text in puzzle_cards().items() if "random" in text] == []
    for duel in (duel_from(puzzle.position) for puzzle in PUZZLES):
        assert duel.replaced
        assert len(set(duel.sides[0].deck)) == 1


def test_no_card_of_a_puzzle_has_changed_since_the_proofs():
    proven = json.loads(PROVEN.read_text("utf-8"))
    assert puzzle_cards() == proven, "check the hints of the puzzles that use it, and run `make proofs`"


@each_puzzle
def test_the_obvious_line_fails_and_the_solution_wastes_nothing(puzzle):
    assert why_too_easy(puzzle.position) is None
    assert shortened(duel_from(puzzle.position), tuple(puzzle.solution)) == tuple(puzzle.solution)


def test_a_weaker_general_is_noticed():
    position = duel_from(PUZZLES[1].position).content.position
    weaker = {
        **position,
        "units": [{**it, "health": 1} if it.get("seat") else it for it in position["units"]],
    }
    assert why_too_easy(weaker) == "the obvious line wins"


def test_stripping_takes_out_only_what_does_not_matter():
    position = duel_from(PUZZLES[0].position).content.position
    side = {**position["sides"][0], "hand": ["hill-ogre"], "mana": 2, "fullMana": 2}
    cluttered = {**position, "sides": [side], "units": [*position["units"], {"card": "yeti", "at": [0, 0]}]}
    bare = stripped(cluttered, tuple(PUZZLES[0].solution))
    assert (bare["units"], bare["sides"][0]["hand"], bare["sides"][0]["mana"]) == (position["units"], [], 0)


def test_the_miner_finds_a_puzzle_that_its_solution_wins():
    found = next(puzzle for seed in range(9, 40) for puzzle in puzzles_of_game(seed, "foundry"))
    assert wins(duel_from(found["position"]), found["solution"])
    assert why_too_easy(found["position"]) is None
