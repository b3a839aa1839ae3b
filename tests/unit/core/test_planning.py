"""The planner's limit, on a game whose turn need never end."""

import pytest

from tilehall.core.planning import MOST_WORK, Effort, Outlook, Planner
from tilehall.core.rng import Rng

ACTIONS = "1", "2", "3"


class Sum:
    """Each action adds to a total. It has only the parts of a state that a planner uses."""

    to_move = 0

    def __init__(self, total, views):
        self.total, self.views = total, views

    def apply(self, action):
        self.total += int(action)
        return []

    def view(self, seat):
        self.views.append(self.total)
        return {"total": self.total}


class Adding(Outlook):
    """It has only the methods that an outlook must have."""

    stages = 1
    states_made = 0

    def moves(self, state, stage):
        return [(action,) for action in ACTIONS * 100]

    def after(self, state, move):
        self.states_made += 1
        return Sum(state.total + int(move[0]), state.views)

    def is_done(self, state):
        return False

    def worth(self, state):
        return state.total

    def promise(self, state, stage):
        return 0


class Adder(Planner):
    def __init__(self, outlook, effort):
        super().__init__(None, Rng(1))
        self._outlook, self.effort, self.views = outlook, effort, []

    def imagine(self, view, rng):
        return Sum(view["total"], self.views)

    def outlook(self, state, seat):
        return self._outlook


def test_a_search_without_end_stops_and_gives_the_best_plan_so_far():
    bot = Adder(outlook := Adding(), Effort(4, 100))
    assert [bot.choose({"total": total}, ACTIONS) for total in (0, 3, 6)] == ["3", "3", "3"]
    assert outlook.states_made == MOST_WORK


def test_an_effort_of_more_steps_than_the_usual_limit_can_take_them():
    assert Effort(4, 2 * MOST_WORK).most_work > 4 * MOST_WORK


@pytest.mark.parametrize(("work", "states_made"), [(1, 6000), (20, 300), (10_000, 1)])
def test_a_larger_position_counts_for_more(work, states_made):
    outlook = Adding()
    outlook.work = lambda state: work
    action = Adder(outlook, Effort(4, 100, work=6000)).choose({"total": 0}, ACTIONS)
    assert action == ("1" if states_made == 1 else "3")
    assert outlook.states_made == states_made


@pytest.mark.parametrize(("work", "views"), [(1000, 63), (100, 10)])
def test_only_the_start_of_a_long_plan_is_replayed(work, views):
    outlook = Adding()
    outlook.moves = lambda state, stage: [("1",)]
    bot = Adder(outlook, Effort(1, 0, work=work))
    bot.choose({"total": 0}, ACTIONS)
    assert (outlook.states_made, len(bot.views), len(bot.notes)) == (work, views, views)
