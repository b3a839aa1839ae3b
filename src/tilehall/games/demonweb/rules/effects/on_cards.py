"""The lines that gain resources and move one's own cards or the market's."""

from collections.abc import Set

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.wording import resources, some
from tilehall.games.demonweb.rules import piles
from tilehall.games.demonweb.rules.constants import MOST_PLAYS, NOBODY, NOWHERE, ROW
from tilehall.games.demonweb.rules.effects.base import ALL, DEEPEST, Compiler, Deed, Question
from tilehall.games.demonweb.rules.position import Play, Table

NOT_IN_PLAY = "the card is not in the play area"


def take_this(table: Table, play: Play) -> str:
    table.turn.gone |= 1 << play.index
    return play.card


class Gain(Deed[e.Gain]):
    def do(self, table: Table, play: Play) -> None:
        scale = self.scale(table, play)
        power, influence, vp = (
            self.effect.power * scale,
            self.effect.influence * scale,
            self.effect.vp * scale,
        )
        table.turn.power += power
        table.turn.influence += influence
        table.players[play.seat].vp += vp
        deed = f"gained from {table.content.cards.names[play.card]}: {resources(power, influence, vp)}"
        table.tell(
            "gain", play.seat, deed, {"card": play.card, "power": power, "influence": influence, "vp": vp}
        )


class Draw(Deed[e.Draw]):
    def obstacle(self, table: Table, play: Play) -> str:
        player = table.players[play.seat]
        return super().obstacle(table, play) if player.deck or player.discard else "there is no card to draw"

    def do(self, table: Table, play: Play) -> None:
        piles.draw(table, play.seat, self.effect.count * self.scale(table, play))


class DumpDeck(Deed[e.DumpDeck]):
    def obstacle(self, table: Table, play: Play) -> str:
        return "" if table.players[play.seat].deck else "the deck is empty"

    def do(self, table: Table, play: Play) -> None:
        player = table.players[play.seat]
        cards, player.deck = player.deck, []
        player.discard += cards
        deed = f"put their deck of {some(len(cards), 'card')} into their discard pile"
        table.tell("dump", play.seat, deed, {"count": len(cards)})


class BuyDevoured(Deed[e.BuyDevoured]):
    def do(self, table: Table, play: Play) -> None:
        table.turn.buys_devoured = True
        table.tell("buy-devoured", play.seat, "may recruit the top devoured card this turn", {})


class PutBack(Deed[e.PutBack]):
    def obstacle(self, table: Table, play: Play) -> str:
        return "" if table.turn.in_play(play.index) else NOT_IN_PLAY

    def do(self, table: Table, play: Play) -> None:
        take_this(table, play)
        piles.put_back_junk(table, play.seat)


class Promote(Question[e.Promote]):
    end_order = 1
    lack = "there is no such card to promote"

    def asks(self, table: Table, play: Play) -> str:
        return "Promote this card" if self.effect.zones == ["this"] else "Promote a card to your inner circle"

    def labels(self, table: Table, play: Play) -> dict[str, str]:
        return {"promote-top": "The top card of your deck"} if "deck" in self.effect.zones else {}

    def _others_played(self, table: Table, play: Play, cards: Set[str]) -> list[int]:
        turn = table.turn
        if cards.isdisjoint(turn.plays):
            return []
        plays = (index for index, card in enumerate(turn.plays) if card in cards)
        return [index for index in plays if index != play.index and turn.in_play(index)]

    def _cards(self, table: Table, play: Play, zone: e.Zone, allowed: frozenset[str]) -> list[str]:
        """Sets do the searching, because one action can resolve thousands of delayed promotions."""
        player = table.players[play.seat]
        if zone == "this":
            # A card that reacts has just been discarded.
            reacting = play.attacker != NOBODY and play.card in player.discard
            return (
                [play.card] if play.card in allowed and (reacting or table.turn.in_play(play.index)) else []
            )
        if zone == "played":
            return [table.turn.plays[index] for index in self._others_played(table, play, allowed)]
        return sorted(allowed.intersection(player.hand if zone == "hand" else player.discard))

    def options(self, table: Table, play: Play) -> list[str]:
        player, found = table.players[play.seat], []
        allowed = table.content.cards.matching(self.effect.aspect, self.effect.type)
        for zone in dict.fromkeys(self.effect.zones):
            if zone == "deck":
                found += ["promote-top"] if player.deck or player.discard else []
            else:
                cards = dict.fromkeys(self._cards(table, play, zone, allowed))
                found += [f"promote {card} {zone}" for card in cards]
        return found

    def settles(self, table: Table, play: Play, left: int) -> bool:
        if self.effect.up_to or self.effect.zones not in (["this"], ["deck"]):
            return False
        if not (options := self.options(table, play)):
            return False
        play.todo.append((self, left))
        self.answer(table, play, options[0].split(" "))
        return True

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        player, turn = table.players[play.seat], table.turn
        if words[0] == "promote-top":
            top = piles.top_card(table, play.seat)
            assert top is not None
            piles.promote(table, play.seat, top, reveals=True)
            return
        _, card, zone = words
        if zone == "hand":
            player.hand.remove(card)
        elif zone == "played":
            # Of twins, take one that has yet to promote: it cannot choose itself, but can choose the other.
            waiting = {other.index for other in (*turn.stack, *turn.delayed)}
            twins = self._others_played(table, play, {card})
            turn.gone |= 1 << max(twins, key=lambda index: index in waiting)
        elif zone == "this" and turn.in_play(play.index):
            take_this(table, play)
        else:
            player.discard.remove(card)
            if zone == "this":
                # A twin in the pile is not this card.
                play.todo = [entry for entry in play.todo if not isinstance(entry[0], Promote)]
        piles.promote(table, play.seat, card)


