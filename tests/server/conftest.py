import json
import os
from contextlib import closing
from pathlib import Path

import pytest

from scripts.hosting import Server
from tests.support.tables import RemoteTable

WITH_BOTS = Path(__file__).parents[1] / "support" / "plugins" / "with_bots"


class Murmuring(RemoteTable):
    """A table of the tests' own game with bots."""

    def __init__(self, server, folder, seats):
        super().__init__(server, "murmurs", seats, folder=str(folder))
        self.folder = folder
        self.hold, self.say, self._asked = (folder / name for name in ("hold", "say", "asked"))

    def questions(self):
        """What its bots have been given, in order."""
        lines = self._asked.read_text().split("\n")[:-1] if self._asked.exists() else []
        return list(map(json.loads, lines))


@pytest.fixture(scope="session")
def murmurs_server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(WITH_BOTS), prepend=os.pathsep)
        server = Server(tmp_path_factory.mktemp("hall"), "--limit=jobs=2", "--limit=bot-tables-per-address=6")
    with closing(server):
        yield server


@pytest.fixture
def murmurs(murmurs_server, tmp_path):
    yield lambda *seats: Murmuring(murmurs_server, tmp_path, seats or None)
    (tmp_path / "hold").unlink(missing_ok=True)
