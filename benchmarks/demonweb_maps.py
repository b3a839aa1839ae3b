"""How quickly maps are made, and how `best` compares with `greedy`. It takes a pack's path."""

import sys
import time
from statistics import mean, median

from tilehall.games.demonweb.mapmaker import MapResult, load_pack, make_map
from tilehall.games.demonweb.maps.making import Rotation
from tilehall.games.demonweb.packs.models import Pack

SEEDS = 1000


def row(pack: Pack, layout: str, rotation: Rotation) -> str:
    times: list[float] = []
    results: list[MapResult] = []
    for seed in range(SEEDS):
        start = time.perf_counter()
        results.append(make_map(pack, layout=layout, rotation=rotation, seed=seed))
        times.append(1000 * (time.perf_counter() - start))
    cells = [
        f"`{layout}`",
        len(pack.layouts[layout].slots),
        rotation,
        f"{median(times):.1f}",
        f"{max(times):.0f}",
        f"{mean(result.map.links for result in results):.1f}",
        f"{mean(bool(result.map.cut_off) for result in results):.1%}",
        f"{mean(result.made.draws > 1 for result in results):.1%}",
        sum(result.made.proven is False for result in results),
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    pack = load_pack(sys.argv[1] if len(sys.argv) > 1 else None)
    print(f"{pack.name}, seeds 0 to {SEEDS - 1}")
    print(
        "| Layout | Tiles | Rotation | Median ms | Worst ms | Links | Disconnected | Drawn again | Unproven |"
    )
    print("|---" * 9 + "|")
    for layout in pack.layouts:
        print(row(pack, layout, "best"), row(pack, layout, "greedy"), sep="\n", flush=True)


if __name__ == "__main__":
    main()
