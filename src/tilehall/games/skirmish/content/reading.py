"""Reads a pack's file, checks it, and adds it to the shipped pack."""

import textwrap
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tilehall.content.documents import parse_document
from tilehall.content.reading import FileFormat
from tilehall.content.report import Finding, NamedPart
from tilehall.games.skirmish.content.checks.packs import check_pack
from tilehall.games.skirmish.content.pack import FORMAT, MAX_BYTES, Pack

_SHIPPED = Path(__file__).with_name("shipped")
_CARD_FILES = "wardens", "embers", "veil", "foundry", "barrow", "frost", "neutral"

PACK_FILE = FileFormat(
    Pack,
    noun="pack",
    contents="factions, cards or decks",
    version=FORMAT,
    max_bytes=MAX_BYTES,
    text_keys={"name", "about", "tribe"},
    named_parts=[NamedPart(kind, (f"{kind}s", int), "id") for kind in ("faction", "card", "deck")],
    other_files=dict.fromkeys([("tiles",), ("halfDecks",)], "this is a pack for Demonweb, not for Skirmish"),
)


class CheckedPack(NamedTuple):
    """A pack that has no faults, added to the shipped one, and its warnings."""

    pack: Pack
    warnings: list[Finding]


def shipped_text() -> str:
    """The shipped pack, as one YAML file."""

    def part(name: str) -> str:
        return (_SHIPPED / f"{name}.yaml").read_text("utf-8")

    cards = "\n".join(textwrap.indent(part(name), "  ") for name in _CARD_FILES)
    heading = f"format: {FORMAT}\nname: The Moonlit Arena\n"
    return "\n".join([heading, part("factions"), f"cards:\n{cards}", part("decks"), part("art")])


@cache
def shipped_pack() -> Pack:
    return Pack.model_validate(parse_document(shipped_text().encode()))


@lru_cache(maxsize=2)
def read_pack(file: bytes) -> CheckedPack:
    """Reads JSON or YAML. Raises BadContent, which lists all the faults at once."""
    own, report = PACK_FILE.read(file)
    whole = own.added_to(shipped_pack())
    check_pack(own, whole, report)
    report.raise_faults()
    return CheckedPack(whole, report.warnings)
