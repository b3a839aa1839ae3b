import json

import pytest

import tilehall
from tests.support.skirmish_positions import (
    BOARD,
    ability,
    does,
    minion,
    play,
    position,
    relic,
    ring,
    spell,
    within_two,
)
from tilehall.games.skirmish.presentation.guides import TARGET_KEY, guides_for
from tilehall.games.skirmish.presentation.guides_json import CELL_LETTERS, STYLE_LETTERS, write_guides
from tilehall.games.skirmish.presentation.overlays import ATTACK_REGION, Overlay, layers_of
from tilehall.games.skirmish.presentation.prompts import POWER_NOT_READY, for_turn
from tilehall.tiles import merged

WHITE, PALE, YELLOW, GREEN, RED, DARK_RED = 0xFFFFFF, 0xF0F0F0, 0xFFD900, 0x27E956, 0xD22846, 0x82192D


def guides(duel, seat=0):
    return guides_for(duel, seat, duel.legal_actions() if seat == duel.to_move else [])


def selected(duel, at):
    return guides(duel).choices[f"unit:{duel.units[at].id}"]


def drawn(shown):
    """Each layer's art, cells, tint, opacity and z, with "pulses" after them if it does."""
    found = []
    for layer in sorted(layers_of(shown), key=lambda layer: layer.look.z):
        pieces = layer.shape.pieces()
        [art] = {" ".join(piece.frame.split("_")[1 : 3 if piece.corner else 2]) for piece in pieces}
        cells = {(piece.cell[0] + layer.at[0], piece.cell[1] + layer.at[1]) for piece in pieces}
        found.append((art, cells, *layer.look, *["pulses"] * layer.pulses))
    return found


def attack_cells(stops):
    return set().union(*(ring(*stop) for stop in stops)) & BOARD


def test_the_prompts_name_only_what_can_be_done():
    duel = position({(4, 2): "general"}, {(5, 2): "general"}, hand=["scout"])
    assert guides(duel)[-2:] == ("Pick a unit or a card.", "You can still attack and play a card.")
    assert selected(duel, (4, 2)).prompt == "Move to a white cell, or attack a marked enemy."
    assert guides(duel).choices["card:scout"].prompt == "Choose where to summon Scout."
    play(duel, "attack 4,2 5,2")
    assert guides(duel)[-2:] == ("Pick a card.", "You can still play a card.")
    play(duel, "play scout 3,2")
    assert guides(duel)[-2:] == ("Nothing more can act: end your turn.", "")
    assert guides(duel, 1)[-2:] == ("", "")
    assert for_turn(["replace scout", "end"]) == "Nothing more can act: replace a card, or end your turn."


@pytest.fixture
def duel():
    """A soldier with a friend to its west, one enemy beside it, and another that it could walk to."""
    return position({(4, 2): "soldier", (3, 2): "scout"}, {(5, 2): "soldier", (1, 3): "dummy"})


MOVE = within_two(4, 2) - {(3, 2), (5, 2), (6, 2)} | {(4, 2)}
ATTACK = ("merged large", attack_cells(MOVE) - MOVE - {(3, 2)}, YELLOW, 200, 4)
MARKS = [("large", {(5, 2)}, YELLOW, 200, 5), ("box", {(4, 2)}, WHITE, 200, 7, "pulses")]


@pytest.mark.parametrize(("seat", "opacity"), [(0, 200), (1, 75), (None, 75)])
def test_the_hover_tile_is_faint_unless_it_is_ones_turn(duel, seat, opacity):
    pointer = [Overlay(guides(duel, seat).pointer, ((6, 1),))]
    assert drawn(pointer) == [("hover", {(6, 1)}, WHITE, opacity, 9)]
    assert layers_of(pointer)[0].jumps


def test_hovering_ones_own_unit_shows_only_its_move_region_dimmed(duel):
    assert drawn(guides(duel).previews[4, 2]) == [("merged large", MOVE, PALE, 127, 2)]


