"""Static maps without positions, and measures of how well one is laid out."""

import random
from itertools import combinations, pairwise

from tilehall.games.demonweb.content.map_models import StaticMap
from tilehall.games.demonweb.content.reading import shipped_pack
from tilehall.games.demonweb.presentation.drawing.banners import banner_of
from tilehall.games.demonweb.presentation.drawing.plans import static_position


def ours(keep=lambda _number, _location: False):
    """Our static map as data, with only the positions that `keep` wants."""
    data = shipped_pack().static_map.model_dump(exclude_unset=True)
    locations = [at for section in (data["centre"], *data["wings"]) for at in section["locations"]]
    for number, location in enumerate(locations):
        if not keep(number, location):
            del location["position"]
    return data


def graph(sizes, pairs, site_every=3):
    """Locations are numbered through the first wing, the centre and the second wing, which have `sizes`."""
    site = {"points": 2, "size": 3, "start": True}
    numbers = iter(range(sum(sizes)))
    west, centre, east = (
        {
            "id": name,
            "locations": [
                {"short": f"n{n}", **({} if n % site_every else {**site, "name": f"Cavern {n}"})}
                for n in [next(numbers) for _ in range(size)]
            ],
        }
        for name, size in zip(("west", "centre", "east"), sizes, strict=True)
    )
    return {"centre": centre, "wings": [west, east], "paths": [[f"n{a}", f"n{b}"] for a, b in pairs]}


def grid(columns, rows):
    count = columns * rows
    return [(n, n + 1) for n in range(count) if (n + 1) % rows] + [(n, n + rows) for n in range(count - rows)]


def _tangle(count, paths):
    return random.Random(1).sample(list(combinations(range(count), 2)), paths)


AWKWARD = {
    "three": graph((1, 1, 1), [(0, 1), (1, 2)], 1),
    "no paths": graph((4, 9, 4), []),
    "chain": graph((10, 20, 10), pairwise(range(40))),
    "star": graph((5, 20, 5), [(12, n) for n in range(30) if n != 12]),
    "tree": graph(
        (8, 31, 8),
        [*((8 + n, 8 + (n - 1) // 2) for n in range(1, 31)), *pairwise(range(9)), *pairwise(range(38, 47))],
    ),
    "complete": graph((2, 8, 2), combinations(range(12), 2)),
    "lopsided": graph((60, 5, 1), [*grid(13, 5), (64, 65)]),
}
LARGEST = {
    "grid": graph((100, 100, 100), grid(30, 10)),
    "tangle": graph((100, 100, 100), _tangle(300, 600), 1),
}


def points_of(static: StaticMap):
    return {at.short: static_position(at) for section in static.sections for at in section.locations}


def crossings(static):
    points = points_of(static)

    def parts(a, b, c, d):
        return ((c - a) * (b - a).conjugate()).imag * ((d - a) * (b - a).conjugate()).imag < 0

    lines = [[points[short] for short in ends] for ends in static.paths]
    return sum(
        len({*one, *other}) == 4 and parts(*one, *other) and parts(*other, *one)
        for one, other in combinations(lines, 2)
    )


def overlaps(static, scale=1):
    """The pairs of locations whose banners would overlap at that scale, if the drawing did not part them."""
    boxes = [
        (static_position(at), scale * banner_of(at).half) for part in static.sections for at in part.locations
    ]
    return sum(
        abs((a - b).real) < (one + other).real and abs((a - b).imag) < (one + other).imag
        for (a, one), (b, other) in combinations(boxes, 2)
    )
