"""Makes a control that has just appeared ignore the second half of a double click, or a repeated key."""

from collections.abc import Callable, Hashable, Iterable

# The usual longest gap within a double click.
GUARD_SECONDS = 0.5


class InputGuard:
    """Remembers when each control on the screen appeared."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._shown_at: dict[Hashable, float] = {}

    def record_shown(self, controls: Iterable[Hashable]) -> None:
        """Notes which controls are shown. Call it after drawing, so that a slow frame does not count."""
        now = self._clock()
        self._shown_at = {control: self._shown_at.get(control, now) for control in controls}

    def is_ready(self, control: Hashable) -> bool:
        return control in self._shown_at and self._clock() - self._shown_at[control] >= GUARD_SECONDS
