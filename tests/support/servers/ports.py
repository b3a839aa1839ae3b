"""A loopback port that stays free for a program that is stopped and started again."""

import socket
import sys


class Port:
    def __init__(self) -> None:
        # Bound and never listening: Linux then lends the number to no outgoing connection and to nobody
        # who asks for any free port, and still lets a server listen on it.
        self._holder = socket.socket()
        self._holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._holder.bind(("127.0.0.1", 0))
        self.number: int = self._holder.getsockname()[1]
        if sys.platform != "linux":
            self.close()

    def close(self) -> None:
        self._holder.close()
