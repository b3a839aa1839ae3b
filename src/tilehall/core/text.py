"""Helpers for putting users' text into messages and terminals."""

import io
import re
import sys
import unicodedata

CURLY_QUOTES = 'curly quotes, as a word processor types them; use straight ones (")'

_UNSEEN_CATEGORIES = ("Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs")
# The Hangul fillers, the empty Braille cell, and the unassigned characters that Unicode says to ignore.
_OTHERS_UNSEEN = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")


def is_blank(text: str) -> bool:
    """Whether it would be shown as nothing."""
    return all(unicodedata.category(c) in _UNSEEN_CATEGORIES or _OTHERS_UNSEEN.match(c) for c in text)


def name_character(character: str) -> str:
    """For one that looks like another, such as the typographic minus."""
    name = unicodedata.name(character, "unnamed").lower()
    return f"the character {character!r} (U+{ord(character):04X}, {name})"


def printable(text: str) -> str:
    """With whatever could steer a terminal, or cannot be encoded, written as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def escape_unencodable_output() -> None:
    """Redirected output on Windows is in a code page, and `print` raises for a letter outside it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
