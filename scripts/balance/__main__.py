"""Shows which of Demonweb's cards and tiles are worth having, from records that `tilehall arena` saved."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import tilehall
from scripts.balance import demonweb
from tilehall.cli.console import json_file, say
from tilehall.core.text import escape_unencodable_output, printable


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="of records")
    folders = parser.parse_args(arguments).folders
    paths = [path for folder in folders for path in sorted(folder.glob("*.json"))]
    if not paths:
        parser.error("there are no records there")
    if others := [
        str(run) for folder in folders for run in sorted(folder.glob("run-*")) if run not in folders
    ]:
        say(f"These later runs are left out unless you name them: {', '.join(others)}")
    escape_unencodable_output()
    try:
        matches = map(_load, paths)
        print(*demonweb.report(match for match in matches if match.is_over and not match.resigned), sep="\n")
    except tilehall.BadInput as error:
        parser.error(printable(str(error)))


def _load(path: Path) -> tilehall.Match:
    with json_file(str(path)) as record:
        match = tilehall.load(record)
        if match.game.name != "demonweb":
            raise tilehall.BadInput(f"it is a game of {match.game.title}, and this report is for Demonweb")
    return match


if __name__ == "__main__":
    main()
