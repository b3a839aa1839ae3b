"""Reads the files that hold a game's lessons and puzzles."""

from functools import cache
from pathlib import Path

from tilehall.content.documents import parse_document
from tilehall.core.exercises import Lesson, Puzzle
from tilehall.core.validation import parse


@cache
def read_lessons(file: Path) -> list[Lesson]:
    return [parse(Lesson, entry) for entry in parse_document(file.read_bytes())]


@cache
def read_puzzles(file: Path) -> list[Puzzle]:
    return [parse(Puzzle, entry) for entry in parse_document(file.read_bytes())]
