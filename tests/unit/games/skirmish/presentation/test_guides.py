import json

import pytest

import tilehall
from tests.support.skirmish_positions import BOARD, CARDS, play, position, ring, within_two
from tilehall.core.rng import Rng
from tilehall.games.skirmish.presentation.guides import ATTACK_REGION, guides_for
from tilehall.games.skirmish.presentation.guides_json import write_guides
from tilehall.games.skirmish.presentation.prompts import for_turn
from tilehall.tiles import merged, path

WHITE, PALE, YELLOW, GREEN, RED, DARK_RED = 0xFFFFFF, 0xF0F0F0, 0xFFD900, 0x27E956, 0xD22846, 0x82192D


def guides(duel, seat=0):
    return guides_for(duel, seat, duel.legal_actions() if seat == duel.to_move else [])


def selected(duel, at):
    return guides(duel).choices[f"unit:{duel.units[at].id}"]


def drawn(shown):
    """Each layer's art, cells, tint, opacity and z, with "pulses" after them if it does."""
    found = []
    for layer in sorted(shown, key=lambda layer: layer.look.z):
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
    return position({(4, 2): "soldier", (3, 2): "scout"}, {(5, 2): "soldier", (1, 3): "wall"})


MOVE = within_two(4, 2) - {(3, 2), (5, 2), (6, 2)} | {(4, 2)}
ATTACK = ("merged large", attack_cells(MOVE) - MOVE - {(3, 2)}, YELLOW, 200, 4)
MARKS = [("large", {(5, 2)}, YELLOW, 200, 5), ("box", {(4, 2)}, WHITE, 200, 7, "pulses")]


@pytest.mark.parametrize(("seat", "opacity"), [(0, 200), (1, 75), (None, 75)])
def test_the_hover_tile_is_faint_unless_it_is_ones_turn(duel, seat, opacity):
    pointer = guides(duel, seat).pointer
    assert drawn([pointer.moved((6, 1))]) == [("hover", {(6, 1)}, WHITE, opacity, 9)]
    assert pointer.jumps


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
        ("wall", {}, set()),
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
    assert drawn([choice.pointer.moved((8, 4))]) == [("hover", {(8, 4)}, WHITE, 200, 9)]


def test_the_attack_region_is_not_swallowed_meets_the_move_region_in_seams_and_has_a_switch():
    move, attack, _ = selected(position({(4, 2): "soldier"}), (4, 2)).resting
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
    duel = position({(2, 2): "soldier"}, {(5, 2): "wall"})
    guides(duel)
    play(duel, "move 2,2 4,2")
    assert drawn(selected(duel, (4, 2)).resting) == MARKS
    assert guides(duel).previews[4, 2] == []
    assert (2, 2) not in guides(duel).previews


def test_a_reachable_tile_glows_with_a_path_to_it_and_dims_the_move_region(duel):
    guide = selected(duel, (4, 2)).over[5, 3]
    assert drawn(guide.layers) == [
        ("merged large", MOVE, PALE, 127, 2),
        ATTACK,
        *MARKS,
        ("glow", {(5, 3)}, WHITE, 50, 7),
        ("path", {(4, 2), (4, 3), (5, 3)}, PALE, 150, 8),
    ]
    assert (guide.action, guide.arc) == ("move 4,2 5,3", False)


def test_a_target_has_a_yellow_hover_tile_an_arc_and_a_forecast(duel):
    choice = selected(duel, (4, 2))
    guide = choice.over[5, 2]
    assert drawn(guide.layers) == [*drawn(choice.resting), ("hover", {(5, 2)}, YELLOW, 200, 9)]
    assert (guide.action, guide.arc) == ("attack 4,2 5,2", True)
    assert guide.forecasts == [((4, 2), 2, 1), ((5, 2), 2, 1)]


@pytest.mark.parametrize(
    ("name", "east", "hint"),
    [
        ("soldier", {(7, 2): "scout"}, "Move next to it first"),
        ("soldier", {(8, 2): "scout"}, "out of reach"),
        ("soldier", {(5, 2): "scout", (3, 2): "guard"}, "is provoked"),
        ("wall", {(5, 2): "scout"}, "has no attack"),
    ],
)
def test_an_enemy_that_cannot_be_hit_says_why(name, east, hint):
    guide = selected(position({(4, 2): name}, east), (4, 2)).over[next(iter(east))]
    assert (guide.action, guide.arc) == (None, False)
    assert hint in guide.hint


