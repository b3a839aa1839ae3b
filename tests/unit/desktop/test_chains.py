"""Events are acted out one by one, and long chains are hurried."""

import pytest

from tests.unit.desktop.fake_window import staged_window
from tilehall.desktop import status
from tilehall.games.skirmish.presentation.sounds import is_sound


def watch(window, look):
    """Each different thing that `look` sees during the animation, in order."""
    seen = [look()]
    while window.local.animator.busy:
        window.tick(1 / 60)
        if (now := look()) != seen[-1]:
            seen.append(now)
    return seen


def test_a_death_is_shown_before_what_it_sets_off_and_its_ability_is_named():
    window = staged_window(east={(5, 2): "bomb", (6, 2): "giant"})
    window.local.play("play bolt 5,2")

    def look():
        health = {it.unit.card.id: it.unit.health for it in window.local.animator.scene.figures.values()}
        return health.get("bomb", 0), window.local.animator.card, health["giant"]

    bomb = 1, "bomb"
    assert watch(window, look) == [(1, None, 4), (0, None, 4), (0, bomb, 4), (0, bomb, 2), (0, None, 2)]
    assert status.prompt(window).text == "East’s Bomb used its ability."


def test_a_minion_that_is_gone_by_the_end_of_the_action_is_still_seen():
    window = staged_window(hand=["mayfly"])
    window.local.play("play mayfly 0,2")
    assert watch(window, lambda: len(window.local.animator.scene.figures)) == [2, 3, 2]


@pytest.mark.parametrize(
    ("actions", "sound"),
    [
        (["play freeze 5,2"], "stun"),
        (["play hush 5,2"], "dispel"),
        (["play hex 5,2"], "transform"),
        (["play banish 5,2"], "vanish"),
        (["play blight 5,2"], "rot"),
        (["play bolt 5,2"], "block"),
        (["play blink 5,2", "target 2,2"], "teleport"),
        (["play sword 0,2"], "relic"),
        (["play bargain 0,2"], "mana"),
    ],
)
def test_each_effect_has_its_sound(actions, sound):
    window = staged_window(hand=[actions[0].split()[1]], east={(5, 2): "guard"})
    for action in actions:
        window.local.play(action)
    window.finish_animations()
    assert sound in window.sounds_played
    assert all(map(is_sound, window.sounds_played))


def test_a_relic_loses_its_charge_when_the_hit_lands_and_then_breaks():
    window = staged_window([(4, 2), (5, 2)], relics=[{"card": "sword", "charges": 1}])
    window.local.play("attack 4,2 5,2")
    assert watch(window, lambda: [it.charges for it in window.local.animator.scene.relics[0]]) == [
        [1],
        [0],
        [],
    ]
    assert "relic-break" in window.sounds_played


def test_a_very_long_chain_takes_seconds_and_is_not_a_wall_of_sound():
    window = staged_window(health=(99, 99), east={(x, y): "thorn" for x in (4, 5, 6) for y in (1, 3)})
    window.local.play("play bolt 4,1")
    began = window.now
    watch(window, lambda: None)
    assert len(window.local.match.steps[-1].events) > 500
    assert 5 < window.now - began < 15
    assert len(window.sounds_played) < 100
