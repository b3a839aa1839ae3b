"""Shows which cards, tiles and factions are worth having, from records that `tilehall arena` saved."""

import argparse
import json
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import tilehall
from scripts.balance import demonweb, skirmish

REPORTS = {"demonweb": demonweb.report, "skirmish": skirmish.report}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="of one game's records")
    paths = [
        path for folder in parser.parse_args(arguments).folders for path in sorted(folder.glob("*.json"))
    ]
    if not paths:
        parser.error("there are no records there")
    matches = (tilehall.load(json.loads(path.read_bytes())) for path in paths)
    first = next(matches)
    finished = (match for match in chain([first], matches) if match.is_over and not match.resigned)
    print(*REPORTS[first.game.name](finished), sep="\n")


if __name__ == "__main__":
    main()