def test_only_ones_own_units_that_can_act_and_cards_that_can_be_played_are_selectable():
    duel = position({(4, 2): "soldier"}, {(8, 4): "scout"}, hand=["giant", "mend", "scout", "wall"], mana=3)
    play(duel, "move 4,2 4,3", "play scout 1,1")
    found = guides(duel)
    assert set(found.choices) == {"unit:0", "card:wall"}
    assert found.refusals == {
        "unit:2": "Soldier has moved, and has no enemy in reach.",
        "unit:4": "Scout has attacked or has just been summoned, and waits for your next turn.",
        "card:giant": "Giant needs 6 mana.",
        "card:mend": "Mend has nowhere to go: no friend is hurt.",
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
    assert drawn([choice.pointer.moved((4, 4))]) == [(icon, {(4, 4)}, WHITE, 127, 7)]
    assert drawn(choice.over[at].layers) == [
        ("merged large", *region),
        (icon, {at}, WHITE, 200, 7, "pulses"),
        (*hover, YELLOW, 200, 9),
    ]
    assert choice.over[at].arc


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
    assert ([art for art, *_ in drawn(acting.layers)], acting.arc) == (arts, arc)
    assert {RED} <= {layer.look.tint for layer in acting.layers} <= {RED, DARK_RED}
    assert (guides(duel, 0).acting, guides(duel, None).acting) == (None, acting)
    play(duel, "end")
    assert guides(duel, 1).acting is None


def random_positions(seed):
    """Crowded ones with every kind of card, for both seats."""
    rng, names = Rng(seed), [card.id for card in CARDS]
    minions, cells = [card.id for card in CARDS if not card.spell], sorted(BOARD - {(0, 0), (8, 0)})
    rng.shuffle(cells)
    west, east = ({at: rng.choice(minions) for at in cells[start : start + 5]} for start in (0, 5))
    duel = position(west, east, hand=[rng.choice(names) for _ in range(6)])
    duel.sides[1].hand = sorted(["blast", "bolt", "mend", "oath"])
    for step in range(12):
        yield duel
        duel.apply("end" if step % 4 == 3 else rng.choice(duel.legal_actions()))


@pytest.mark.parametrize("seed", range(6))
def test_guides_offer_exactly_the_legal_actions_and_foretell_what_each_does(seed):
    for duel in random_positions(seed):
        choices = guides(duel, duel.to_move).choices.values()
        offers = [(at, guide) for choice in choices for at, guide in choice.over.items() if guide.action]
        legal = [action for action in duel.legal_actions() if action.startswith(("move", "attack", "play"))]
        assert sorted(guide.action for _, guide in offers) == sorted(legal)
        for (x, y), guide in offers:
            assert guide.action.endswith(f" {x},{y}")
            after = duel.copy()
            first, *_ = after.apply(guide.action)
            left = {unit.id: (unit.attack, unit.health) for unit in after.units.values()}
            changed = {
                (at, *now)
                for at, unit in duel.units.items()
                if (now := left.get(unit.id, (unit.attack, 0))) != (unit.attack, unit.health)
            }
            assert set(guide.forecasts) == changed
            if first.kind == "move":
                assert guide.layers[-1].shape == path(first.data["path"])


def test_written_guides_are_json_that_holds_the_same_layers(duel):
    found = guides(duel)
    written = json.loads(json.dumps(write_guides(found)))
    layer_set = written["layerSet"]
    for key, choice in found.choices.items():
        for (x, y), guide in choice.over.items():
            written_guide = written["choices"][key]["over"][f"{x},{y}"]
            assert (written_guide["action"], written_guide["arc"]) == (guide.action, guide.arc)
            assert [
                (
                    it["name"],
                    tuple(it["at"]),
                    (it["tint"], it["opacity"], it["z"]),
                    layer_set["shapes"][it["shape"]][1::6],
                )
                for it in (layer_set["layers"][number] for number in written_guide["layers"])
            ] == [(it.name, it.at, it.look, it.shape.rows[:, 1].tolist()) for it in guide.layers]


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
