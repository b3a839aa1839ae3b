"""The time that Demonweb's print-and-play set takes, its size, and how much ink it uses."""

import json
import time
from statistics import mean

from tests.support.pdfs import ink_of, pages_of
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.printing.demonweb.contents import Choice, make_set, sheets_for
from tilehall.printing.demonweb.parts import PARTS
from tilehall.printing.pdf.sheets import PAPERS
from tilehall.printing.pdf.typeface import Typeface


def tenfold_pack() -> bytes:
    """Ten times our tiles and market cards. A pack has at most 20 half-decks, so each is twice as large."""
    pack = shipped_pack().model_dump(mode="json", exclude_defaults=True)
    pack["tiles"] += [{**tile, "id": f"{tile['id']}-{copy}"} for copy in range(9) for tile in pack["tiles"]]
    pack["halfDecks"] = [
        {
            "id": f"{deck['id']}-{copy}",
            "cards": [
                {**card, "name": f"{card['name']} {copy}{twin}"} for twin in "ab" for card in deck["cards"]
            ],
        }
        for copy in range(5)
        for deck in pack["halfDecks"]
    ]
    return json.dumps(pack).encode()


def main() -> None:
    for name, pack in ("ours", shipped_pack()), ("ten times ours", read_pack(tenfold_pack()).pack):
        began = time.process_time()
        document = make_set(pack, Choice())
        spent = time.process_time() - began
        print(
            f"{name}: {document.pages} pages, {len(document.pdf) / 1e6:.1f} MB, {spent:.1f} processor seconds"
        )
    for paper in PAPERS:
        choice = Choice(paper, PARTS)
        sheets, pages = (
            sheets_for(shipped_pack(), choice, Typeface()),
            pages_of(make_set(shipped_pack(), choice).pdf),
        )
        inks: dict[str, list[float]] = {}
        for sheet, page in zip(sheets, pages, strict=True):
            inks.setdefault(sheet.title, []).append(ink_of(page))
        for title, shares in inks.items():
            print(f"{paper}, {title}: {len(shares)} pages, {mean(shares):.1%} ink")


if __name__ == "__main__":
    main()