def test_hovering_an_enemy_shows_all_that_it_could_hit_and_its_own_cell(duel):
    assert drawn(guides(duel, 1).previews[4, 2]) == [
        ("merged large", attack_cells(MOVE) | {(4, 2)}, RED, 127, 4)
    ]


@pytest.mark.parametrize(
    ("name", "west", "cells"),
    [
        ("archer", {}, BOARD),
        ("hawk", {}, BOARD),
        ("dummy", {}, set()),
        ("archer", {(5, 3): "guard"}, {(5, 3)}),
    ],
)
def test_an_enemys_threat_follows_its_traits(name, west, cells):
    [(_, threatened, *_)] = drawn(guides(position(west, {(6, 3): name})).previews[6, 3])
    assert threatened == cells | {(6, 3)}


def test_an_enemy_that_has_just_acted_or_arrived_still_threatens_the_next_turn():
    duel = position({(4, 2): "soldier"}, hand=["scout"])
    play(duel, "move 4,2 4,3", "play scout 1,1")
    for at in [(4, 3), (1, 1)]:
        assert drawn(guides(duel, 1).previews[at])[0][1] >= within_two(*at) & BOARD


def test_a_selected_unit_has_its_regions_its_targets_and_a_pulsing_box(duel):
    choice = selected(duel, (4, 2))
    assert drawn(choice.resting) == [("merged large", MOVE, PALE, 200, 2), ATTACK, *MARKS]
    assert choice.origin == (4, 2)
    assert drawn(choice.overlays((8, 4))[-1:]) == [("hover", {(8, 4)}, WHITE, 200, 9)]


def test_the_attack_region_is_not_swallowed_meets_the_move_region_in_seams_and_has_a_switch():
    move, attack, _ = layers_of(selected(position({(4, 2): "soldier"}), (4, 2)).resting)
    stops = within_two(4, 2) | {(4, 2)}
    assert (move.shape, attack.shape) == (
        merged(stops, attack_cells(stops)),
        merged(attack_cells(stops) - stops, stops),
    )
    assert any(piece.frame.endswith("seam") for piece in attack.shape.pieces())
    assert attack.name == ATTACK_REGION != move.name


def test_a_unit_with_nowhere_to_go_has_no_move_region():
    duel = position({(4, 2): "soldier"}, {(5, 2): "guard", (3, 2): "scout"})
    assert drawn(selected(duel, (4, 2)).resting) == [("merged large", {(5, 2)}, YELLOW, 200, 4), *MARKS]
    assert guides(duel).previews[4, 2] == []


def test_a_unit_that_has_moved_has_only_its_box_and_targets_and_no_stale_region():
    duel = position({(2, 2): "soldier"}, {(5, 2): "dummy"})
    guides(duel)
    play(duel, "move 2,2 4,2")
    assert drawn(selected(duel, (4, 2)).resting) == MARKS
    assert guides(duel).previews[4, 2] == []
    assert (2, 2) not in guides(duel).previews


def test_a_reachable_tile_glows_with_a_path_to_it_and_dims_the_move_region(duel):
    choice = selected(duel, (4, 2))
    assert drawn(choice.overlays((5, 3))) == [
        ("merged large", MOVE, PALE, 127, 2),
        ATTACK,
        *MARKS,
        ("glow", {(5, 3)}, WHITE, 50, 7),
        ("path", {(4, 2), (4, 3), (5, 3)}, PALE, 150, 8),
    ]
    assert choice.over[5, 3].action == "move 4,2 5,3"


def test_a_target_has_a_yellow_hover_tile_an_arc_and_a_forecast(duel):
    choice = selected(duel, (4, 2))
    guide = choice.over[5, 2]
    assert drawn(choice.overlays((5, 2))) == [*drawn(choice.resting), ("hover", {(5, 2)}, YELLOW, 200, 9)]
    assert (guide.action, guide.is_move) == ("attack 4,2 5,2", False)
    assert [(it.at, it.label) for it in guide.forecasts] == [((4, 2), "3→1"), ((5, 2), "3→1")]


