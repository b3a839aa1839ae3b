"""Lets a control that has just appeared ignore the second half of a double click, or a repeated key."""

from collections.abc import Callable, Hashable, Iterable

# The usual longest gap within a double click.
GUARD_SECONDS = 0.5


class Arrivals:
    """When each control on the screen appeared."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._since: dict[Hashable, float] = {}

    def note(self, controls: Iterable[Hashable]) -> None:
        """Call it after drawing them, so that a slow frame does not use up their time."""
        now = self._clock()
        self._since = {control: self._since.get(control, now) for control in controls}

    def is_ready(self, control: Hashable) -> bool:
        return control in self._since and self._clock() - self._since[control] >= GUARD_SECONDS
