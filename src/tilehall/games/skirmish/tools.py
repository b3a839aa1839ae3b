"""The tools that Skirmish's pages call. Each request carries its own pack, so the server stores nothing."""

from typing import Annotated

from pydantic import Base64Bytes, Field

from tilehall.content.models import ContentModel, Id
from tilehall.content.report import BadContent
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.cards import Card, Title
from tilehall.games.skirmish.content.decks import deck_faults, read_code, write_code
from tilehall.games.skirmish.content.pack import MAX_CARDS, MAX_FACTIONS, DeckList, Faction, Pack
from tilehall.games.skirmish.content.reading import CheckedPack, read_pack, shipped_pack, shipped_text
from tilehall.games.skirmish.presentation.catalogue import catalogue_of
from tilehall.games.skirmish.presentation.wire import SkirmishDeckReport, SkirmishPackReport


class _PackRequest(ContentModel):
    pack: Base64Bytes | None = None
    """A pack's file. If it is left out, the shipped pack is used."""

    def checked(self) -> CheckedPack:
        return CheckedPack(shipped_pack(), []) if self.pack is None else read_pack(self.pack)


class _PoolCard(ContentModel):
    id: Id
    name: Title
    faction: Id | None


class _Pool(ContentModel):
    """The factions, and the cards that decks may hold. There is room for a pack's and the shipped ones."""

    factions: Annotated[list[Id], Field(max_length=2 * MAX_FACTIONS)]
    cards: Annotated[list[_PoolCard], Field(max_length=2 * MAX_CARDS)]

    def as_pack(self) -> Pack:
        """A pack that is good only for checking decks and reading codes."""
        return Pack.model_construct(
            factions=[Faction(id=faction, name="?", general="?") for faction in self.factions],
            cards=[Card(id=card.id, name=card.name, faction=card.faction) for card in self.cards],
        )


class _DeckRequest(_PackRequest):
    among: _Pool | None = None
    """It takes the pack's place, since a guest at a table has the match's catalogue but not its file."""
    code: str | None = None
    """A deck code, or a link that holds one."""
    deck: DeckList | None = None


def check_tool(request: Json) -> SkirmishPackReport:
    """Lists a pack's faults and warnings, and what there is to play with once it is added."""
    try:
        pack, warnings = parse(_PackRequest, request).checked()
    except BadContent as bad:
        return {
            "name": "",
            "faults": list(map(str, bad.faults)),
            "warnings": list(map(str, bad.warnings)),
            "catalogue": None,
        }
    return {
        "name": pack.name,
        "faults": [],
        "warnings": list(map(str, warnings)),
        "catalogue": catalogue_of(pack),
    }


def shipped_tool(_: Json) -> Json:
    """The shipped pack as YAML, for a user to download."""
    return {"yaml": shipped_text()}


def deck_tool(request: Json) -> SkirmishDeckReport:
    """Reads a code, or checks a deck and writes its code. A bad code is refused whole."""
    wanted = parse(_DeckRequest, request)
    pack, deck = wanted.among.as_pack() if wanted.among else wanted.checked().pack, wanted.deck
    if (deck is None) == (wanted.code is None):
        raise BadInput("give one of code and deck")
    deck = deck or read_code(pack, wanted.code or "")
    if deck.faction in pack.factions_by_id:
        faults = [fault.cause for fault in deck_faults(pack, deck)]
    else:
        faults = [f"there is no faction {quote(deck.faction)}; it may be from a pack"]
    return {
        "faction": deck.faction,
        "cards": deck.cards,
        "code": None if faults else write_code(deck),
        "faults": faults,
    }
