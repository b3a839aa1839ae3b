"""Keeps what is worked out from a pack's models, so that each new match need not work it out again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import finalize

from tilehall.content.models import ContentModel

M = TypeVar("M", bound=ContentModel)
V = TypeVar("V")
Data = TypeVar("Data", dict[str, Any], list[Any])
Arguments = TypeVarTuple("Arguments")

MOST_RESULTS = 64


def per_model(work: Callable[[M, *Arguments], V]) -> Callable[[M, *Arguments], V]:
    """Caches a function of a model and some hashable arguments, for as long as that model is in memory.

    Callers share each result, so they must not change it. A result that refers to its model is never freed.
    """
    # The key is the model's identity, because a model that holds lists has no hash.
    by_model: dict[int, dict[Hashable, V]] = {}

    def cached(model: M, *arguments: *Arguments) -> V:
        try:
            return by_model[id(model)][arguments]
        except KeyError:
            pass
        if (results := by_model.get(id(model))) is None:
            results = by_model[id(model)] = {}
            finalize(model, by_model.pop, id(model), None)
        if len(results) >= MOST_RESULTS:
            results.clear()
        result = results[arguments] = work(model, *arguments)
        return result

    return cached


def copier(data: Data) -> Callable[[], Data]:
    """A function that returns a new deep copy of this JSON data.

    It finds the nested lists and objects once, which makes it many times quicker than `deepcopy`.
    """
    entries = data.items() if isinstance(data, dict) else enumerate(data)
    nested: list[tuple[Any, Callable[[], Any]]] = [
        (key, copier(cast(Any, value))) for key, value in entries if isinstance(value, dict | list)
    ]

    def copy() -> Data:
        copied = data.copy()
        for key, copy_value in nested:
            copied[key] = copy_value()
        return copied

    return copy if nested else data.copy
