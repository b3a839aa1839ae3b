"""A panel over the board that takes all input until it is answered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.desktop.layout import MIDDLE, Box

_QUESTION = Box(MIDDLE[0] - 270, 230, 540, 220)


class Option(NamedTuple):
    """A button of a dialog. Pressing it closes the dialog, and then calls `act`."""

    label: str
    box: Box
    act: Callable[[], object] = lambda: None


class Row(NamedTuple):
    """An entry in a dialog's list."""

    box: Box
    title: str
    detail: str
    faulty: bool = False


@dataclass(eq=False)
class Dialog:
    box: Box
    title: str
    text: str
    options: dict[str, Option]
    """The buttons, by name. The first one starts with the keyboard's focus."""
    rows: list[Row] = field(default_factory=list)
    keys: dict[str, str] = field(default_factory=dict)
    """For each shortcut key, the name of its option."""
    focus: str = field(init=False)

    def __post_init__(self) -> None:
        self.focus = next(iter(self.options))

    def step(self, by: int) -> None:
        """Moves the keyboard's focus by that many options."""
        names = list(self.options)
        self.focus = names[(names.index(self.focus) + by) % len(names)]


def question(title: str, text: str, label: str, act: Callable[[], object], key: str = "") -> Dialog:
    """A dialog with two options: `yes`, which has that label and key and calls `act`, and `no`."""
    left, top = _QUESTION.left + 28, _QUESTION.top + _QUESTION.height - 76
    options = {
        "yes": Option(label, Box(left, top, 220, 52), act),
        "no": Option("Cancel", Box(left + 232, top, 140, 52)),
    }
    return Dialog(_QUESTION, title, text, options, keys={key: "yes"} if key else {})
