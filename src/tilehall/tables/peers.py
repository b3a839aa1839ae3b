"""What tables need to know about other servers that share their store."""

from typing import NamedTuple


class Presence(NamedTuple):
    """Who is connected to a table."""

    seats: frozenset[int] = frozenset()
    spectators: int = 0

    def merged_with(self, other: "Presence") -> "Presence":
        return Presence(self.seats | other.seats, self.spectators + other.spectators)


class Peers:
    """The other servers. This class stands for having none, and a cluster overrides it."""

    def presence_at(self, table_id: str) -> Presence:
        """Who is connected to the table through other servers."""
        return Presence()

    def announce(self, table_id: str, presence: Presence) -> None:
        """Tells the other servers who is connected to the table through this one."""

    async def wait_until_presence_known(self) -> None:
        """Returns once `presence_at` can be trusted, or raises Unavailable."""
