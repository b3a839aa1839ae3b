from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.demonweb.maps import hexagon, hexes, laid, layout, pack_of, tile
from tilehall import BadInput
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps import link_bound, making
from tilehall.games.demonweb.content.maps.joining import join_hexes
from tilehall.games.demonweb.content.maps.pools import draw_hexes, pools_of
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


def random_tile(name, rng, orientation="pointy", most=6):
    """Its two locations are joined on about half the tiles."""
    ports = list(ORIENTATIONS[orientation].ports)
    rng.shuffle(ports)
    owned = " ".join(f"{port}:{'ab'[i % 2]}" for i, port in enumerate(ports[: 2 + rng.below(most - 1)]))
    return tile(name, owned, "a-b" * rng.below(2))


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
            laid(pack, *placed)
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


def test_best_gives_up_a_link_to_reach_both_halves_of_a_tile():
    pack = pack_of(tile("A", "NE:Keep E-mid:Keep SE:Keep"), tile("B", "NW:a W-mid:a SW:a N:b"))
    placed = ("A", 0, 0, 0), ("B", 1, 0)
    greedy, best = laid(pack, *placed, rotation="greedy"), laid(pack, *placed)
    assert (greedy.links, greedy.cut_off) == (3, [["B.b", "B.edge-n"]])
    assert (best.links, best.cut_off, best.hexes[1].rotation) == (2, [], 5)


def test_greedy_takes_the_lowest_of_the_best_rotations_and_looks_only_back():
    pack = pack_of(tile("A", "W-mid:Keep"), tile("B", "E-mid:Keep"), tile("C", "NE-mid:Keep SE-mid:Keep"))
    made = laid(pack, ("A", 0, 0), ("B", 1, 0), ("C", -1, 0), rotation="greedy")
    assert [at.rotation for at in made.hexes] == [0, 0, 1]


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


def test_tiles_that_cannot_be_connected_are_drawn_again():
    pack = pack_of(
        tile("A", "N:Keep"),
        tile("Corner", "N:Keep"),
        tile("Side", "E-mid:Keep"),
        pair=layout((0, 0, ["A"]), (1, 0, ["Corner", "Side"])),
        never=layout((0, 0, ["A"]), (1, 0, ["Side"])),
    )
    results = [make_map(pack, layout="pair", seed=seed) for seed in range(20)]
    assert {result.map.hexes[1].tile_id for result in results} == {"Corner"}
    assert max(result.made.draws for result in results) > 1
    with pytest.raises(BadInput, match=r"no connected map was found in 101 draws.*cut off.*Side\.Keep"):
        make_map(pack, layout="never")


def drawn(pack, name, **options):
    pools, rng = pools_of(pack, pack.layouts[name], **options), Rng(1)
    return [[at.tile_id for at in draw_hexes(pack.layouts[name], pools, rng)] for _ in range(1200)]


def test_a_slot_never_takes_a_tile_that_later_slots_need():
    slots = (0, 0, "abcde"), (1, 0, "abc"), (2, 0, "ab"), (3, 0, "a")
    pack = pack_of(*(tile(name, "N:Keep") for name in "abcde"), tight=layout(*slots))
    counts = Counter("".join(names) for names in drawn(pack, "tight"))
    assert counts.keys() == {"dcba", "ecba"}
    assert 540 < counts["dcba"] < 660


def test_every_tile_of_a_pool_is_as_likely_in_every_slot():
    pack = pack_of(
        *(tile(name, "N:Keep") for name in "abcd"), row=layout(*((q, 0, "abcdd") for q in range(3)))
    )
    draws = drawn(pack, "row")
    counts = Counter(pair for names in draws for pair in enumerate(names))
    assert all(len(set(names)) == 3 for names in draws)
    assert len(counts) == 12
    assert 250 < min(counts.values()) <= max(counts.values()) < 350


@pytest.mark.parametrize("experimental", [False, True])
def test_experimental_tiles_stand_in_for_ring_tiles_only_when_asked(experimental):
    slots = load_pack().layouts["4-player"].slots
    draws = drawn(load_pack(), "4-player", experimental=experimental)
    stand_ins = {
        slot.category for names in draws for slot, name in zip(slots, names, strict=True) if name[0] == "X"
    }
    assert stand_ins == ({"C"} if experimental else set())


@pytest.mark.parametrize(
    ("placed", "cause"),
    [
        ([("A1", 0, 0), ("Z9", 1, 0)], r"hexes\[1\]: the pack has no tile 'Z9'"),
        ([("A1", 0, 0), ("A1", 1, 0)], "both the tile 'A1'"),
        ([("A1", 0, 0), ("B1", 0, 0)], r"both at \(0, 0\)"),
        ([("A1", 0, 0, 6)], r"hexes\[0\].rotation"),
        ([("A1", 0, 0), ("B1", 5, 0)], r"cut off from the rest: B1\."),
        ([], "at least 1"),
    ],
)
def test_hexes_that_cannot_be_laid_name_the_cause(placed, cause):
    with pytest.raises(BadInput, match=cause):
        laid(load_pack(), *placed)
