"""Tells one release of Tilehall from another. Commits between releases share a version number."""

from hashlib import blake2b
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_CODE_AND_DATA = (".py", ".yaml", ".json")


def fingerprint() -> str:
    """A hash of the code, cards and weights that are installed here."""
    names = sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("[!.]*"))
    digest = blake2b(digest_size=6)
    for name in names:
        # The built client plays no part in a game, and differs between builds.
        if name.endswith(_CODE_AND_DATA) and not name.startswith("server/client/"):
            # Git may check files out with Windows' line ends.
            digest.update(name.encode() + b"\0" + (_PACKAGE / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
