"""The time that Demonweb's print-and-play set takes, its size, and how much ink it uses."""

import time
from statistics import mean

from benchmarks.large_pack import tenfold_pack
from tests.support.pdfs import ink_of, pages_of
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.printing.demonweb.contents import Choice, make_set, sheets_for
from tilehall.printing.demonweb.parts import PARTS
from tilehall.printing.pdf.sheets import PAPERS
from tilehall.printing.pdf.typeface import Typeface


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
