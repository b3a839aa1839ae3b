"""The rules of effects that gain resources, or move the player's own cards or the market's."""

from collections.abc import Set

from tilehall.core.events import Event
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.wording import amount_text
from tilehall.games.demonweb.rules import piles
from tilehall.games.demonweb.rules.constants import MARKET_SLOTS, MOST_PLAYS, NOBODY, NOWHERE
from tilehall.games.demonweb.rules.effects.base import (
    MOST_DEPTH,
    UNLIMITED,
    AutomaticRule,
    Compiler,
    QuestionRule,
)
from tilehall.games.demonweb.rules.narration import by_seat, gains_text
from tilehall.games.demonweb.rules.position import CardPlay, Position

NOT_IN_PLAY = "the card is not in the play area"


def take_from_play_area(position: Position, play: CardPlay) -> str:
    """Removes the resolving card from the play area, and returns its id."""
    position.turn.removed |= 1 << play.index
    return play.card


def can_devour_itself(position: Position, play: CardPlay) -> bool:
    if play.is_from_inner_circle:
        return play.card in position.players[play.seat].inner_circle
    return play.slot != NOWHERE or position.turn.in_play(play.index)


def devour_itself(position: Position, play: CardPlay) -> None:
    """Devours the resolving card, from the play area or from the place that it was borrowed from."""
    if play.is_from_inner_circle:
        position.players[play.seat].inner_circle.remove(play.card)
    piles.devour(position, play.seat, take_from_play_area(position, play))
    if play.slot not in (NOWHERE, MARKET_SLOTS):
        piles.refill(position, play.slot)
    play.pending = [entry for entry in play.pending if not isinstance(entry[0], DevourBorrowed)]
    play.slot, play.has_left = NOWHERE, True


class Gain(AutomaticRule[e.Gain]):
    def resolve(self, position: Position, play: CardPlay) -> None:
        scale = self.scale(position, play)
        power, influence, vp = (
            self.effect.power * scale,
            self.effect.influence * scale,
            self.effect.vp * scale,
        )
        position.turn.power += power
        position.turn.influence += influence
        position.players[play.seat].vp += vp
        position.log(self._tell, play, power, influence, vp)

    def _tell(self, position: Position, play: CardPlay, power: int, influence: int, vp: int) -> Event:
        name = position.content.catalogue.names[play.card]
        data = {"card": play.card, "power": power, "influence": influence, "vp": vp}
        return by_seat("gain", play.seat, f"gained from {name}: {gains_text(power, influence, vp)}", data)


class Draw(AutomaticRule[e.Draw]):
    def why_skipped(self, position: Position, play: CardPlay) -> str:
        player = position.players[play.seat]
        return (
            super().why_skipped(position, play)
            if player.deck or player.discard
            else "there is no card to draw"
        )

    def resolve(self, position: Position, play: CardPlay) -> None:
        piles.draw(position, play.seat, self.effect.count * self.scale(position, play))


class DumpDeck(AutomaticRule[e.DumpDeck]):
    def why_skipped(self, position: Position, play: CardPlay) -> str:
        return "" if position.players[play.seat].deck else "the deck is empty"

    def resolve(self, position: Position, play: CardPlay) -> None:
        player = position.players[play.seat]
        cards, player.deck = player.deck, []
        player.discard += cards
        position.log(self._tell, play, len(cards))

    def _tell(self, position: Position, play: CardPlay, count: int) -> Event:
        phrase = f"put their deck of {amount_text(count, 'card')} into their discard pile"
        return by_seat("dump", play.seat, phrase, {"count": count})


class BuyDevoured(AutomaticRule[e.BuyDevoured]):
    def resolve(self, position: Position, play: CardPlay) -> None:
        position.turn.buys_devoured = True
        position.log(self._tell, play)

    def _tell(self, position: Position, play: CardPlay) -> Event:
        return by_seat("buy-devoured", play.seat, "may recruit the top devoured card this turn", {})


class PutBack(AutomaticRule[e.PutBack]):
    def why_skipped(self, position: Position, play: CardPlay) -> str:
        return "" if position.turn.in_play(play.index) else NOT_IN_PLAY

    def resolve(self, position: Position, play: CardPlay) -> None:
        take_from_play_area(position, play)
        piles.put_back_junk(position, play.seat)


