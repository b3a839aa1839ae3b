"""Encodes Skirmish's views as arrays. Where each side has an entry, the observer's comes first."""

from collections.abc import Mapping
from itertools import combinations_with_replacement
from typing import cast, get_args

from tilehall.core.encoding import Array, Encoding, count_into, numbered
from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.content.perks import Keyword
from tilehall.games.skirmish.content.wording import numbered_perks
from tilehall.games.skirmish.rules.board import CELL_TEXT, COLUMNS, ROWS
from tilehall.games.skirmish.rules.state import sample_duel
from tilehall.games.skirmish.rules.units import Unit
from tilehall.games.skirmish.rules.wire import SkirmishView

_FIRST_KEYWORDS, _MORE_KEYWORDS = get_args(Keyword)[:3], get_args(Keyword)[3:]
_PERKS = "sneak", "armor", "spellDamage", "spellDiscount", "minionDiscount"
_CARD_KINDS = "any", "minion", "spell", "relic"


class SkirmishEncoding(Encoding):
    def __init__(self, content: Content) -> None:
        self._content = content
        self._cards = numbered(sorted(content.cards))
        cells = sorted(CELL_TEXT.values())
        held = [card for card in self._cards if content.cards[card].is_collectible]
        powers = sorted({faction.power for faction in content.factions.values() if faction.power})
        self.actions = [
            "end",
            *(f"replace {card}" for card in held),
            *(f"play {card} {cell}" for card in (*held, *powers) for cell in cells),
            *(f"{verb} {a} {b}" for verb in ("move", "attack") for a in cells for b in cells if a != b),
            *(f"target {cell}" for cell in cells),
            *(
                f"swap {' '.join(cards)}"
                for count in (1, 2)
                for cards in combinations_with_replacement(held, count)
            ),
            *(f"deck {deck.id}" for deck in content.pack.decks),
        ]
        board, cards = (COLUMNS, ROWS), len(self._cards)
        self.shapes = {
            "turn": (4,),
            "sides": (2, 4),
            "cards": (5, cards),
            "units": (*board, 8 + len(_FIRST_KEYWORDS)),
            "manaTiles": board,
            "perks": (*board, len(_MORE_KEYWORDS) + len(_PERKS) + 7),
            "unitCards": (*board, cards),
            "rot": (*board, 2),
            "powers": (2, 2 + len(_CARD_KINDS)),
            "relics": (2, cards),
            "pendingCard": (cards,),
            "pendingCells": board,
        }

    def fill(self, parts: Mapping[str, Array], setup: Setup, view: Json) -> None:
        seen, seat = cast(SkirmishView, view), view["seat"]
        own, other = seen["sides"][seat], seen["sides"][1 - seat]
        parts["turn"][:] = seat, seen["toMove"] == seat, seen["turn"], seen["replaced"]
        for row, side in enumerate((own, other)):
            parts["sides"][row] = side["mana"], side["fullMana"], side["handSize"], side["deckSize"]
            changes = (
                sum(it["amount"] for it in side["costChanges"] if it["cards"] == kind) for kind in _CARD_KINDS
            )
            parts["powers"][row] = side["powerReady"], side["maySwap"], *changes
            for relic in side["relics"]:
                parts["relics"][row, self._cards[relic["card"]]] += relic["charges"]
        piles = seen["hand"], own["unseen"], own["spent"], other["unseen"], other["spent"]
        for counts, pile in zip(parts["cards"], piles, strict=True):
            count_into(counts, self._cards, pile)
        # Units are public, so any guess at the hidden cards gives the same ones.
        duel = sample_duel(self._content, seen, Rng(0))
        for at, unit in duel.units.items():
            self._fill_unit(parts, at, unit, seat)
        for at in duel.mana_tiles:
            parts["manaTiles"][at] = 1
        for at, owner in duel.rot.items():
            parts["rot"][at][int(owner != seat)] = 1
        if duel.pending:
            parts["pendingCard"][self._cards[duel.pending.card]] = 1
            for number, at in enumerate(duel.pending.cells, 1):
                parts["pendingCells"][at] = number

    def _fill_unit(self, parts: Mapping[str, Array], at: tuple[int, int], unit: Unit, seat: int) -> None:
        stats = (
            unit.attack,
            unit.health,
            unit.full_health,
            unit.moves >= unit.rounds,
            unit.attacks >= unit.rounds,
        )
        parts["units"][at] = (
            unit.seat == seat,
            unit.seat != seat,
            unit.is_general,
            *stats,
            *map(unit.has, _FIRST_KEYWORDS),
        )
        numbers = numbered_perks(unit.traits)
        parts["perks"][at] = (
            *map(unit.has, _MORE_KEYWORDS),
            *(numbers.get(perk, 0) for perk in _PERKS),
            *(unit.is_stunned, unit.dispelled, unit.shield_used, unit.token),
            *(unit.moves, unit.attacks, len(unit.traits.abilities)),
        )
        parts["unitCards"][at][self._cards[unit.card.id]] = 1
        if unit.hatches:
            parts["unitCards"][at][self._cards[unit.hatches]] = 1
