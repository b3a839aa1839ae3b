from itertools import pairwise

import numpy as np

from tests.support.tiles import STEPS, TURNS, from_above, walk
from tilehall.tiles import path

WALKS = [*STEPS, *TURNS, *(first + second[1] for first in TURNS for second in TURNS if first[1] == second[0])]


def test_every_walk_is_one_unbroken_line_that_grows_stronger_from_the_unit(renderer):
    assert len(WALKS) == 4 + 12 + 36
    for headings in WALKS:
        cells = walk(headings)
        columns, rows = np.max(cells, axis=0) + 1
        alpha = renderer.picture(*from_above(path(cells), columns, rows))[..., 3]
        middles = [np.array([128 * (rows - y) - 64, 128 * x + 64]) for x, y in cells]
        line = np.concatenate(
            [np.linspace(a, b, 128, endpoint=False, dtype=int) for a, b in pairwise(middles)]
        )
        along = alpha[tuple(line.T)].astype(int)
        assert (along[0] > 0, along[-1]) == (True, 255), headings
        assert 0 <= np.diff(along).min() <= np.diff(along).max() <= 5, headings
        # Nothing else crosses from one cell to another.
        edges = np.concatenate([alpha[0::128], alpha[127::128], alpha[:, 0::128], alpha[:, 127::128]], None)
        assert np.count_nonzero(edges) == 2 * 12 * len(headings), headings
