import hashlib
from collections import Counter

import pytest

from tilehall.core.rng import Rng


def test_the_output_is_the_documented_hash():
    rng = Rng(7)
    stream = hashlib.blake2b(b"7:0").digest() + hashlib.blake2b(b"7:1").digest()
    assert b"".join(rng.below(2**32).to_bytes(4, "little") for _ in range(32)) == stream


@pytest.mark.parametrize("drawn", [0, 5, 16, 31])
def test_a_copy_carries_on_from_the_same_place(drawn):
    rng = Rng(-3)
    for _ in range(drawn):
        rng.below(10)
    twin = rng.copy()
    assert [twin.below(1000) for _ in range(40)] == [rng.below(1000) for _ in range(40)]


def test_a_shuffle_gives_every_order_equally_often():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_limit_that_does_not_divide_the_word_is_still_fair():
    rng, limit = Rng(1), 3 * 2**30
    assert 900 < sum(rng.below(limit) < limit // 3 for _ in range(3000)) < 1100


@pytest.mark.parametrize("span", [2**32, 3 * 2**30])
@pytest.mark.parametrize("count", [0, 1, 2, 16, 17, 90])
def test_a_shuffle_draws_as_below_does(monkeypatch, span, count):
    # With the smaller span, a quarter of the words are refused as unfair.
    monkeypatch.setattr("tilehall.core.rng._SPAN", span)
    rng, twin, items, expected = Rng(5, 3), Rng(5, 3), list(range(count)), list(range(count))
    rng.shuffle(items)
    for last in range(count - 1, 0, -1):
        other = twin.below(last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert (items, rng.drawn) == (expected, twin.drawn)
