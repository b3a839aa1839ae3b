"""Bots that play legally, however oddly."""

import os
import random
import sys
import time

from tilehall import Bot


class PlaysAtRandom(Bot):
    def choose(self, view, actions):
        return self.rng.choice(actions)


class UsesGlobalRandom:
    """Its play turns on Python's own generator, and on the order of a set."""

    def __init__(self, unused=1, also_unused=2):
        assert (unused, also_unused) == (1, 2)

    def choose(self, view, actions):
        return random.choice(list(set(actions)))


class LateImporter:
    def choose(self, view, actions):
        import numpy as np

        return actions[np.random.randint(len(actions))]


class SleepsOnce(PlaysAtRandom):
    """It waits as a bot does on a busy machine, using no processor time."""

    def choose(self, view, actions):
        if not self.notes:
            time.sleep(1)
        self.notes["rested"] = True
        return actions[-1]


class NeedsArgument(PlaysAtRandom):
    def __init__(self, depth):
        self.depth = depth


class OwnConstructor(PlaysAtRandom):
    def __init__(self):
        pass


class PrintsAndMutates(PlaysAtRandom):
    def choose(self, view, actions):
        chosen = super().choose(view, actions)
        print("noise")
        os.write(1, b"more noise\n")
        assert sys.stdin.read() == ""
        for thing in (view, actions, self.setup.content):
            thing.clear()
        return chosen


class KeepsNotes(Bot):
    """For Whispers, where it always passes. It raises unless it has made each of this game's decisions."""

    def choose(self, view, actions):
        assert len(self.notes) == view["turn"] // 2
        self.notes[view["turn"]] = True
        return "pass"
