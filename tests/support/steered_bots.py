import json
from pathlib import Path

from tests.support.tables import RemoteTable

WITH_BOTS = Path(__file__).parent / "plugins" / "with_bots"


class SteeredTable(RemoteTable):
    """A table of the tests' own game with bots."""

    def __init__(self, server, folder, seats):
        super().__init__(server, "murmurs", seats, folder=str(folder))
        self.folder = folder
        self.hold, self.say, self._asked = (folder / name for name in ("hold", "say", "asked"))

    def questions(self):
        """What its bots have been given, in order."""
        lines = self._asked.read_text().split("\n")[:-1] if self._asked.exists() else []
        return list(map(json.loads, lines))
