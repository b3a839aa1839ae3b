"""What every game is built on: the protocol, matches, records and the random generator."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if not TYPE_CHECKING:
    # `import tilehall` is enough to reach `tilehall.core.match` and the like, although it loads them late.
    def __getattr__(name: str) -> object:
        if not name.isidentifier() or not find_spec(f"{__name__}.{name}"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
