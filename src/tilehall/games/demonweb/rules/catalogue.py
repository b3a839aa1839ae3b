"""The cards of one match, by the ids that actions and views use."""

import re
from collections import Counter
from collections.abc import Iterable

from tilehall.core.errors import BadInput
from tilehall.games.demonweb.content.cards import MOST_EFFECTS, Card
from tilehall.games.demonweb.content.effects import Aspect, Gain, GiveJunk, every_effect
from tilehall.games.demonweb.content.pack import Pack


def _copies(cards: dict[str, Card], ids: Iterable[str]) -> list[str]:
    return sorted(card for card in ids for _ in range(cards[card].copies))


class Catalogue:
    """The cards of a pack and the piles that they start in.

    Every half-deck in the pack is put in the market.
    """

    def __init__(self, pack: Pack) -> None:
        if pack.junk_card is None:
            raise BadInput("junkCard: it is missing")
        self.cards: dict[str, Card] = {}
        self.starters = _copies(self.cards, list(map(self._register, pack.starter_cards)))
        self.supply = {self._register(card): card.copies for card in pack.supply_cards}
        self.junk = self._register(pack.junk_card)
        self.market = _copies(
            self.cards, [self._register(card) for deck in pack.half_decks for card in deck.cards]
        )
        self.costs = {name: card.cost for name, card in self.cards.items()}
        self.cheapest = min((self.costs[card] for card in (*self.market, *self.supply)), default=0)
        self.names = {name: card.name for name, card in self.cards.items()}
        self.plain: dict[str, tuple[int, int]] = {}
        """The power and influence of each plain card: one that always gives those and nothing else."""
        for name, card in self.cards.items():
            gains = [gain for gain in card.effects if isinstance(gain, Gain) and not (gain.per or gain.vp)]
            if gains and len(gains) == len(card.effects):
                self.plain[name] = sum(gain.power for gain in gains), sum(gain.influence for gain in gains)
        effects = [list(every_effect(card.effects + card.reaction)) for card in self.cards.values()]
        # The cards in a record have not passed a pack's checks, and deep nesting would overflow the stack.
        if max(map(len, effects)) > MOST_EFFECTS:
            raise BadInput(f"a card has over {MOST_EFFECTS} effects")
        gives_junk = any(isinstance(effect, GiveJunk) for of_card in effects for effect in of_card)
        self.junk_pile = pack.junk_card.copies if gives_junk else 0
        self._matching: dict[tuple[Aspect | None, str], frozenset[str]] = {}

    def all_cards(self, seats: int) -> Counter[str]:
        """How many of each card a game with that many seats has."""
        return Counter(self.starters * seats + self.market) + Counter(
            {**self.supply, self.junk: self.junk_pile}
        )

    def matching(self, aspect: Aspect | None, kind: str) -> frozenset[str]:
        """The ids of the cards of that aspect and type. None and "" match every card."""
        if (aspect, kind) not in self._matching:
            self._matching[aspect, kind] = frozenset(
                name
                for name, card in self.cards.items()
                if aspect in (None, card.aspect) and kind.casefold() in ("", card.type.casefold())
            )
        return self._matching[aspect, kind]

    def _register(self, card: Card) -> str:
        """Gives the card an id made from its name, with a number if another card has that id."""
        stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", card.name.lower()))) or "card"
        name, number = stem, 1
        while name in self.cards:
            number += 1
            name = f"{stem}-{number}"
        self.cards[name] = card
        return name
