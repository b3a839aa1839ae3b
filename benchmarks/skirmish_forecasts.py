"""The processor time and the bytes that Skirmish's guides and forecasts take on crowded boards."""

import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from statistics import median
from unittest.mock import patch

from tests.support.skirmish_extremes import CHAINS, chained_skirmish, late_skirmish
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.tables.states import state_of

POSITIONS, UNITS, TRIES = 60, 20, 5


def least_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(TRIES):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def play_each_action(match: Match) -> None:
    for action in match.start.legal_actions():
        match.start.copy().apply(action)


def guides_of(match: Match) -> Callable[[], object]:
    return partial(match.game.presentation.guides, match.setup, match.view(0), match.legal_actions())


def measure(match: Match) -> dict[str, float]:
    guides = guides_of(match)
    with patch("tilehall.games.skirmish.presentation.prompts.can_win", return_value=False):
        without_search = least_ms(guides)
    return {
        "legal actions": len(match.legal_actions()),
        "guides, ms": (ms := least_ms(guides)),
        "without the missed-win search": without_search,
        "times playing each action once": ms / least_ms(partial(play_each_action, match)),
        "guides, kB": len(to_text(guides()).encode()) / 1000,
        "the seat's whole state, kB": len(to_text(state_of(match, 0, [], 0, may_act=True)).encode()) / 1000,
    }


def main() -> None:
    decks = list(shipped_pack().decks_by_id)
    pairs = zip(cycle(decks), cycle(decks[5:] + decks[:4]))
    rows = [measure(late_skirmish(list(next(pairs)), seed, UNITS)) for seed in range(POSITIONS)]
    print(f"{POSITIONS} late positions of {UNITS} units{'median':>13}{'worst':>8}")
    for name in rows[0]:
        values = [row[name] for row in rows]
        print(f"{name:34}{median(values):8.1f}{max(values):8.1f}")
    print(f"Within 20 ms: {sum(row['guides, ms'] <= 20 for row in rows)} of {POSITIONS}")
    for chain in CHAINS:
        print(f"A pack of {chain}: {least_ms(guides_of(chained_skirmish(chain))):.0f} ms")


if __name__ == "__main__":
    main()
