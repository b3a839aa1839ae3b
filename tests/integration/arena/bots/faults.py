"""Bots that fail in seat 0, and play in any other."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path


class Faulty:
    def choose(self, view, actions):
        return self.fail() if view["seat"] == 0 else actions[-1]


class Raises(Faulty):
    def fail(self):
        raise ValueError("no \x1b[2J good")


class Exits(Faulty):
    def fail(self):
        sys.exit(3)


class ExitsAtOnce(Faulty):
    def fail(self):
        os._exit(0)


class Segfaults(Faulty):
    def fail(self):
        os.kill(os.getpid(), signal.SIGSEGV)


class ChoosesIllegally(Faulty):
    def fail(self):
        return "win"


class ReturnsNone(Faulty):
    def fail(self):
        return None


class NeverEndsTurn(Faulty):
    def fail(self):
        return "bid"


class Sleeps(Faulty):
    def fail(self):
        time.sleep(1000)


class Spins(Faulty):
    def fail(self):
        while True:
            pass


class SleepsThroughExceptions(Faulty):
    def fail(self):
        while True:
            with contextlib.suppress(BaseException):
                time.sleep(1000)


class BlocksInC(Faulty):
    """It blocks while holding the interpreter's lock."""

    def fail(self):
        sum(range(10**15))


class StartsSubprocess(BlocksInC):
    """It starts a subprocess, creates a file to say so, and then blocks."""

    def fail(self):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(1000)"])
        Path(os.environ["STALLING"]).touch()
        super().fail()


class FailsInConstructor(Faulty):
    def __init__(self):
        raise KeyError("weights")
