"""The cards and decks of one match. A set-up holds its own copy, so that no later release changes it."""

import marshal
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from tilehall.content.models import ContentModel
from tilehall.content.prepared import PreparedContent
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.validation import check_format, parse, place_of
from tilehall.games.skirmish.content.art import Art
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.checks.packs import faults_of
from tilehall.games.skirmish.content.first_format import upgrade_content
from tilehall.games.skirmish.content.pack import (
    MAX_CARDS,
    MAX_DECKS,
    MAX_FACTIONS,
    Deck,
    DeckList,
    Faction,
    Pack,
)

FORMAT = 2


class _WholePack(Pack):
    """It has room for the largest pack that a user can write, and the shipped one."""

    factions: Annotated[list[Faction], Field(max_length=2 * MAX_FACTIONS)] = []
    cards: Annotated[list[Card], Field(max_length=2 * MAX_CARDS)] = []
    decks: Annotated[list[Deck], Field(max_length=2 * MAX_DECKS)] = []
    art: Annotated[dict[str, Art], Field(max_length=2 * MAX_CARDS)] = {}


class _Stored(ContentModel):
    format: int
    pack: _WholePack
    decks: Annotated[list[DeckList | None], Field(min_length=2, max_length=2)]
    position: Json | None = None


class _Parts(NamedTuple):
    """A match's content as models, which have been checked."""

    pack: Pack
    decks: list[DeckList | None]
    position: Json | None


class Content(PreparedContent):
    """The cards, decks and starting position of a set-up."""

    def __init__(self, stored: Json, parts: _Parts | None = None) -> None:
        """`parts` are the models that `stored` was written from, if they are at hand."""
        super().__init__(stored)
        read = parts or _read(stored)
        self.pack: Pack = read.pack
        """The cards that the match can use. It has ready-made decks only if a seat has still to choose."""
        self.cards, self.factions = self.pack.cards_by_id, self.pack.factions_by_id
        self.decks = read.decks
        """Each seat's deck, or None if its player picks one at the table."""
        self.position = read.position
        """The hand-written position that the match starts from, if any."""
        self.powers = {it.id: self.cards[it.power] for it in self.pack.factions if it.power}
        """Each general's power, by the id of its faction."""

    @cached_property
    def minions_gain_abilities(self) -> bool:
        return any(card.gives_minions_abilities for card in self.pack.cards)


def _read(stored: Json) -> _Parts:
    """A record can come from anywhere, and the rules assume that every id leads somewhere."""
    data = stored if "format" in stored else upgrade_content(stored)
    check_format(data, "match's content", FORMAT)
    read = parse(_Stored, data)
    pack = read.pack
    parts: list[Faction | Card | Deck] = [*pack.factions, *pack.cards, *pack.decks]
    for part in parts:
        for path, cause in faults_of(pack, part):
            raise BadInput(f"content: {quote(part.id)}, {place_of(path)}: {cause}")
    if None in read.decks and pack.starters.keys() != pack.factions_by_id.keys():
        raise BadInput("content: a seat has to choose a deck, and some faction has none")
    for deck in filter(None, read.decks):
        playable = {card.id for card in pack.cards if card.type != "general"}
        if deck.faction not in pack.factions_by_id or deck.cards.keys() - playable:
            raise BadInput("content: a deck has a faction or a card that the match lacks")
    return _Parts(pack, read.decks, read.position)


def stored_content(
    pack: Pack, decks: Sequence[DeckList | None], position: Json | None, named: Iterable[str]
) -> Json:
    """What a set-up keeps of the pack: all of it if a deck is still to be chosen, and else what can be used.

    The pack and the decks must have no faults. `named` has the ids of the cards in the position.
    """
    chosen = [deck for deck in decks if deck]
    pack, pack_json = _usable_part(pack, chosen, named) if len(chosen) == len(decks) else (pack, pack.as_json)
    stored = {
        "format": FORMAT,
        "pack": pack_json,
        "decks": [deck.model_dump(mode="json") if deck else None for deck in decks],
        "position": position,
    }
    # The caller may change its copy. For plain data, marshal is many times quicker than deepcopy.
    copied: Json = marshal.loads(marshal.dumps(stored))
    # Reading and checking the cards again would take as long as a tenth of a random game.
    Content(copied, _Parts(pack, list(decks), position)).hand_over()
    return copied


def _usable_part(pack: Pack, decks: Sequence[DeckList], named: Iterable[str]) -> tuple[Pack, Json]:
    """The factions, cards and pictures that a match with those decks can use, as a pack and as JSON."""
    factions = [pack.factions_by_id[name] for name in dict.fromkeys(deck.faction for deck in decks)]
    wanted = [card for faction in factions for card in (faction.general, faction.power) if card]
    ids = with_what_they_make(pack, [*wanted, *(card for deck in decks for card in deck.cards), *named])
    # A card from a third faction still needs that faction's colours, and so its general.
    while missing := {pack.cards_by_id[card].faction for card in ids} - {None, *(it.id for it in factions)}:
        factions += [faction for faction in pack.factions if faction.id in missing]
        wanted = [card for faction in factions for card in (faction.general, faction.power) if card]
        ids = with_what_they_make(pack, [*wanted, *ids])
    factions_as_json = {faction["id"]: faction for faction in pack.as_json["factions"]}
    cards_as_json, art_as_json = pack.cards_as_json, pack.as_json.get("art", {})
    pictured = [card for card in ids if card in art_as_json]
    as_json = {
        "factions": [factions_as_json[faction.id] for faction in factions],
        "cards": [cards_as_json[card] for card in ids],
        **({"art": {card: art_as_json[card] for card in pictured}} if pictured else {}),
    }
    cards, art = [pack.cards_by_id[card] for card in ids], {card: pack.art[card] for card in pictured}
    return Pack.model_construct(factions=factions, cards=cards, art=art), as_json


def with_what_they_make(pack: Pack, ids: Iterable[str]) -> list[str]:
    """The ids are in the pack's order."""
    found, waiting, cards = set[str](), list(ids), pack.cards_by_id
    while waiting:
        if (card := waiting.pop()) not in found:
            found.add(card)
            waiting += cards[card].makes
    return [card for card in pack.cards_as_json if card in found]


content_of = Content.of
