"""Exercises: set positions with a known way through. Seat 0 is the player's."""

from typing import Literal

from pydantic import BaseModel

from tilehall.core.events import Json

Difficulty = Literal["easy", "medium", "hard", "fiendish"]


class Exercise(BaseModel, extra="forbid", frozen=True, defer_build=True):
    id: str
    """Players' progress is stored under it, so it never changes."""
    title: str
    position: Json
    """The game's option of that name."""


class LessonStep(BaseModel, extra="forbid", frozen=True, defer_build=True):
    text: str
    action: str
    replies: list[str] = []
    """What the other seat then plays."""


class Lesson(Exercise):
    """A part of a game's first teaching, in which the player is led through every action."""

    steps: list[LessonStep]
    closing: str


class Puzzle(Exercise):
    """A position to win in this turn, in any way."""

    faction: str
    """The one that the player has."""
    difficulty: Difficulty
    hints: list[str]
    """The vaguest comes first."""
    solution: list[str]
