"""The values of the HASH macros, and the name database, for asset bakers.

A name is `bytes`, or a `str` that stands for its UTF-8. This file needs only
the standard library, so it can be copied into a project.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import uuid
from pathlib import Path
from typing import Iterator, NamedTuple

__all__ = ["ALGORITHMS", "Database", "DatabaseError", "Entry", "fnv32",
           "fnv64", "path32", "path64", "shift5"]

_FORMAT = "consthash"
# The second adds own32 and own64, and is written only where one is needed.
_FIRST_VERSION, _VERSION_WITH_OWN = 1, 2
_MAX_DATABASE_SIZE = 1 << 30
_PATH_FOLDING = bytes.maketrans(b"\\ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                                b"/abcdefghijklmnopqrstuvwxyz")
# The command's choices, which differ from json's for two control characters.
_JSON_ESCAPES = {**{code: f"\\u{code:04x}" for code in range(32)},
                 **str.maketrans({"\t": "\\t", "\n": "\\n", "\r": "\\r",
                                  '"': '\\"', "\\": "\\\\"})}


def _bytes(name: str | bytes) -> bytes:
    if isinstance(name, str):
        # As os.listdir does, so a file name that is not UTF-8 keeps its bytes.
        return name.encode("utf-8", "surrogateescape")
    if isinstance(name, (bytes, bytearray, memoryview)):
        return bytes(name)
    raise TypeError(f"a name must be str or bytes, not {type(name).__name__}")


def fnv32(name: str | bytes) -> int:
    """The value of HASH(name)."""
    value = 0x811c9dc5
    for byte in _bytes(name):
        value = (value ^ byte) * 0x1000193 & 0xffffffff
    return value


def fnv64(name: str | bytes) -> int:
    """The value of HASH64(name)."""
    value = 0xcbf29ce484222325
    for byte in _bytes(name):
        value = (value ^ byte) * 0x100000001b3 & 0xffffffffffffffff
    return value


def path32(name: str | bytes) -> int:
    """The value of HASH_PATH(name)."""
    return fnv32(_bytes(name).translate(_PATH_FOLDING))


def path64(name: str | bytes) -> int:
    """The value of HASH64_PATH(name)."""
    return fnv64(_bytes(name).translate(_PATH_FOLDING))


def shift5(name: str | bytes) -> int:
    """The value of HASH_SHIFT5(name)."""
    value = 0
    for byte in reversed(_bytes(name)[:7]):
        value = byte + (value << 5)
    return value & 0xffffffff


ALGORITHMS = {function.__name__: function
              for function in (fnv32, fnv64, path32, path64, shift5)}
_OWN_BITS = {"own32": 32, "own64": 64}
_SPACES = {"path32": "fnv32", "path64": "fnv64",
           "own32": "fnv32", "own64": "fnv64"}


class DatabaseError(ValueError):
    """A file is not a database that this version can read."""


class Entry(NamedTuple):
    """Bytes of `name` that are not UTF-8 are surrogate escapes."""

    name: str
    algorithm: str
    value: int

    @property
    def hex(self) -> str:
        """The value as the command prints it, such as 0x08826ee5."""
        digits = 16 if self.algorithm.endswith("64") else 8
        return f"0x{self.value:0{digits}x}"


def _entry(name: str | bytes, algorithm: str) -> Entry:
    if algorithm not in ALGORITHMS:
        raise ValueError(f"unknown algorithm {algorithm!r}; "
                         f"use one of {', '.join(ALGORITHMS)}")
    data = _bytes(name)
    return Entry(data.decode("utf-8", "surrogateescape"), algorithm,
                 ALGORITHMS[algorithm](data))


def _own_entry(name: str | bytes, value: int, bits: int) -> Entry:
    """It has the algorithm of a macro that gives the same value, if any."""
    if bits not in _OWN_BITS.values():
        raise ValueError(f"a value has 32 or 64 bits, not {bits!r}")
    if not -2**(bits - 1) <= value < 2**bits:
        raise ValueError(f"{value:#x} does not fit in {bits} bits")
    value %= 2**bits
    for algorithm in f"fnv{bits}", f"path{bits}":
        entry = _entry(name, algorithm)
        if entry.value == value:
            return entry
    return Entry(entry.name, f"own{bits}", value)


def _identity(entry: Entry) -> bytes:
    """Two entries with one value are one name if this is the same."""
    data = _bytes(entry.name)
    if entry.algorithm in _OWN_BITS:
        # A function that takes FNV-1a of the upper case makes "jump" the very
        # name that HASH("JUMP") is.
        exact = ALGORITHMS[_SPACES[entry.algorithm]]
        for cased in data.upper(), data.lower(), data:
            for spelling in (cased, cased.replace(b"\\", b"/"),
                             cased.replace(b"/", b"\\")):
                if exact(spelling) == entry.value:
                    return spelling
    return data.translate(_PATH_FOLDING) if entry.algorithm in _SPACES else data


def _parse_row(row: object, version: int) -> Entry:
    if not (isinstance(row, list) and len(row) == 3
            and isinstance(row[0], (str, list))):
        raise ValueError("it is not a name, an algorithm and a value")
    name, algorithm, value = row
    data = name.encode() if isinstance(name, str) else bytes(name)
    if version >= _VERSION_WITH_OWN and algorithm in _OWN_BITS:
        bits = _OWN_BITS[algorithm]
        if not re.fullmatch("0x" + "[0-9a-f]" * (bits // 4), value):
            raise ValueError(f"{value!r} is not 0x and {bits // 4} lower-case "
                             "hex digits")
        return _own_entry(data, int(value, 16), bits)
    entry = _entry(data, algorithm)
    if entry.hex != value:
        raise ValueError(f"{entry.name!r} hashes to {entry.hex}, not {value!r}")
    return entry


def _format_row(entry: Entry) -> str:
    try:
        entry.name.encode()
    except UnicodeEncodeError:
        name = json.dumps(list(_bytes(entry.name)), separators=(",", ":"))
    else:
        name = f'"{entry.name.translate(_JSON_ESCAPES)}"'
    return f'\n[{name}, "{entry.algorithm}", "{entry.hex}"]'


def _read_entries(path: Path) -> Iterator[Entry]:
    def damaged(reason: str) -> DatabaseError:
        return DatabaseError(f"{path}: the database is damaged: {reason}")

    if path.stat().st_size > _MAX_DATABASE_SIZE:
        raise DatabaseError(f"{path}: the file is larger than the limit of "
                            f"{_MAX_DATABASE_SIZE >> 20} MiB")
    try:
        top = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise damaged(f"it is not JSON: {error}") from None
    if not isinstance(top, dict) or top.get("format") != _FORMAT:
        raise DatabaseError(f"{path}: this is not a consthash database")
    version = top.get("version")
    if type(version) not in (int, float) or top["version"] < _FIRST_VERSION:
        raise damaged("it has no valid version")
    if version not in (_FIRST_VERSION, _VERSION_WITH_OWN):
        raise DatabaseError(f"{path}: the database has version {version}, "
                            f"newer than version {_VERSION_WITH_OWN}, which "
                            "this module reads")
    if not isinstance(top.get("names"), list):
        raise damaged("it has no array of names")
    for number, row in enumerate(top["names"], 1):
        try:
            yield _parse_row(row, top["version"])
        except (ValueError, TypeError) as error:
            raise damaged(f"entry {number}: {error}") from None


def _copy_access(old: Path, new: Path) -> None:
    """Gives `new` the mode of `old` and, if we may, its group."""
    with contextlib.suppress(PermissionError):
        if old.stat().st_gid != new.stat().st_gid:
            shutil.chown(new, group=old.stat().st_gid)
    shutil.copymode(old, new)


class Database:
    """Distinct names by value, as `consthash scan -o` writes them."""

    def __init__(self) -> None:
        # By space and value, then by identity.
        self._groups: dict[tuple[str, int], dict[bytes, Entry]] = {}

    @classmethod
    def load(cls, *paths: str | os.PathLike[str]) -> Database:
        """Merges the files. Raises DatabaseError or OSError for a bad one."""
        database = cls()
        for path in paths:
            for entry in _read_entries(Path(path)):
                database._insert(entry)
        return database

    def add(self, name: str | bytes, algorithm: str = "fnv32") -> int:
        """Records a name and returns its value. See also `collisions`."""
        entry = _entry(name, algorithm)
        self._insert(entry)
        return entry.value

    def add_own(self, name: str | bytes, value: int, bits: int = 32) -> int:
        """Records the value that a project's own function gives a name, and
        returns it as an unsigned number."""
        entry = _own_entry(name, value, bits)
        self._insert(entry)
        return entry.value

    def _insert(self, entry: Entry) -> None:
        space = _SPACES.get(entry.algorithm, entry.algorithm)
        group = self._groups.setdefault((space, entry.value), {})
        group.setdefault(_identity(entry), entry)

    def names(self, value: int, bits: int | None = None) -> list[str]:
        """The names with this value, of one width if `bits` is 32 or 64. A
        negative value is taken as two's complement."""
        found: list[str] = []
        for space, width in ("fnv32", 32), ("shift5", 32), ("fnv64", 64):
            if bits in (None, width) and -2**(width - 1) <= value < 2**width:
                group = self._groups.get((space, value % 2**width), {})
                found += (entry.name for entry in group.values())
        return found

    def collisions(self) -> list[list[Entry]]:
        """Each group of names that share one value in one space."""
        return [list(group.values()) for group in self._groups.values()
                if len(group) > 1]

    def __iter__(self) -> Iterator[Entry]:
        """The entries, in the order of the file."""
        order = [*ALGORITHMS, *_OWN_BITS]
        return iter(sorted(
            (entry for group in self._groups.values()
             for entry in group.values()),
            key=lambda e: (_bytes(e.name), order.index(e.algorithm), e.value)))

    def __len__(self) -> int:
        return sum(map(len, self._groups.values()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces the file atomically, with the bytes the command writes."""
        entries = list(self)
        has_own = any(entry.algorithm in _OWN_BITS for entry in entries)
        version = _VERSION_WITH_OWN if has_own else _FIRST_VERSION
        text = (f'{{"format": "{_FORMAT}", "version": {version}, "names": ['
                + ",".join(map(_format_row, entries)) + "\n]}\n")
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise OSError(f"{path}: this is not a regular file")
        temporary = Path(f"{target}.{uuid.uuid4().hex[:8]}.tmp")
        try:
            # Nobody else may open it before it has the old file's mode.
            temporary.touch(0o600 if target.exists() else 0o666)
            temporary.write_bytes(text.encode())
            if target.exists():
                _copy_access(target, temporary)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
