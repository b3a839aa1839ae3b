"""The options of a new match, and the set-up that they lead to."""

from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, Field

from tilehall.content.given_files import given_file, naming_faults
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Files, Setup
from tilehall.core.quoting import quote, suggest
from tilehall.core.validation import COMMAS
from tilehall.games.skirmish.content import pack as packs
from tilehall.games.skirmish.content import position as positions
from tilehall.games.skirmish.content.decks import CHOOSE, find_deck, write_code
from tilehall.games.skirmish.content.match_content import content_of, stored_content
from tilehall.games.skirmish.content.pack import DeckList, Pack
from tilehall.games.skirmish.content.position import POSITION_FILE, Position
from tilehall.games.skirmish.content.reading import read_pack, shipped_pack
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.games.skirmish.rules.positions import check_position, faction_in

_Pair = Annotated[list[str], Field(min_length=2, max_length=2), COMMAS]


class Options(BaseModel, extra="forbid"):
    """Each pair has West's and then East's."""

    players: Annotated[int, Field(ge=2, le=2)] = 2
    factions: _Pair | None = None
    decks: _Pair | None = None
    """Each is a ready-made deck's id, a deck code, or `choose`."""
    pack: Any = None
    """A path, or the pack's own JSON."""
    pack_file: Base64Bytes | None = None
    position: Any = None
    """A path, or the position's own JSON."""

    def setup(self, files: Files) -> Setup:
        pack, position = self._read_pack(files), None
        if self.position is None:
            decks = self._find_decks(pack, Position())
        else:
            with naming_faults("position", self.position):
                position, report = POSITION_FILE.read(given_file(self.position, files, positions.MAX_BYTES))
                if report.has_placeholder(("sides",)):
                    report.raise_faults()
                decks = self._find_decks(pack, position)
                if None in decks:
                    raise BadInput(f"it needs both decks, so neither can be {CHOOSE!r}")
                check_position(position, pack, [deck.faction for deck in decks if deck], report)
                report.raise_faults()
        written = position.to_json() if position else None
        return _setup(pack, decks, stored_content(pack, decks, written, position.cards() if position else ()))

    def _read_pack(self, files: Files) -> Pack:
        if self.pack is None and self.pack_file is None:
            return shipped_pack()
        if self.pack is not None and self.pack_file is not None:
            raise BadInput("give only one of pack and pack_file")
        with naming_faults("pack", self.pack):
            file = given_file(self.pack, files, packs.MAX_BYTES) if self.pack_file is None else self.pack_file
            return read_pack(file).pack

    def _find_decks(self, pack: Pack, position: Position) -> list[DeckList | None]:
        if self.decks is None:
            factions = self.factions or [
                faction_in(position, pack, seat) or pack.factions[seat].id for seat in (0, 1)
            ]
            for name in factions:
                if name not in pack.factions_by_id:
                    raise BadInput(
                        f"factions: there is no faction {quote(name)}; {suggest(name, pack.factions_by_id)}"
                    )
            return [find_deck(pack, pack.starters[name].id) for name in factions]
        decks = []
        for side, text in zip(SIDES, self.decks, strict=True):
            try:
                decks.append(None if text == CHOOSE else find_deck(pack, text))
            except BadInput as error:
                raise BadInput(f"decks: for {side}, {error}") from None
        if self.factions not in (None, [deck and deck.faction for deck in decks]):
            raise BadInput("factions: those are not the factions of the decks; give only one of the two")
        return decks


def with_decks_swapped(setup: Setup) -> Setup:
    """A hand-written position fixes each side's cards, so it stays as it is."""
    content = content_of(setup)
    if content.position:
        return setup
    decks = content.decks[::-1]
    return _setup(content.pack, decks, stored_content(content.pack, decks, None, ()))


def _setup(pack: Pack, decks: list[DeckList | None], content: Json) -> Setup:
    names = [pack.factions_by_id[deck.faction].name for deck in decks if deck]
    return Setup(
        seats=len(SIDES),
        title=" against ".join([*names, "a challenger"][:2]) if names else "Each side picks a deck",
        options={
            "factions": [deck and deck.faction for deck in decks],
            "decks": [write_code(deck) if deck else CHOOSE for deck in decks],
        },
        content=content,
    )
