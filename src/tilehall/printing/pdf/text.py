"""Breaks text into lines, and shrinks it to fit a box. It reads no markup, so users' text stays text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilehall.printing.pdf.typeface import Typeface, visible

INK = "#1c1433"
LEADING = 1.22

_BULLET = "• "
_WORDS = re.compile(r"[^ ]+ *| +")
_SHRINK = 0.94


class Span(NamedTuple):
    text: str
    bold: bool = False
    colour: str = INK


Paragraph = Sequence[Span]


class Line(NamedTuple):
    """Its measures are at size 1."""

    spans: list[Span]
    indent: float
    width: float
    top: float


class Block(NamedTuple):
    """Lines that are ready to draw."""

    lines: list[Line]
    size: float

    @property
    def height(self) -> float:
        return self.size * (self.lines[-1].top + LEADING) if self.lines else 0


def wrap(face: Typeface, paragraphs: Sequence[Paragraph], size: float, width: float, gap: float = 0) -> Block:
    """`gap` lies between paragraphs, as a share of the size. A paragraph with a bullet hangs from it."""
    lines, top = [], 0.0
    for paragraph in paragraphs:
        spans = [span._replace(text=visible(span.text)) for span in paragraph]
        hang = face.width(_BULLET, False) if spans and spans[0].text.startswith(_BULLET) else 0
        for number, line in enumerate(_lines(face, spans, width / size, hang)):
            length = sum(face.width(span.text, span.bold) for span in line)
            lines.append(Line(line, hang if number else 0, length, top))
            top += LEADING
        top += gap
    return Block(lines, size)


def fit(face: Typeface, paragraphs: Sequence[Paragraph], size: float, room: complex, gap: float = 0) -> Block:
    """The text at that size, or else as large as fits the room. Nothing is cut off."""
    words = [
        face.width(word, span.bold)
        for spans in paragraphs
        for span in spans
        for word in visible(span.text).split(" ")
    ]
    # Text shrinks a little before a word is broken, and it starts no larger than its area allows.
    whole_words = max(0.999 * room.real / max([*words, 1]), 0.6 * size)
    size = min(size, whole_words, (room.real * room.imag / (LEADING * max(sum(words), 1))) ** 0.5)
    while (block := wrap(face, paragraphs, size, room.real, gap)).height > room.imag:
        size *= _SHRINK
    return block


def _lines(face: Typeface, spans: Paragraph, width: float, hang: float) -> Iterator[list[Span]]:
    line: list[Span] = []
    used = 0.0
    for word in _words(face, spans, width - hang):
        *start, last = word
        bare = [*start, last._replace(text=last.text.rstrip(" "))]
        if line and used + sum(face.width(span.text, span.bold) for span in bare) > width:
            yield _joined(line)
            line, used = [], hang
        line += word
        used += sum(face.width(span.text, span.bold) for span in word)
    if line:
        yield _joined(line)


def _words(face: Typeface, spans: Paragraph, width: float) -> Iterator[list[Span]]:
    """Each word with the spaces after it. A word may change style, and one wider than a line is broken."""
    word: list[Span] = []
    for span in spans:
        for text in _WORDS.findall(span.text):
            word.append(span._replace(text=text))
            if text.endswith(" "):
                yield from _broken(face, word, width)
                word = []
    if word:
        yield from _broken(face, word, width)


def _broken(face: Typeface, word: list[Span], width: float) -> list[list[Span]]:
    if sum(face.width(span.text.rstrip(" "), span.bold) for span in word) <= width:
        return [word]
    return [[span._replace(text=letter)] for span in word for letter in span.text]


def _joined(pieces: list[Span]) -> list[Span]:
    spans = pieces[:1]
    for piece in pieces[1:]:
        if piece[1:] == spans[-1][1:]:
            spans[-1] = piece._replace(text=spans[-1].text + piece.text)
        else:
            spans.append(piece)
    return [*spans[:-1], spans[-1]._replace(text=spans[-1].text.rstrip(" "))]
