"""Shows a consthash_t or consthash64_t in GDB with its name.

    (gdb) source share/consthash/consthash_gdb.py
    (gdb) consthash-load names.json
"""

from __future__ import annotations

import os
import sys

import gdb  # type: ignore[import]
import gdb.printing  # type: ignore[import]

# GDB does not put the folder of a sourced script on the path.
sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
import consthash  # noqa: E402

BITS = {"consthash_t": 32, "consthash64_t": 64}
ESCAPES = {"\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


def quote(name: str) -> str:
    """A name as the command shows it, safe on GDB's terminal."""
    def show(character: str) -> str:
        if character.isprintable() and character.encode(gdb.host_charset(),
                                                        "ignore"):
            return character
        return "".join(f"\\x{byte:02x}" for byte in
                       character.encode("utf-8", "surrogateescape"))

    return '"' + "".join(ESCAPES.get(c) or show(c) for c in name) + '"'


def hash_bits(declared: gdb.Type) -> int | None:
    """The width of a hash type, seen through the user's own typedefs."""
    while declared.code in (gdb.TYPE_CODE_TYPEDEF, gdb.TYPE_CODE_REF,
                            gdb.TYPE_CODE_RVALUE_REF):
        if declared.name in BITS:
            return BITS[declared.name]
        declared = declared.target()
    return None


class ShownHash:
    def __init__(self, value: int, bits: int, names: list[str]) -> None:
        self._text = f"0x{value:0{bits // 4}x}"
        if names:
            self._text += " " + " or ".join(map(quote, names))

    def to_string(self) -> str:
        return self._text


class HashPrinter(gdb.printing.PrettyPrinter):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("consthash")
        self.database = consthash.Database()

    def __call__(self, value: gdb.Value) -> ShownHash | None:
        bits = hash_bits(value.type)
        if bits is None:
            return None
        try:
            if value.type.strip_typedefs().code != gdb.TYPE_CODE_INT:
                value = value.referenced_value()
            number = int(value)
        except gdb.error:
            # It is optimised out or unreadable, which GDB says better.
            return None
        return ShownHash(number, bits, self.database.names(number, bits))


class LoadCommand(gdb.Command):  # type: ignore[misc]
    """Use the names in databases from `consthash scan -o`, and no others.
Usage: consthash-load DATABASE..."""

    def __init__(self, printer: HashPrinter) -> None:
        super().__init__("consthash-load", gdb.COMMAND_DATA,
                         gdb.COMPLETE_FILENAME)
        self._printer = printer

    def invoke(self, argument: str, from_tty: bool) -> None:
        paths = [os.path.expanduser(p) for p in gdb.string_to_argv(argument)]
        if not paths:
            raise gdb.GdbError("consthash-load needs a database")
        try:
            self._printer.database = consthash.Database.load(*paths)
        except (consthash.DatabaseError, OSError) as error:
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


def register() -> None:
    printer = HashPrinter()
    gdb.printing.register_pretty_printer(None, printer, replace=True)
    LoadCommand(printer)
    HashFunction()


register()