@pytest.mark.parametrize(
    ("name", "east", "hint"),
    [
        ("soldier", {(7, 2): "scout"}, "Move into reach first"),
        ("soldier", {(8, 2): "scout"}, "out of reach"),
        ("soldier", {(5, 2): "scout", (3, 2): "guard"}, "is provoked"),
        ("dummy", {(5, 2): "scout"}, "has no attack"),
    ],
)
def test_an_enemy_that_cannot_be_hit_says_why(name, east, hint):
    choice, enemy = selected(position({(4, 2): name}, east), (4, 2)), next(iter(east))
    assert enemy not in choice.over
    assert hint in choice.hints[enemy]


def test_only_ones_own_units_that_can_act_and_cards_that_can_be_played_are_selectable():
    duel = position({(4, 2): "soldier"}, {(8, 4): "scout"}, hand=["giant", "mend", "scout", "dummy"], mana=3)
    play(duel, "move 4,2 4,3", "play scout 1,1")
    found = guides(duel)
    assert set(found.choices) == {"unit:0", "card:dummy"}
    assert found.refusals == {
        "unit:2": "Soldier has moved, and has no enemy in reach.",
        "unit:4": "Scout has attacked or has just been summoned, and waits for your next turn.",
        "card:giant": "Giant needs 6 mana.",
        "card:mend": "Mend has nowhere to go: it needs a friend that is hurt.",
        "card:zap": POWER_NOT_READY,
    }
    assert guides(duel, 1).choices == guides(duel, None).choices == {}


@pytest.mark.parametrize(
    ("card", "region", "icon", "at", "hover"),
    [
        ("scout", (ring(0, 0) & BOARD, YELLOW, 200, 6), "summon", (1, 1), ("hover", {(1, 1)})),
        ("bolt", ({(8, 0)}, YELLOW, 200, 6), "spell", (8, 0), ("merged hover", {(8, 0)})),
        ("mend", ({(0, 0)}, GREEN, 200, 3), "spell", (0, 0), ("merged hover", {(0, 0)})),
        (
            "blast",
            (ring(8, 0) & BOARD | {(8, 0)}, YELLOW, 200, 6),
            "spell",
            (7, 1),
            ("merged hover", ring(7, 1) | {(7, 1)}),
        ),
    ],
)
def test_a_card_shows_its_legal_cells_and_a_marker_that_pulses_only_over_them(card, region, icon, at, hover):
    choice = guides(position(hand=[card], health={(0, 0): 9})).choices[f"card:{card}"]
    assert (choice.origin, drawn(choice.resting)) == (None, [("merged large", *region)])
    assert drawn(choice.overlays((4, 4))[-1:]) == [(icon, {(4, 4)}, WHITE, 127, 7)]
    assert drawn(choice.overlays(at)) == [
        ("merged large", *region),
        (icon, {at}, WHITE, 200, 7, "pulses"),
        (*hover, YELLOW, 200, 9),
    ]


@pytest.mark.parametrize(
    ("action", "arts", "arc"),
    [
        ("move 4,2 4,4", ["box", "glow", "path"], None),
        ("attack 4,2 5,2", ["large", "box", "hover"], ((4, 2), (5, 2))),
        ("play scout 1,1", ["summon", "hover"], (None, (1, 1))),
        ("play blast 5,3", ["spell", "merged hover"], (None, (5, 3))),
    ],
)
def test_the_other_players_action_has_the_same_markers_in_red_and_no_regions(action, arts, arc):
    duel = position({(4, 2): "soldier"}, {(5, 2): "soldier"}, hand=["scout", "blast"])
    play(duel, action)
    acting = guides(duel, 1).acting
    assert ([art for art, *_ in drawn(acting.overlays)], acting.arc) == (arts, arc)
    assert {RED} <= {layer.look.tint for layer in layers_of(acting.overlays)} <= {RED, DARK_RED}
    assert (guides(duel, 0).acting, guides(duel, None).acting) == (None, acting)
    play(duel, "end")
    assert guides(duel, 1).acting is None


