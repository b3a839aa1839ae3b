"""The cards and decks of one match. A set-up holds its own copy, so that no later release changes it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated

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


class Content(PreparedContent):
    """The cards, decks and starting position of a set-up."""

    def __init__(self, stored: Json) -> None:
        super().__init__(stored)
        data = stored if "format" in stored else upgrade_content(stored)
        check_format(data, "match's content", FORMAT)
        read = parse(_Stored, data)
        self.pack: Pack = read.pack
        """The cards that the match can use. It has ready-made decks only if a seat has still to choose."""
        self.cards, self.factions = self.pack.cards_by_id, self.pack.factions_by_id
        self.decks = read.decks
        """Each seat's deck, or None if its player picks one at the table."""
        self.position = read.position
        """The hand-written position that the match starts from, if any."""
        self._check()
        self.powers = {it.id: self.cards[it.power] for it in self.pack.factions if it.power}
        """Each general's power, by the id of its faction."""

    @cached_property
    def minions_gain_abilities(self) -> bool:
        return any(card.gives_minions_abilities for card in self.pack.cards)

    def _check(self) -> None:
        """A record can come from anywhere, and the rules assume that every id leads somewhere."""
        pack = self.pack
        parts: list[Faction | Card | Deck] = [*pack.factions, *pack.cards, *pack.decks]
        for part in parts:
            for path, cause in faults_of(pack, part):
                raise BadInput(f"content: {quote(part.id)}, {place_of(path)}: {cause}")
        if None in self.decks and pack.starters.keys() != self.factions.keys():
            raise BadInput("content: a seat has to choose a deck, and some faction has none")
        for deck in filter(None, self.decks):
            playable = {card.id for card in pack.cards if card.type != "general"}
            if deck.faction not in self.factions or deck.cards.keys() - playable:
                raise BadInput("content: a deck has a faction or a card that the match lacks")


def stored_content(
    pack: Pack, decks: Sequence[DeckList | None], position: Json | None, named: Iterable[str]
) -> Json:
    """What a set-up keeps of the pack: all of it if a deck is still to be chosen, and else what can be used.

    `named` has the ids of the cards in the position.
    """
    if chosen := [] if None in decks else list(filter(None, decks)):
        factions = [pack.factions_by_id[name] for name in dict.fromkeys(deck.faction for deck in chosen)]
        wanted = [card for faction in factions for card in (faction.general, faction.power) if card]
        cards = _with_what_they_make(
            pack, [*wanted, *(card for deck in chosen for card in deck.cards), *named]
        )
        # A card from a third faction still needs that faction's colours, and so its general.
        while missing := {card.faction for card in cards if card.faction} - {it.id for it in factions}:
            factions += [faction for faction in pack.factions if faction.id in missing]
            wanted = [card for faction in factions for card in (faction.general, faction.power) if card]
            cards = _with_what_they_make(pack, [*wanted, *(card.id for card in cards)])
        art = {card.id: pack.art[card.id] for card in cards if card.id in pack.art}
        pack = Pack.model_construct(factions=factions, cards=cards, art=art)
    return {
        "format": FORMAT,
        "pack": pack.model_dump(mode="json", exclude_defaults=True),
        "decks": [deck.model_dump(mode="json") if deck else None for deck in decks],
        "position": position,
    }


def _with_what_they_make(pack: Pack, ids: Iterable[str]) -> list[Card]:
    found, waiting = set[str](), list(ids)
    while waiting:
        if (card := waiting.pop()) not in found:
            found.add(card)
            waiting += pack.cards_by_id[card].makes
    return [card for card in pack.cards if card.id in found]


content_of = Content.of
