import weakref

from tilehall.content.derived import MOST_RESULTS, copier, per_model
from tilehall.content.models import ContentModel


class Pile(ContentModel):
    cards: list[str]


class Result:
    def __init__(self, *_):
        pass


def test_a_result_is_made_once_for_each_model_and_arguments():
    cached, pile, twin = per_model(Result), Pile(cards=["a"]), Pile(cards=["a"])
    assert cached(pile, 1) is cached(pile, 1)
    assert len({cached(pile, 1), cached(pile, 2), cached(twin, 1)}) == 3


def test_a_result_is_freed_with_its_model():
    cached, pile = per_model(Result), Pile(cards=[])
    result = weakref.ref(cached(pile))
    assert result() is not None
    del pile
    assert result() is None


def test_a_model_keeps_a_bounded_number_of_results():
    cached, pile = per_model(Result), Pile(cards=[])
    results = [weakref.ref(cached(pile, number)) for number in range(3 * MOST_RESULTS)]
    assert 0 < sum(result() is not None for result in results) <= MOST_RESULTS


def test_a_copy_shares_no_list_or_object():
    copy = copier({"rows": [[1], {"cell": [2]}], "empty": {}, "name": "a"})
    spoilt = copy()
    spoilt["rows"][0].append(9)
    spoilt["rows"][1]["cell"].clear()
    spoilt["empty"]["key"] = spoilt["name"] = None
    assert copy() == {"rows": [[1], {"cell": [2]}], "empty": {}, "name": "a"}
