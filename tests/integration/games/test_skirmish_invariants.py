"""Random games, with the shipped decks and with generated packs, end, replay exactly and stay sound."""

import json
from collections import Counter
from itertools import combinations_with_replacement

import pytest

import tilehall
from tests.support.skirmish_random_packs import random_pack
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT
from tilehall.games.skirmish.rules.duel import MAX_HAND, MAX_RELICS
from tilehall.games.skirmish.rules.units import restated

PAIRINGS = list(combinations_with_replacement(shipped_pack().decks_by_id, 2))


def check_state(duel, cards):
    ids = [unit.id for unit in duel.units.values()]
    assert len(set(ids)) == len(ids)
    for unit in duel.units.values():
        assert (unit.attack >= 0, 0 < unit.health <= unit.full_health, unit.id < duel.next_id) == (True,) * 3
        assert duel.to_move is None or unit == restated(unit)
    assert duel.units.keys().isdisjoint(duel.mana_tiles)
    for side, dealt in zip(duel.sides, cards, strict=True):
        assert Counter(side.deck + side.hand + side.spent) == dealt
        assert (len(side.hand) <= MAX_HAND, len(side.relics) <= MAX_RELICS, side.mana >= 0) == (True,) * 3


def check_copies(match, duel, action, rng):
    """A stored or a sampled duel is the same duel, and guides offer exactly what can be played."""
    seat, actions = duel.to_move, duel.legal_actions()
    assert len(set(actions)) == len(actions)
    restored = match.game.restore(match.setup, json.loads(json.dumps(duel.snapshot())))
    assert (restored.snapshot(), restored.legal_actions()) == (duel.snapshot(), actions)
    assert restored.apply(action) == duel.copy().apply(action)
    sample = match.game.sample(match.setup, duel.view(seat), rng)
    assert (sample.view(seat), sample.legal_actions()) == (duel.view(seat), actions)
    guides = {
        it.action: it
        for choice in guides_for(sample, seat, actions).choices.values()
        for it in choice.over.values()
    }
    assert set(guides) == {action for action in actions if action[-2:-1] == ","}
    return guides


def check_forecast(guide, before, after):
    """Each unit whose health changed is forecast, and a single figure is the true one."""
    labels = {it.at: it.label for it in guide.forecasts if not it.card}
    now = {unit.id: unit.health for unit in after.units.values()}
    for at, unit in before.units.items() if "?" not in labels.values() else ():
        is_mover = guide.action.startswith(f"move {at[0]},{at[1]} ")
        label = labels.get(CELL_BY_TEXT[guide.action[-3:]] if is_mover else at, "")
        if "→" in label:
            assert label == f"{unit.health}→{now.get(unit.id)}"
        elif label in ("Falls", "Leaves"):
            assert unit.id not in now
        elif not label and not any("≈" in it or "?" in it for it in labels.values()):
            assert now.get(unit.id) == unit.health


def play_at_random(match, seed, every):
    rng, duel = Rng(seed), match.start.copy()
    cards = [Counter(side.deck + side.hand) for side in duel.sides]
    while not match.is_over:
        # Picking the verb first plays more cards and attacks than picking among all the moves would.
        verb = rng.choice(sorted({action.split(" ")[0] for action in duel.legal_actions()}))
        action = rng.choice([action for action in duel.legal_actions() if action.startswith(verb)])
        guides = (
            check_copies(match, duel, action, rng) if duel.pending or len(match.steps) % every == 0 else {}
        )
        before = duel.copy()
        assert duel.apply(action) == match.play(action)
        check_state(duel, cards)
        if action in guides:
            check_forecast(guides[action], before, duel)
        assert len(match.steps) < 3000
    replayed = tilehall.load(json.loads(json.dumps(match.record())))
    assert (replayed.snapshot(), replayed.log(0), replayed.outcome) == (
        duel.snapshot(),
        match.log(0),
        match.outcome,
    )


@pytest.mark.parametrize("part", range(6))
def test_a_random_game_in_every_pairing_ends_replays_and_stays_sound(part):
    for seed, decks in list(enumerate(PAIRINGS))[part::6]:
        play_at_random(tilehall.new("skirmish", seed=seed, decks=decks[:: seed % 2 or -1]), seed, every=25)


@pytest.mark.parametrize("seed", range(20))
def test_so_does_one_with_a_generated_pack(seed):
    match = tilehall.new("skirmish", seed=seed, pack=random_pack(Rng(seed)), factions=["made", "made"])
    assert all(
        card["text"].endswith((".", "”")) for card in match.display()["catalogue"]["cards"] if card["text"]
    )
    play_at_random(match, seed, every=5)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("seed", range(3))
def test_bots_play_generated_packs(level, seed):
    match = tilehall.new("skirmish", seed=seed, pack=random_pack(Rng(seed)), factions=["made", "made"])
    bot = match.game.bots()[level](match.setup, Rng(seed))
    while not match.is_over and match.view(None)["turn"] < 12:
        match.play(bot.choose(match.view(match.to_move), match.legal_actions()))
    assert any(step.action.startswith("play") for step in match.steps)
