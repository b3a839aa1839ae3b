"""How quickly maps are made, and how `best` compares with `greedy`. It takes a pack's path."""

import sys
import time
from statistics import mean, median

from tilehall.games.demonweb.content.maps.making import Rotation
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.mapmaker import load_pack, make_map

SEEDS = 1000


def row(pack: Pack, layout: str, rotation: Rotation) -> str:
    # Only numbers are kept. With all the maps in memory, the worst time would be the garbage collector's.
    rows = []
    for seed in range(SEEDS):
        start = time.process_time()
        made, proven, draws = make_map(pack, layout=layout, rotation=rotation, seed=seed).made
        ms = 1000 * (time.process_time() - start)
        rows.append((ms, made.links, bool(made.cut_off), draws > 1, proven is False))
    times, links, disconnected, redrawn, unproven = zip(*rows, strict=True)
    cells = [
        f"`{layout}`",
        len(pack.layouts[layout].slots),
        rotation,
        f"{median(times):.1f}",
        f"{max(times):.0f}",
        f"{mean(links):.1f}",
        f"{mean(disconnected):.1%}",
        f"{mean(redrawn):.1%}",
        sum(unproven),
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
