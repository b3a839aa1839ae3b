"""Prepares a set-up's stored content for a game's rules, once for each match."""

from collections import deque
from typing import Self
from weakref import WeakValueDictionary

from tilehall.core.events import Json
from tilehall.core.game import Setup

# The key is the stored content's identity, because hashing a set-up would cost more than a bot's sample.
_in_use: "WeakValueDictionary[int, PreparedContent]" = WeakValueDictionary()
# A worker process keeps no state between a bot's decisions, so this keeps the latest few in memory.
_latest: "deque[PreparedContent]" = deque(maxlen=16)
# A new match's content must last only until its first state is made.
_newest: "deque[PreparedContent]" = deque(maxlen=1)


class PreparedContent:
    """It never changes, so all the states of a match share one."""

    def __init__(self, stored: Json) -> None:
        # The cache is keyed by this object's id, which must not be reused while the entry lives.
        self._stored = stored

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """The set-up's content, or else BadInput. It is kept while any state of the match is in memory."""
        if not isinstance(content := _in_use.get(id(setup.content)), cls):
            content = _in_use[id(setup.content)] = cls(setup.content)
            _latest.append(content)
        return content

    def hand_over(self) -> None:
        """Makes this what `of` gives for a new set-up with this content, so that it need not be read back."""
        _in_use[id(self._stored)] = self
        _newest.append(self)
