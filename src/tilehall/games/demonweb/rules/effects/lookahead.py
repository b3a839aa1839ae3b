"""Asks what some pending effects would do, without resolving them."""

from itertools import takewhile

from tilehall.games.demonweb.rules.effects.base import PendingEffects
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.position import CardPlay, Position


def any_can_act(pending: PendingEffects, position: Position, play: CardPlay) -> bool:
    return any(rule.can_act(position, play) for rule, _ in pending)


def any_acts_at_site(pending: PendingEffects, position: Position, play: CardPlay) -> bool | None:
    """`EffectRule.acts_at_site` for the effects up to the first that sets another site."""
    same_site = takewhile(lambda entry: not entry[0].sets_site, reversed(pending))
    return any_or_none([rule.acts_at_site(position, play) for rule, _ in same_site])


def any_or_none(verdicts: list[bool | None]) -> bool | None:
    """Like `any`, but None if every value is None."""
    return None if all(verdict is None for verdict in verdicts) else any(verdicts)


def sites_with_targets(pending: PendingEffects, sites: int, position: Position, play: CardPlay) -> int:
    """The sites of the mask where these effects would do something."""
    trial, board, found = play.copy(), position.board, 0
    # Effects tell sites apart only by their pieces, and most sites of a large map have the same ones.
    verdicts: dict[tuple[int, ...], bool] = {}
    for site in bits_of(sites):
        trial.site = site
        pieces = (*board.troops(site), *(spies >> site & 1 for spies in board.spies))
        if pieces not in verdicts:
            verdicts[pieces] = bool(any_acts_at_site(pending, position, trial))
        found |= verdicts[pieces] << site
    return found
