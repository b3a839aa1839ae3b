"""What a player reads on pointing at a card, a unit, a power, a relic or a tile."""

from functools import cache
from typing import NamedTuple

from tilehall.games.skirmish.content.keywords import TERMS
from tilehall.games.skirmish.content.pack import Pack
from tilehall.games.skirmish.content.wording import card_text
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.catalogue import look_in
from tilehall.games.skirmish.presentation.looks import Look
from tilehall.games.skirmish.presentation.marks import marks_in, term_of, unit_marks, unit_note
from tilehall.games.skirmish.rules.duel import SIDES, Duel, Relic
from tilehall.games.skirmish.rules.units import Unit
from tilehall.grid.square import Cell


class Explanation(NamedTuple):
    icon: str
    """A key of `ICONS`."""
    name: str
    meaning: str


class Reading(NamedTuple):
    """A card as it is now. It can be hashed, so that a picture of it can be cached."""

    name: str
    kind: str
    text: str
    picture: str
    cost: int | None
    stats: tuple[int, int] | None
    explanations: tuple[Explanation, ...]
    cost_change: int = 0
    note: str = ""
    """What a unit has that its card does not say."""
    is_dispelled: bool = False


def explain(mark: str) -> Explanation:
    return Explanation(mark.partition(" ")[0], *term_of(mark))


def explain_tile(duel: Duel, at: Cell) -> tuple[Explanation, ...]:
    found = [explain("mana")] * (at in duel.mana_tiles)
    if at in duel.rot:
        found.append(explain("rot")._replace(name=f"{SIDES[duel.rot[at]]}’s {TERMS['rot'].name.lower()}"))
    return tuple(found)


class CardReader:
    """Reads one pack's cards, by their ids. It remembers them, since a window asks at every frame."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.look = cache(self._look)
        self._printed = cache(self._read)

    def _look(self, card_id: str) -> Look:
        return look_in(self._pack, self._pack.cards_by_id[card_id])

    def _read(self, card_id: str) -> Reading:
        cards = self._pack.cards_by_id
        card, text = cards[card_id], card_text(cards[card_id], cards)
        made = [Explanation("played", cards[it].name, card_text(cards[it], cards)) for it in card.makes]
        return Reading(
            card.name,
            messages.card_kind(card),
            text or messages.ABOUT_GENERALS * (card.type == "general"),
            self.look(card_id).picture,
            None if card.type == "general" else card.cost,
            (card.attack, card.health) if card.type in ("general", "minion") else None,
            (*map(explain, marks_in(card, text)), *(it for it in made if it.meaning)),
        )

    def card(self, card_id: str, cost: int | None = None) -> Reading:
        """`cost` is given if it is not what the card says."""
        printed = self._printed(card_id)
        if cost is None:
            return printed
        return printed._replace(cost=cost, cost_change=cost - (printed.cost or 0))

    def relic(self, relic: Relic) -> Reading:
        printed = self._printed(relic.card)
        return printed._replace(kind=f"{printed.kind} · {messages.charges_left(relic.charges)}")

    def power(self, card_id: str, state: str) -> Reading:
        printed = self._printed(card_id)
        return printed._replace(kind=f"{printed.kind} · {state}")

    def unit(self, duel: Duel, at: Cell) -> Reading:
        unit = duel.units[at]
        printed = self._printed(unit.card.id)
        explanations = [*map(explain, unit_marks(unit)), *self._worn(duel, unit), *explain_tile(duel, at)]
        # A unit's text can name a term that the unit does not have, such as the Stun that it deals.
        shown = {it.icon for it in explanations}
        explanations += [it for it in printed.explanations if it.icon not in shown and not unit.dispelled]
        return printed._replace(
            kind=messages.card_kind(unit.card, unit),
            stats=(unit.attack, unit.health),
            explanations=tuple(explanations),
            note=unit_note(duel, unit),
            is_dispelled=unit.dispelled,
        )

    def _worn(self, duel: Duel, unit: Unit) -> list[Explanation]:
        relics = duel.sides[unit.seat].relics if unit.is_general else ()
        return [Explanation("relic", it.name, it.text) for it in map(self.relic, relics)]
