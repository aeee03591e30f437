"""Shows hashes, maps and tables in GDB with their names.

    (gdb) source share/consthash/consthash_gdb.py
    (gdb) consthash-load names.json
"""

from __future__ import annotations

import locale
import os
import re
import sys
from typing import Iterator

import gdb  # type: ignore[import]
import gdb.printing  # type: ignore[import]

# GDB does not put the folder of a sourced script on the path.
sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
import consthash  # noqa: E402
from consthash_debugger import (CONTAINER_TYPES, HASH_TYPES,  # noqa: E402
                                Names, Reader)

REFERENCES = gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF


def host_encoding() -> str:
    """GDB takes it from the locale, unless the user has set one."""
    chosen = str(gdb.parameter("host-charset"))
    return locale.nl_langinfo(locale.CODESET) if chosen == "auto" else chosen


names = Names(host_encoding)


def hash_bits(declared: gdb.Type) -> int | None:
    """The width of a hash type, seen through the user's own typedefs and
    enumerations."""
    while declared.code in (gdb.TYPE_CODE_TYPEDEF, gdb.TYPE_CODE_ENUM,
                            *REFERENCES):
        if declared.name in HASH_TYPES:
            return HASH_TYPES[declared.name]
        try:
            declared = declared.target()
        except RuntimeError:
            # An enumeration whose underlying type the compiler left out.
            break
    return None


class GdbReader(Reader):
    def member(self, value: gdb.Value, name: str) -> gdb.Value:
        return value[name]

    def elements(self, array: gdb.Value) -> Iterator[gdb.Value]:
        first, last = array.type.strip_typedefs().range()
        return (array[index] for index in range(first, last + 1))

    def number(self, value: gdb.Value) -> int:
        return int(value)


class ShownHash:
    def __init__(self, text: str) -> None:
        self._text = text

    def to_string(self) -> str:
        return self._text


class ShownContainer:
    def __init__(self, type_name: str, value: gdb.Value) -> None:
        self._type_name, self._value = type_name, value

    def to_string(self) -> str:
        return self._type_name.partition("<")[0]

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        for key, value in GdbReader().entries(self._type_name, self._value):
            yield f"[{names.show(int(key), key.type.sizeof * 8)}]", value


class Printer(gdb.printing.PrettyPrinter):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("consthash")

    def __call__(self, value: gdb.Value) -> ShownHash | ShownContainer | None:
        bits = hash_bits(value.type)
        try:
            if value.type.strip_typedefs().code in REFERENCES:
                value = value.referenced_value()
            plain = value.type.strip_typedefs()
            if re.match(CONTAINER_TYPES, plain.tag or ""):
                return ShownContainer(plain.tag, value)
            if bits is None:
                return None
            number = int(value)
        except gdb.error:
            # It is optimised out or unreadable, which GDB says better.
            return None
        # GDB may at least know the enumerator.
        if plain.code == gdb.TYPE_CODE_ENUM and not names.knows(number, bits):
            return None
        return ShownHash(names.show(number, bits))


class LoadCommand(gdb.Command):  # type: ignore[misc]
    """Use the names in databases from `consthash scan -o`, and no others.
Usage: consthash-load DATABASE..."""

    def __init__(self) -> None:
        super().__init__("consthash-load", gdb.COMMAND_DATA,
                         gdb.COMPLETE_FILENAME)

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            names.load(gdb.string_to_argv(argument))
        except ValueError as error:
            raise gdb.GdbError(str(error)) from None


class HashFunction(gdb.Function):  # type: ignore[misc]
    """The value of a name, for a breakpoint's condition.
Usage: $consthash(NAME[, ALGORITHM])"""

    def __init__(self) -> None:
        super().__init__("consthash")

    def invoke(self, name: gdb.Value,
               algorithm: gdb.Value | None = None) -> gdb.Value:
        spelling = "fnv32" if algorithm is None else algorithm.string()
        try:
            value = consthash.Database().add(
                name.string("utf-8", "surrogateescape"), spelling)
        except ValueError as error:
            raise gdb.GdbError(str(error)) from None
        return gdb.parse_and_eval(f"{value:#x}U")


gdb.printing.register_pretty_printer(None, Printer(), replace=True)
LoadCommand()
HashFunction()
