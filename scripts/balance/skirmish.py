"""Reports how often each faction wins, and how much each card helps."""

from collections import Counter
from collections.abc import Iterable, Iterator

from scripts.balance.tallies import Rates, replayed, share_of_win
from tilehall.arena.regression import marginal_gains
from tilehall.core.match import Match
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.state import DuelState

# The opening hand and this many draws depend only on luck, so a link with winning shows cause.
_DRAWS = 2


def report(matches: Iterable[Match]) -> Iterator[str]:
    wins, played, cards = Rates(), Rates(), dict[str, Card]()
    dealt, results = list[Counter[str]](), list[float]()
    for match in matches:
        start = match.start
        assert isinstance(start, DuelState)
        wins["moving first"].append(share_of_win(match, 0))
        for seat, (faction, side) in enumerate(zip(start.content.factions, start.sides, strict=True)):
            cards |= {card.id: card for card in faction.cards}
            wins[faction.name].append(share_of_win(match, seat))
            dealt.append(Counter(side.hand + side.deck[-_DRAWS:]))
            results.append(share_of_win(match, seat))
        playable, used = set[str](), set[str]()
        for state, step in replayed(match):
            verb, *words = step.action.split(" ")
            playable.update(
                action.split(" ")[1] for action in state.legal_actions() if action.startswith("play")
            )
            used.update(words[:1] if verb == "play" else ())
        for name in playable:
            played[name].append(name in used)
    yield from (f"{name:16} wins {wins.shown(name)}" for name in wins)
    # Every deal has the same number of cards, so each card is compared with the average card.
    card_effects = marginal_gains(dealt, results)
    average = sum(effect for effect, _ in card_effects.values()) / len(card_effects)
    yield f"\n{'card':16} cost  played if it could be  chance of winning, if dealt"
    for name, card in cards.items():
        effect, margin = card_effects.get(name, (average, 1))
        gain = f"{effect - average:+.0%} ± {margin:.0%}"
        yield f"{card.name:16} {card.cost:4}  {played.shown(name):21}  {gain}"
