"""Reading and overwriting the tags of a TIFF file's first page."""

import struct

_CODES = {1: "B", 3: "H", 4: "I", 5: "II", 7: "B", 8: "h", 9: "i", 10: "ii", 11: "f", 12: "d", 16: "Q"}
_LONG = 4
_PRIVATE_TAG = 65000


class Directory:
    def __init__(self, data: bytes) -> None:
        self.data = bytearray(data)
        self.order = "<" if data.startswith(b"II") else ">"
        big = b"+" in data[2:4]
        self._word = "Q" if big else "I"
        self._word_size = 8 if big else 4
        (at,) = self._unpack(self._word, self._word_size)
        (count,) = self._unpack("Q" if big else "H", at)
        first, step = at + (8 if big else 2), 4 + 2 * self._word_size
        if count > 0xFFFF or first + count * step > len(data):
            raise ValueError("cut short")
        places = range(first, first + count * step, step)
        self._entries = {self._unpack("H", place)[0]: place for place in places}

    def raw(self, tag: int) -> tuple[str, bytes]:
        """The struct code of one value, and the bytes of them all."""
        if tag not in self._entries:
            return "", b""
        kind, count, pointer = self._unpack("H" + 2 * self._word, self._entries[tag] + 2)
        code = _CODES.get(kind, "")
        size = count * struct.calcsize(self.order + code)
        at = pointer if size > self._word_size else self._entries[tag] + 4 + self._word_size
        if at + size > len(self.data):
            raise ValueError("cut short")
        return code, bytes(self.data[at : at + size])

    def real(self, tag: int, default: float = 0) -> float:
        """The tag's first value."""
        code, values = self.raw(tag)
        if not values:
            return default
        value, *divisor = struct.unpack_from(self.order + code, values)
        if divisor:
            return float(value / divisor[0]) if divisor[0] else default
        return float(value)

    def get(self, tag: int, default: int = 0) -> int:
        return int(self.real(tag, default))

    def overwrite(self, tag: int, value: int) -> None:
        """Does nothing when the page lacks the tag."""
        if tag in self._entries:
            layout = f"{self.order}H{self._word}I"
            struct.pack_into(layout, self.data, self._entries[tag] + 2, _LONG, 1, value)

    def remove(self, tag: int) -> None:
        """By renumbering it as a private tag, since the entries cannot move."""
        if tag in self._entries:
            struct.pack_into(self.order + "H", self.data, self._entries.pop(tag), _PRIVATE_TAG)

    def _unpack(self, layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(self.order + layout, self.data, at)
