from tilehall.grid.square import around, paths_from


def test_neighbours_stop_at_the_boards_edge():
    assert around((0, 0), 9, 5) == [(0, 1), (1, 0), (1, 1)]
    assert len(around((4, 2), 9, 5)) == 8


def test_a_search_goes_round_what_it_cannot_pass_and_no_further_than_it_may():
    paths = paths_from((0, 0), 4, 3, 2, lambda cell: cell != (1, 0))
    assert paths[2, 0] == ((0, 0), (0, 1), (1, 1), (2, 1), (2, 0))
    assert (2, 0) not in paths_from((0, 0), 3, 3, 2, lambda cell: cell != (1, 0))
    assert paths_from((1, 1), 0, 3, 2) == {(1, 1): ((1, 1),)}