class Promote(QuestionRule[e.Promote]):
    end_order = 1
    no_options_reason = "there is no such card to promote"

    def question_text(self, position: Position, play: CardPlay) -> str:
        return "Promote this card" if self.effect.zones == ["this"] else "Promote a card to your inner circle"

    def labels(self, position: Position, play: CardPlay) -> dict[str, str]:
        return {"promote-top": "The top card of your deck"} if "deck" in self.effect.zones else {}

    def _others_played(self, position: Position, play: CardPlay, cards: Set[str]) -> list[int]:
        turn = position.turn
        if cards.isdisjoint(turn.plays):
            return []
        plays = (index for index, card in enumerate(turn.plays) if card in cards)
        return [index for index in plays if index != play.index and turn.in_play(index)]

    def _cards(self, position: Position, play: CardPlay, zone: e.Zone, allowed: frozenset[str]) -> list[str]:
        """The allowed cards in a zone.

        It uses sets, because one action can resolve thousands of promotions.
        """
        player = position.players[play.seat]
        if zone == "this":
            # A card that reacts has just been discarded.
            reacting = play.attacker != NOBODY and not play.has_left and play.card in player.discard
            return (
                [play.card]
                if play.card in allowed and (reacting or position.turn.in_play(play.index))
                else []
            )
        if zone == "played":
            return [position.turn.plays[index] for index in self._others_played(position, play, allowed)]
        return sorted(allowed.intersection(player.hand if zone == "hand" else player.discard))

    def options(self, position: Position, play: CardPlay) -> list[str]:
        player, found = position.players[play.seat], []
        allowed = position.content.catalogue.matching(self.effect.aspect, self.effect.type)
        for zone in dict.fromkeys(self.effect.zones):
            if zone == "deck":
                found += ["promote-top"] if player.deck or player.discard else []
            else:
                cards = dict.fromkeys(self._cards(position, play, zone, allowed))
                found += [f"promote {card} {zone}" for card in cards]
        return found

    def resolve_unasked(self, position: Position, play: CardPlay, left: int) -> bool:
        if self.effect.up_to or self.effect.zones not in (["this"], ["deck"]):
            return False
        if not (options := self.options(position, play)):
            return False
        play.pending.append((self, left))
        self.answer(position, play, options[0].split(" "))
        return True

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        player, turn = position.players[play.seat], position.turn
        if words[0] == "promote-top":
            top = piles.top_card(position, play.seat)
            assert top is not None
            piles.promote(position, play.seat, top, reveals=True)
            return
        _, card, zone = words
        if zone == "hand":
            player.hand.remove(card)
        elif zone == "played":
            # Among copies, take one whose own promotion is still to come. It cannot promote itself, so the
            # other copy must stay for it.
            waiting = {other.index for other in (*turn.stack, *turn.delayed)}
            copies = self._others_played(position, play, {card})
            turn.removed |= 1 << max(copies, key=lambda index: index in waiting)
        elif zone == "this" and turn.in_play(play.index):
            take_from_play_area(position, play)
        else:
            player.discard.remove(card)
            play.has_left |= zone == "this"
        piles.promote(position, play.seat, card)


class DevourMarket(QuestionRule[e.DevourMarket]):
    question = "Devour a card in the market"
    no_options_reason = "the market is empty"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        return [f"devour {card} market" for card in dict.fromkeys(position.market) if card]

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        slot = position.market.index(words[1])
        piles.devour(position, play.seat, words[1])
        if self.effect.take_slot and position.turn.in_play(play.index):
            position.market[slot] = take_from_play_area(position, play)
            position.log(self._tell_slot_taken, play, slot)
        else:
            piles.refill(position, slot)

    def _tell_slot_taken(self, position: Position, play: CardPlay, slot: int) -> Event:
        phrase = f"put {position.content.catalogue.names[play.card]} in the market"
        return by_seat("take-slot", play.seat, phrase, {"card": play.card, "slot": slot})


class Recruit(QuestionRule[e.Recruit]):
    question = "Recruit a card for free"
    no_options_reason = "no such card is for sale"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        effect, cards = self.effect, position.content.catalogue.cards
        on_sale = piles.for_sale(
            position, UNLIMITED if effect.max_cost is None else effect.max_cost, effect.supply
        )
        return [f"recruit {words}" for card, words in on_sale if effect.aspect in (None, cards[card].aspect)]

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        piles.recruit(position, play.seat, words, 0)


class Borrow(QuestionRule[e.Borrow]):
    def prepare(self, compiler: Compiler) -> None:
        self._after = DevourBorrowed(self.effect, f"{self.path}.after", compiler)

    def question_text(self, position: Position, play: CardPlay) -> str:
        return f"Play a card from {'the market' if self.effect.zone == 'market' else 'your inner circle'}"

    def _is_endless(self, position: Position, play: CardPlay) -> bool:
        return play.depth >= MOST_DEPTH or len(position.turn.plays) >= MOST_PLAYS

    def why_no_options(self, position: Position, play: CardPlay) -> str:
        endless = self._is_endless(position, play)
        return "too many cards have been played" if endless else "there is no such card to play"

    def options(self, position: Position, play: CardPlay) -> list[str]:
        most = UNLIMITED if self.effect.max_cost is None else self.effect.max_cost
        if self._is_endless(position, play):
            return []
        if self.effect.zone == "market":
            return [f"borrow {words}" for _, words in piles.for_sale(position, most, supply=False)]
        # A card cannot be played while it is itself resolving.
        busy = {other.card for other in position.turn.stack if other.is_from_inner_circle}
        inner = sorted(set(position.players[play.seat].inner_circle) - busy)
        return [f"borrow {card} inner" for card in inner if position.content.catalogue.costs[card] <= most]

    def apply_option(self, position: Position, play: CardPlay, words: list[str]) -> None:
        card, turn = words[1], position.turn
        borrowed = CardPlay(card, play.seat, position.content.effects[card][:], len(turn.plays))
        borrowed.depth = play.depth + 1
        # It counts as played, but is never in the play area.
        turn.plays.append(card)
        take_from_play_area(position, borrowed)
        if self.effect.zone == "market":
            borrowed.pending.insert(0, (self._after, 0))
            borrowed.slot = MARKET_SLOTS if len(words) > 2 else position.market.index(card)
            if borrowed.slot == MARKET_SLOTS:
                position.devoured.pop()
            else:
                position.market[borrowed.slot] = None
        turn.stack.append(borrowed)
        position.log(self._tell, play, card)

    def _tell(self, position: Position, play: CardPlay, card: str) -> Event:
        source = "the market" if self.effect.zone == "market" else "their inner circle"
        phrase = f"played {position.content.catalogue.names[card]} from {source}"
        return by_seat("borrow", play.seat, phrase, {"card": card})


class DevourBorrowed(AutomaticRule[e.Borrow]):
    """Devours a card borrowed from the market once it has resolved.

    A slot of MARKET_SLOTS means that it came from the devoured pile.
    """

    def resolve(self, position: Position, play: CardPlay) -> None:
        devour_itself(position, play)