class DevourMarket(Question[e.DevourMarket]):
    ask = "Devour a card in the market"
    lack = "the market is empty"

    def options(self, table: Table, play: Play) -> list[str]:
        return [f"devour {card} market" for card in dict.fromkeys(table.market) if card]

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        slot = table.market.index(words[1])
        piles.devour(table, play.seat, words[1])
        if self.effect.take_slot and table.turn.in_play(play.index):
            table.market[slot] = take_this(table, play)
            deed = f"put {table.content.cards.names[play.card]} in the market"
            table.tell("take-slot", play.seat, deed, {"card": play.card, "slot": slot})
        else:
            piles.refill(table, slot)


class Recruit(Question[e.Recruit]):
    ask = "Recruit a card for free"
    lack = "no such card is for sale"

    def options(self, table: Table, play: Play) -> list[str]:
        effect, cards = self.effect, table.content.cards.cards
        on_sale = piles.for_sale(table, ALL if effect.max_cost is None else effect.max_cost, effect.supply)
        return [f"recruit {words}" for card, words in on_sale if effect.aspect in (None, cards[card].aspect)]

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        piles.recruit(table, play.seat, words, 0)


class Borrow(Question[e.Borrow]):
    def prepare(self, compiler: Compiler) -> None:
        self._after = DevourBorrowed(self.effect, f"{self.path}.after", compiler)

    def asks(self, table: Table, play: Play) -> str:
        return f"Play a card from {'the market' if self.effect.zone == 'market' else 'your inner circle'}"

    def _is_endless(self, table: Table, play: Play) -> bool:
        return play.depth >= DEEPEST or len(table.turn.plays) >= MOST_PLAYS

    def lacks(self, table: Table, play: Play) -> str:
        endless = self._is_endless(table, play)
        return "too many cards have been played" if endless else "there is no such card to play"

    def options(self, table: Table, play: Play) -> list[str]:
        most = ALL if self.effect.max_cost is None else self.effect.max_cost
        if self._is_endless(table, play):
            return []
        if self.effect.zone == "market":
            return [f"borrow {words}" for _, words in piles.for_sale(table, most, supply=False)]
        # A card cannot be played while it is itself resolving.
        busy = {other.card for other in table.turn.stack if other.depth and other.slot == NOWHERE}
        inner = sorted(set(table.players[play.seat].inner) - busy)
        return [f"borrow {card} inner" for card in inner if table.content.cards.costs[card] <= most]

    def take(self, table: Table, play: Play, words: list[str]) -> None:
        card, turn = words[1], table.turn
        borrowed = Play(card, play.seat, table.content.effects[card][:], len(turn.plays))
        borrowed.depth = play.depth + 1
        # It counts as played, but is never in the play area.
        turn.plays.append(card)
        take_this(table, borrowed)
        if self.effect.zone == "market":
            borrowed.todo.insert(0, (self._after, 0))
            borrowed.slot = ROW if len(words) > 2 else table.market.index(card)
            if borrowed.slot == ROW:
                table.devoured.pop()
            else:
                table.market[borrowed.slot] = None
        turn.stack.append(borrowed)
        source = "the market" if self.effect.zone == "market" else "their inner circle"
        table.tell(
            "borrow", play.seat, f"played {table.content.cards.names[card]} from {source}", {"card": card}
        )


class DevourBorrowed(Deed[e.Borrow]):
    def do(self, table: Table, play: Play) -> None:
        piles.devour(table, play.seat, play.card)
        if play.slot != ROW:
            piles.refill(table, play.slot)
