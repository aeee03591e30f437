"""What consthash_gdb.py and consthash_lldb.py share: all that does not depend
on how a debugger hands out types and values."""

from __future__ import annotations

import os
from typing import Any, Callable, Iterable, Iterator

import consthash

# A debugger's object for a value in the program.
Value = Any

HASH_TYPES = {"consthash_t": 32, "consthash64_t": 64}
CONTAINER_TYPES = r"^consthash::(HashMap|Table)<.+>$"
_ESCAPES = {"\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


def quote(name: str, encoding: str) -> str:
    """A name as the command shows it, safe on a terminal of that encoding."""
    def show(character: str) -> str:
        if character.isprintable() and character.encode(encoding, "ignore"):
            return character
        return "".join(f"\\x{byte:02x}" for byte in
                       character.encode("utf-8", "surrogateescape"))

    return '"' + "".join(_ESCAPES.get(c) or show(c) for c in name) + '"'


class Names:
    """The databases that the user has loaded."""

    def __init__(self, encoding: Callable[[], str]) -> None:
        self._encoding = encoding
        self._database = consthash.Database()

    def load(self, paths: Iterable[str]) -> None:
        """Replaces them. Raises ValueError with a message for the user."""
        files = [os.path.expanduser(path) for path in paths]
        if not files:
            raise ValueError("consthash-load needs a database")
        try:
            self._database = consthash.Database.load(*files)
        except OSError as error:
            raise ValueError(str(error)) from None

    def knows(self, value: int, bits: int) -> bool:
        return bool(self._database.names(value, bits))

    def show(self, value: int, bits: int) -> str:
        """Such as: 0x2c99c300 "player"."""
        names = " or ".join(quote(name, self._encoding())
                            for name in self._database.names(value, bits))
        return f"0x{value % 2**bits:0{bits // 4}x} {names}".rstrip()


class Reader:
    """How one debugger looks into a value."""

    def member(self, value: Value, name: str) -> Value:
        raise NotImplementedError

    def elements(self, array: Value) -> Iterator[Value]:
        raise NotImplementedError

    def number(self, value: Value) -> int:
        """Of an integer, an enumeration or a pointer."""
        raise NotImplementedError

    def entries(self, type_name: str,
                container: Value) -> Iterator[tuple[Value, Value]]:
        """The key and the value of each entry of a HashMap or a Table."""
        if type_name.startswith("consthash::Table<"):
            for entry in self.elements(self.member(container, "entries_")):
                yield self.member(entry, "first"), self.member(entry, "second")
            return
        # The count spares a walk through the rest of a large map.
        left = self.number(self.member(container, "size_"))
        slots = self.member(self.member(container, "slots_"), "array")
        for slot in self.elements(slots):
            if left == 0:
                return
            if self.number(self.member(slot, "value")):
                left -= 1
                yield self.member(slot, "key"), self.member(slot, "value")
