"""Compares the search for rotations with trying every one."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.demonweb.maps import hexagon, hexes, lay_tiles, layout, pack_of
from tests.support.demonweb.random_tiles import random_tile
from tilehall import BadInput
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps import link_bound, making
from tilehall.games.demonweb.content.maps.joining import join_hexes
from tilehall.games.demonweb.content.maps.rotation_search import Budget
from tilehall.games.demonweb.content.maps.saved_maps import read_hexes
from tilehall.games.demonweb.mapmaker import load_pack, make_map
from tilehall.grid.axial import ORIENTATIONS

SHAPES = [
    [(0, 0)],
    [(0, 0), (1, 0)],
    [(0, 0), (2, 0), (1, 0)],
    [(0, 0), (1, 0), (0, 1)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(1, 0), (0, 1), (-1, 1), (0, 0), (1, -1)],
]


def brute_force(pack, placed):
    """The most links on a connected map, by building every one."""
    given_hexes = read_hexes(hexes(*placed))
    choices = [
        [at.model_copy(update={"rotation": turn}) for turn in range(6) if at.rotation in (None, turn)]
        for at in given_hexes
    ]
    maps = (join_hexes(pack, turned) for turned in product(*choices))
    return max((made.links for made in maps if not made.cut_off), default=None)


def assert_best_is_brute_force(pack, placed):
    most = brute_force(pack, placed)
    if most is None:
        with pytest.raises(
            BadInput, match=r"no rotation connects these tiles: these are cut off from the rest: \w"
        ):
            lay_tiles(pack, *placed)
        return
    result = make_map(pack, hexes=hexes(*placed))
    assert (result.map.links, result.map.cut_off, result.made.proven) == (most, [], True)
    for at, (_, _, _, *turn) in zip(result.map.hexes, placed, strict=True):
        assert [at.rotation] == turn or not turn


def place(names, shape, rng):
    # The slots past the fourth are given a rotation, which keeps brute force quick.
    return [
        (name, *at, *[rng.below(6)] * (i > 3)) for i, (name, at) in enumerate(zip(names, shape, strict=False))
    ]


@settings(max_examples=80)
@given(
    st.sampled_from(SHAPES),
    st.sampled_from(list(ORIENTATIONS)),
    st.integers(0, 10**6),
    st.sampled_from([2, 7]),
)
def test_best_equals_brute_force_on_random_tiles(shape, orientation, seed, widest):
    rng = Rng(seed)
    pack = pack_of(*(random_tile(f"T{i}", rng, orientation) for i in range(5)), orientation=orientation)
    with pytest.MonkeyPatch.context() as patch:
        # Narrow tables loosen the bound as a large layout does.
        patch.setattr(link_bound, "_WIDEST", widest)
        assert_best_is_brute_force(pack, place(pack.tiles_by_id, shape, rng))


@settings(max_examples=25)
@given(st.sampled_from(SHAPES), st.integers(0, 10**6))
def test_best_equals_brute_force_on_the_shipped_tiles(shape, seed):
    rng, names = Rng(seed), list(load_pack().tiles_by_id)
    rng.shuffle(names)
    assert_best_is_brute_force(load_pack(), place(names, shape, rng))


def test_a_layout_too_large_to_prove_gives_a_connected_map_and_says_so(monkeypatch):
    monkeypatch.setattr(making, "Budget", lambda: Budget(400_000))
    rng = Rng(3)
    tiles = [random_tile(f"T{i}", rng, most=9) for i in range(61)]
    slots = [(q, r, [f"T{i}"]) for i, (q, r) in enumerate(hexagon(4))]
    pack = pack_of(*tiles, vast=layout(*slots))
    result = make_map(pack, layout="vast")
    assert (result.map.cut_off, result.to_json()["optimal"]) == ([], False)
    assert "too large to solve exactly" in result.notes[0]
    assert result.map.links > make_map(pack, layout="vast", rotation="greedy").map.links
