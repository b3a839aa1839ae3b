"""Players' names."""

import unicodedata

from tilehall.core.text import is_blank

LONGEST_NAME = 24
# Emoji and some scripts need the two joiners. Other invisible marks could reorder the text around a name.
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = ("Cc", "Cf", "Cs")


def clean_name(given: str) -> str:
    """Pasted text often carries marks that nobody sees, so they are dropped and not refused."""
    spaced = " ".join(unicodedata.normalize("NFC", given).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNPRINTABLE)
    name = "".join(kept).strip(f" {_JOINERS}")
    if is_blank(name):
        raise ValueError("it should not be empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"it should have at most {LONGEST_NAME} characters, not {len(name)}")
    return name