def test_written_guides_name_cells_and_styles_by_letters(duel):
    written = json.loads(json.dumps(write_guides(guides(duel))))
    attacks, moves = written["choices"]["unit:2"]["plays"]
    target = CELL_LETTERS[5, 2]
    assert (attacks["start"], attacks["cells"]) == ("attack 4,2", target)
    assert attacks["overlays"] == [STYLE_LETTERS["aim"] + target]
    assert [written["texts"][written["forecasts"][number][2]] for number in attacks["forecasts"][0]] == [
        "3→1",
        "3→1",
    ]
    assert set(moves["cells"]) == {CELL_LETTERS[cell] for cell in MOVE - {(4, 2)}}


def test_a_card_that_needs_no_cell_is_played_by_a_click_on_any():
    found = guides(position(hand=["axe"], cards=[relic("axe", attack=2)]))
    choice = found.choices["card:axe"]
    assert (set(choice.over), {guide.action for guide in choice.over.values()}) == (BOARD, {"play axe 0,0"})
    [plays] = write_guides(found)["choices"]["card:axe"]["plays"]
    assert (plays["at"], len(plays["cells"]), len(plays["forecasts"])) == (CELL_LETTERS[0, 0], 45, 1)


def test_a_card_that_waits_for_a_target_is_the_only_choice():
    sniper = minion("sniper", abilities=[ability("played", does("damage", side="enemy", kind="minion"))])
    duel = position(east={(5, 2): "giant"}, hand=["sniper"], cards=[sniper])
    play(duel, "play sniper 1,1")
    [(key, choice)] = guides(duel).choices.items()
    assert (key, choice.origin, choice.prompt) == (TARGET_KEY, (1, 1), "Choose an enemy minion for Sniper.")
    assert [(at, guide.action, guide.forecasts[0].label) for at, guide in choice.over.items()] == [
        ((5, 2), "target 5,2", "7→6")
    ]


def test_marks_notes_and_costs_say_what_the_cards_do_not():
    gift = does("give", attack=1, sneak=2, thisTurn=True, abilities=[ability("dies", does("draw"))])
    cards = [spell("gift", gift, does("stun")), minion("clerk", minionDiscount=1)]
    duel = position({(1, 1): "guard", (2, 2): "clerk"}, hand=["gift", "giant", "bolt"], cards=cards)
    play(duel, "play gift 1,1")
    found = guides(duel)
    assert found.marks == {2: ["stunned", "provoke", "sneak 2", "dies", "boosted"], 3: ["minionDiscount 1"]}
    assert found.notes == {2: "When it dies: draw a card. For this turn only: +1 attack, Sneak 2."}
    assert (found.costs, guides(duel, 1).costs) == ({"giant": 5}, {})


def test_an_idle_board_is_its_floor():
    floor = tilehall.new("skirmish", seed=1).display()["floor"]
    [layer], [shape] = floor["layers"], floor["shapes"]
    assert (layer["tint"], layer["opacity"], layer["z"], len(shape)) == (0, 20, 1, 6 * 45)


def test_a_finished_game_has_nothing_to_select():
    duel = position({(7, 0): "giant"}, health={(8, 0): 1})
    play(duel, "attack 7,0 8,0")
    for seat in (0, 1, None):
        written = write_guides(guides_for(duel, seat, duel.legal_actions()))
        assert (written["choices"], written["refusals"], written["prompt"]) == ({}, {}, "")


def test_an_aim_that_covers_the_arriving_minion_is_not_forecast_as_one_that_misses_it():
    bomber = minion("bomber", 1, 2, abilities=[ability("played", does("damage", to="area", amount=2))])
    duel = position({(2, 2): "general"}, {(4, 2): "giant"}, hand=["bomber"], cards=[bomber])
    play(duel, "play bomber 3,2")
    over = guides(duel).choices[TARGET_KEY].over
    assert [[it.label for it in over[at].forecasts] for at in [(4, 1), (5, 2)]] == [
        ["7→5", "Falls"],
        ["7→5", "1/2"],
    ]
