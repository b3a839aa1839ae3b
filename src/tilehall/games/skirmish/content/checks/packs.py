"""Checks a whole pack: its ids, and everything that refers to one."""

import re
from collections.abc import Iterable, Sequence

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import quote, suggest
from tilehall.games.skirmish.content.cards import EGG, Card
from tilehall.games.skirmish.content.checks import Faults
from tilehall.games.skirmish.content.checks.cards import card_faults
from tilehall.games.skirmish.content.decks import CHOOSE, deck_faults, hash_of
from tilehall.games.skirmish.content.pack import Deck, Faction, Pack

_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
_RESERVED = {"cards": EGG.id, "decks": CHOOSE}
_Part = Faction | Card | Deck


def check_pack(own: Pack, whole: Pack, report: Report) -> None:
    """Reports the faults of `whole`, which is the user's pack `own` added to the shipped one."""
    for key in ("factions", "cards", "decks"):
        parts: Sequence[_Part] = getattr(own, key)
        _check_ids(key, parts, report)
        for number, part in enumerate(parts):
            _report(faults_of(whole, part), (key, number), report)
        own_ids = {part.id for part in parts}
        for part in (part for part in getattr(whole, key) if part.id not in own_ids):
            for _, cause in faults_of(whole, part):
                report.fault((), f"with this pack, the shipped {key[:-1]} {quote(part.id)} breaks: {cause}")
    for card_id in own.art:
        if card_id not in whole.cards_by_id:
            cause = f"there is no card {quote(card_id)}; {suggest(card_id, whole.cards_by_id)}"
            report.fault(("art", card_id), cause)
    for number, faction in enumerate(own.factions):
        if faction.id not in whole.starters and not report.has_placeholder(("factions", number), ("decks",)):
            report.fault(("factions", number), "it has no deck; add its starter deck under `decks`")
    _check_codes(own, whole, report)
    _warn_of_unused_cards(own, whole, report)


def faults_of(pack: Pack, part: _Part) -> Faults:
    if isinstance(part, Card):
        yield from card_faults(pack, part)
    elif isinstance(part, Faction):
        yield from _faction_faults(pack, part)
    elif part.faction not in pack.factions_by_id:
        yield (
            ("faction",),
            f"there is no faction {quote(part.faction)}; {suggest(part.faction, pack.factions_by_id)}",
        )
    else:
        yield from (
            (("cards", card) if card else ("cards",), cause) for cause, card in deck_faults(pack, part)
        )


def _report(faults: Faults, start: KeyPath, report: Report) -> None:
    for path, cause in faults:
        # A malformed value has been reported already, and its placeholder may cause further faults.
        if not report.has_placeholder(start + path) and not report.is_placeholder((*start, "type")):
            report.fault(start + path, cause)


def _check_ids(key: str, parts: Iterable[_Part], report: Report) -> None:
    seen = set()
    for number, part in enumerate(parts):
        if not _ID.fullmatch(part.id):
            cause = f"an id has up to 40 lower-case letters, digits and hyphens, unlike {quote(part.id)}"
        elif part.id == _RESERVED.get(key):
            cause = f"the rules use {quote(part.id)}; pick another id"
        else:
            cause = f"two {key} have the id {quote(part.id)}" if part.id in seen else ""
        if cause:
            report.fault((key, number, "id"), cause)
        seen.add(part.id)


def _faction_faults(pack: Pack, faction: Faction) -> Faults:
    for key, card_id in (("general", faction.general), ("power", faction.power)):
        if card_id is None:
            continue
        if (card := pack.cards_by_id.get(card_id)) is None:
            yield (key,), f"there is no card {quote(card_id)}; {suggest(card_id, pack.cards_by_id)}"
        elif key == "general" and card.type != "general":
            yield (key,), f"{quote(card_id)} needs `type: general`"
        elif key == "power" and not (card.type == "spell" and card.token):
            yield (key,), f"{quote(card_id)} needs `type: spell` and `token: true`"


def _check_codes(own: Pack, whole: Pack, report: Report) -> None:
    """Two cards that could share a deck must not have the same number in a deck code."""
    by_hash: dict[int, list[Card]] = {}
    for card in whole.cards:
        by_hash.setdefault(hash_of(card.id), []).append(card)
    for number, card in enumerate(own.cards):
        for other in by_hash[hash_of(card.id)]:
            if other.id != card.id and (
                card.faction == other.faction or None in (card.faction, other.faction)
            ):
                cause = f"a deck code cannot tell it from {quote(other.id)}; change this id a little"
                report.fault(("cards", number, "id"), cause)


def _warn_of_unused_cards(own: Pack, whole: Pack, report: Report) -> None:
    used = {made for card in whole.cards for made in card.makes}
    used.update(card for faction in whole.factions for card in (faction.general, faction.power) if card)
    for number, card in enumerate(own.cards):
        if not card.is_collectible and card.id not in used:
            report.warn(("cards", number), "no faction or effect uses it, and no deck can hold it")
