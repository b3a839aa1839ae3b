"""Whispers with bots, which a test watches and steers through the files of a folder.

It is installed only for the servers that ask for it.
"""

import json
import os
import time
from pathlib import Path

from whispers import Whispers

from tilehall.core.bots import Bot, RandomBot
from tilehall.core.game import Setup


class Steady(Bot):
    """It plans two bids and a pass, and would bid for ever without its notes."""

    def choose(self, view, actions):
        action, *rest = self.notes.get("plan") or ["bid", "bid", "pass"]
        self.notes = {"seat": view["seat"], "plan": rest}
        return action


class Planner(Steady):
    """It waits while there is a file `hold`, and obeys one called `say`.

    Each file `crash-*` ends its process once.
    """

    def choose(self, view, actions):
        folder = Path(self.setup.options["folder"])
        with (folder / "asked").open("a") as asked:
            print(json.dumps({"view": view, "notes": self.notes}), file=asked)
        while (folder / "hold").exists():
            time.sleep(0.01)
        for crash in folder.glob("crash-*"):
            crash.unlink()
            os._exit(1)
        if (folder / "say").exists():
            return (folder / "say").read_text() or 1 / 0
        return super().choose(view, actions)


class Murmurs(Whispers):
    name = "murmurs"
    title = "Murmurs"

    def setup(self, options, files, rng):
        return Setup(2, "Murmurs for two", dict(options))

    def bots(self):
        return {"random": RandomBot, "steady": Steady, "planner": Planner}
