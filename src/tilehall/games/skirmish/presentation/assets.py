"""Skirmish's pictures and sounds, by file name."""

from pathlib import Path

from tilehall.games.skirmish.presentation.sounds import sound_names, wav

ART = Path(__file__).with_name("art")


def read_asset(name: str) -> bytes | None:
    """Returns an SVG picture or a WAV sound, or None if there is none of that name."""
    if name.endswith(".wav"):
        return wav(stem) if (stem := name.removesuffix(".wav")) in sound_names() else None
    return next((path.read_bytes() for path in ART.iterdir() if path.name == name), None)
