"""What holds for the shipped bots of both games."""

import json
import os
import subprocess
import sys
from hashlib import sha256

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall.core import planning
from tilehall.core.rng import Rng

GAMES = "demonweb", "skirmish"


def bot(match, level, seed=1):
    made = match.game.bots()[level](match.setup, Rng(seed))
    if level == "expert":
        made.effort = made.effort._replace(work=4000)
    return made


def play(match, levels, most=10_000):
    bots = [bot(match, level, seat) for seat, level in enumerate(levels)]
    while not match.is_over and len(match.steps) < most:
        match.play(bots[match.to_move].choose(match.view(match.to_move), match.legal_actions()))
    return match


def decision(match, level, state):
    """What a new bot chooses in that state, the rest of its plan, and how much randomness it used."""
    planner = bot(match, level)
    action = planner.choose(state.view(state.to_move), state.legal_actions())
    return action, planner.notes, planner.rng.drawn


def digest(match):
    # Showing a card for focus was no action when the digests were taken.
    actions = (step.action for step in match.steps if not step.action.startswith("show "))
    return sha256(" ".join(actions).encode()).hexdigest()[:12]


@pytest.mark.parametrize("game", GAMES)
def test_the_levels_come_weakest_first(game):
    assert list(tilehall.new(game).game.bots()) == ["random", "easy", "normal", "hard", "expert"]


@pytest.mark.parametrize(("game", "moves"), [("demonweb", "795d4d879ea4"), ("skirmish", "1abd7b5ca15f")])
def test_easy_is_frozen_because_the_other_levels_are_measured_against_it(game, moves):
    stored = tilehall.load(json.loads((SAMPLES / f"{game}-record-1.json").read_text()))
    match = tilehall.Match(stored.game, stored.setup, stored.seed, stored.start)
    assert digest(play(match, ["easy"] * match.seats)) == moves


@pytest.mark.parametrize(
    ("game", "start", "moves"), [("demonweb", 150, "5b614a88a447"), ("skirmish", 30, "4842fb27bef2")]
)
def test_hard_is_frozen_because_expert_is_measured_against_it(game, start, moves):
    stored = tilehall.load(json.loads((SAMPLES / f"{game}-record-1.json").read_text()))
    match = tilehall.Match(stored.game, stored.setup, stored.seed, stored.start)
    play(match, ["easy"] * match.seats, start)
    assert digest(play(match, ["hard"] * match.seats, start + 30)) == moves


@pytest.mark.parametrize(("game", "games", "wins"), [("demonweb", 4, 3), ("skirmish", 8, 6)])
def test_normal_beats_easy_from_either_seat(game, games, wins):
    seatings = ("normal", "easy"), ("easy", "normal")
    matches = [play(tilehall.new(game, seed=seed), seatings[seed % 2]) for seed in range(games)]
    assert sum(match.outcome.winners == [seed % 2] for seed, match in enumerate(matches)) >= wins


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize("game", GAMES)
def test_a_planner_only_guesses_the_hidden_cards_and_they_do_not_change_its_plan(game, level):
    match = tilehall.new(game, seed=3)
    # At these steps there is a real choice, and the other hand cannot be worked out from the cards seen.
    for steps in (0, 30, 45):
        play(match, ["easy", "easy"], steps)
        assert len(match.legal_actions()) > 1
        seat, real = match.to_move, match.game.restore(match.setup, match.snapshot())
        guesses = [bot(match, level).imagine(real.view(seat), Rng(seed)) for seed in range(8)]
        # If the view gave the other hand away, every guess would hold the real one.
        real_hand = sorted(real.view(1 - seat)["hand"])
        wrong = [guess for guess in guesses if sorted(guess.view(1 - seat)["hand"]) != real_hand]
        assert wrong
        # If the view depended on the hidden cards, it would change when they do.
        assert [guess.view(seat) for guess in guesses] == [real.view(seat)] * len(guesses)
        assert decision(match, level, wrong[0]) == decision(match, level, real)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_game_in_another_process(game):
    played = f"play(tilehall.new({game!r}, seed=5), ['expert', 'normal'], 30)"
    code = f"from {__name__} import *; print(digest({played}))"
    printed = {
        subprocess.check_output([sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": salt})
        for salt in "12"
    }
    assert [len(line.strip()) for line in printed] == [12]


@pytest.mark.parametrize("game", GAMES)
def test_a_new_bot_with_the_last_ones_notes_goes_on_without_searching(game, monkeypatch):
    match, plan = tilehall.new(game, seed=3), []
    while not plan:
        planner = bot(match, "normal")
        match.play(planner.choose(match.view(match.to_move), match.legal_actions()))
        plan = [note for note in planner.notes.values() if isinstance(note, str)]
    successor = bot(match, "normal", seed=2)
    successor.notes = json.loads(json.dumps(planner.notes))
    monkeypatch.delattr(planning, "search")
    view = json.loads(json.dumps(match.view(match.to_move)))
    assert successor.choose(view, match.legal_actions()) == plan[0]
