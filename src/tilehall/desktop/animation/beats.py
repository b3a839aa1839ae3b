"""Parts an action's events into beats, which are animated one after another, and sets their pace."""

from collections.abc import Sequence

from tilehall.core.events import Json

# Events of these kinds that follow each other, on different units, are shown together.
_TOGETHER = {"damage": "hit", "block": "hit", "aid": "change", "stats": "change"}
_TOGETHER |= {kind: kind for kind in ("fall", "stun", "dispel", "vanish", "summon", "ready", "transform")}
_UNSEEN = "chance", "over"
# The first beats keep their full time. All the others together take at most the time of so many more.
_UNHURRIED, _TIME_FOR_THE_REST = 10, 14


def beats_of(events: Sequence[Json]) -> list[list[Json]]:
    beats: list[list[Json]] = []
    for event in events:
        if event["kind"] not in _UNSEEN:
            if beats and _joins(beats[-1], event):
                beats[-1].append(event)
            else:
                beats.append([event])
    return beats


def _joins(beat: Sequence[Json], event: Json) -> bool:
    group = _TOGETHER.get(event["kind"])
    if group is None or group != _TOGETHER.get(beat[0]["kind"]):
        return False
    return all(other["data"]["unit"] != event["data"]["unit"] for other in beat)


def pace_of(number: int, total: int) -> float:
    """The share of its usual time that a beat gets."""
    return 1 if number < _UNHURRIED else min(1, _TIME_FOR_THE_REST / (total - _UNHURRIED))
