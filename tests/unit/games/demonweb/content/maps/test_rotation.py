from collections import Counter

import pytest

from tests.support.demonweb.maps import lay_tiles, layout, pack_of, tile
from tilehall import BadInput
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps.pools import draw_hexes, pools_of
from tilehall.games.demonweb.content.maps.rotation_search import _Search
from tilehall.games.demonweb.mapmaker import load_pack, make_map


def test_best_gives_up_a_link_to_reach_both_halves_of_a_tile():
    pack = pack_of(tile("A", "NE:Keep E-mid:Keep SE:Keep"), tile("B", "NW:a W-mid:a SW:a N:b"))
    placed = ("A", 0, 0, 0), ("B", 1, 0)
    greedy, best = lay_tiles(pack, *placed, rotation="greedy"), lay_tiles(pack, *placed)
    assert (greedy.links, greedy.cut_off) == (3, [["B.b", "B.edge-n"]])
    assert (best.links, best.cut_off, best.hexes[1].rotation) == (2, [], 5)


def test_greedy_takes_the_lowest_of_the_best_rotations_and_looks_only_back():
    pack = pack_of(tile("A", "W-mid:Keep"), tile("B", "E-mid:Keep"), tile("C", "NE-mid:Keep SE-mid:Keep"))
    made = lay_tiles(pack, ("A", 0, 0), ("B", 1, 0), ("C", -1, 0), rotation="greedy")
    assert [at.rotation for at in made.hexes] == [0, 0, 1]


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
        lay_tiles(load_pack(), *placed)


def test_skipping_what_cannot_enter_the_beam_changes_no_map(monkeypatch):
    def made():
        results = [make_map(load_pack(), players=2 + seed % 3, seed=seed) for seed in range(30)]
        return [(result.map.hexes, result.made.proven) for result in results]

    quick, extend = made(), _Search._extend
    monkeypatch.setattr(
        _Search, "_extend", lambda self, partials, slot, _: extend(self, partials, slot, None)
    )
    assert made() == quick
