"""The position of everything on the stage, an area of 1280x720 that is scaled to fit the window."""

from typing import NamedTuple

from tilehall.games.skirmish.rules.board import COLUMNS, ROWS
from tilehall.tiles import Perspective
from tilehall.tiles.perspective import STAGE

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def contains(self, at: Point | None) -> bool:
        return at is not None and 0 <= at[0] - self.left < self.width and 0 <= at[1] - self.top < self.height


BOARD = Perspective(COLUMNS, ROWS)
MIDDLE = STAGE[0] / 2, STAGE[1] / 2

SIDE_PANELS = Box(12, 10, 304, 80), Box(964, 10, 304, 80)
POWERS = Box(12, 94, 132, 44), Box(1136, 94, 132, 44)
SUGGESTION_COUNTS = (402, 22), (878, 22)
# Each side's cards are read between these edges of the stage and the board.
READING_CORNERS = (8, 144), (1272, 144)
LARGE_CARD = 190, 286
CARD = 146, 102
HAND_LABEL = MIDDLE[0], 599

BUTTONS = {
    "games": Box(12, 548, 100, 36),
    "help": Box(12, 590, 100, 36),
    "mute": Box(12, 632, 44, 36),
    "volume": Box(62, 632, 118, 36),
    "attack region": Box(12, 674, 168, 36),
    "suggest": Box(1168, 574, 100, 36),
    "replace": Box(1100, 616, 90, 36),
    "undo": Box(1196, 616, 72, 36),
    "end": Box(1100, 658, 168, 52),
}
SLIDER_INSET = 16
PLAY_SUGGESTION = Box(1168, 532, 100, 36)
RETRY = Box(540, 340, 200, 52)
SHOW_HAND = Box(500, 642, 280, 52)
TAKE_BACK = BUTTONS["end"]
OPENING_BUTTONS = {"swap": Box(434, 648, 200, 52), "keep": Box(646, 648, 200, 52)}
OPENING_TITLE = MIDDLE[0], 162
HELP_PAGE = Box(30, 20, 1220, 680)
HELP_TABS = {
    name: Box(58 + 168 * n, 40, 160, 38) for n, name in enumerate(["rules", "keywords", "deck 0", "deck 1"])
}
PLAY_AGAIN = Box(540, 408, 200, 52)


def hand_boxes(count: int) -> list[Box]:
    """The box of each card in a hand of that many."""
    pitch = CARD[0] + 4
    return [Box(MIDDLE[0] + (slot - count / 2) * pitch + 2, 613, *CARD) for slot in range(count)]


def opening_boxes(count: int) -> list[Box]:
    """The box of each card of the opening hand, which is laid out large."""
    pitch = LARGE_CARD[0] + 14
    return [Box(MIDDLE[0] + (slot - count / 2) * pitch + 7, 214, *LARGE_CARD) for slot in range(count)]


def relic_box(seat: int, place: int) -> Box:
    """A side's relics stand beside its power, the oldest first."""
    left = 148 + 42 * place
    return Box(STAGE[0] - left - 40 if seat else left, 94, 40, 44)


def to_stage(at: Point, size: Point) -> Point:
    """Converts a point in a window of that size to the stage. `at` and `size` must be in the same unit."""
    scale = Perspective(size=size).scale
    return MIDDLE[0] + (at[0] - size[0] / 2) / scale, MIDDLE[1] + (at[1] - size[1] / 2) / scale


def from_stage(at: Point, size: Point) -> Point:
    scale = Perspective(size=size).scale
    return size[0] / 2 + (at[0] - MIDDLE[0]) * scale, size[1] / 2 + (at[1] - MIDDLE[1]) * scale


def between(start: Point, end: Point, part: float) -> Point:
    """The point that lies `part` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
