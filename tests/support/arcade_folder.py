"""arcade needs an older Pillow than the one that is pinned, so `make test` installs it in a folder apart."""

from importlib.util import find_spec

import pytest

from tests.support.paths import ROOT


def arcade_variables() -> dict[str, str]:
    """The environment variables with which a new process can import arcade."""
    if find_spec("arcade"):
        return {}
    if not (folders := sorted(ROOT.glob(".venv/arcade-*"))):
        pytest.skip("arcade is missing; run make test")
    return {"PYTHONPATH": str(folders[-1])}
