"""Undirected graphs."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def adjacency_of(nodes: Iterable[Node], edges: Iterable[tuple[Node, Node]]) -> dict[Node, list[Node]]:
    """Each node's neighbours, once each and in the order of the edges."""
    around: dict[Node, dict[Node, None]] = {node: {} for node in nodes}
    for one, other in edges:
        around[one][other] = around[other][one] = None
    return {node: list(others) for node, others in around.items()}


def parts_of(adjacency: dict[Node, list[Node]]) -> list[list[Node]]:
    """Returns the graph's connected components, the largest first."""
    parts, seen = [], set()
    for start in adjacency:
        if start in seen:
            continue
        seen.add(start)
        part = [start]
        for node in part:
            unseen = [other for other in adjacency[node] if other not in seen]
            seen.update(unseen)
            part += unseen
        parts.append(part)
    return sorted(parts, key=len, reverse=True)
