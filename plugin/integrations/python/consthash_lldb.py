"""Shows hashes, maps and tables in LLDB with their names.

    (lldb) command script import share/consthash/consthash_lldb.py
    (lldb) consthash-load names.json
"""

from __future__ import annotations

import shlex
from typing import Iterator

import lldb  # type: ignore[import]

from consthash_debugger import CONTAINER_TYPES, HASH_TYPES, Names, Reader

CATEGORY = "consthash"

names = Names(lambda: "utf-8")


def hash_bits(declared: lldb.SBType) -> int | None:
    """The width of a hash type, seen through the user's own typedefs and
    enumerations."""
    while declared.IsValid():
        name = declared.GetUnqualifiedType().GetName()
        if name in HASH_TYPES:
            return HASH_TYPES[name]
        if declared.IsReferenceType() and not declared.IsTypedefType():
            declared = declared.GetDereferencedType()
        elif declared.IsTypedefType():
            declared = declared.GetTypedefedType()
        else:
            declared = declared.GetEnumerationIntegerType()
    return None


def referent(value: lldb.SBValue) -> lldb.SBValue:
    return value.Dereference() if value.GetType().IsReferenceType() else value


class LldbReader(Reader):
    def member(self, value: lldb.SBValue, name: str) -> lldb.SBValue:
        return value.GetChildMemberWithName(name)

    def elements(self, array: lldb.SBValue) -> Iterator[lldb.SBValue]:
        return map(array.GetChildAtIndex, range(array.GetNumChildren()))

    def number(self, value: lldb.SBValue) -> int:
        return int(value.GetValueAsUnsigned())


def summarise_hash(value: lldb.SBValue, _: object) -> str:
    bits = hash_bits(value.GetType())
    value, error = referent(value), lldb.SBError()
    number = value.GetValueAsUnsigned(error)
    if not bits or error.Fail():
        return ""
    # LLDB may at least know the enumerator.
    kind = value.GetType().GetCanonicalType().GetTypeClass()
    if kind == lldb.eTypeClassEnumeration and not names.knows(number, bits):
        return str(value.GetValue())
    return names.show(number, bits)


class ContainerEntries:
    """What LLDB calls synthetic children."""

    def __init__(self, value: lldb.SBValue, _: object) -> None:
        self._value = value
        self._entries: list[tuple[lldb.SBValue, lldb.SBValue]] = []

    def update(self) -> bool:
        container = referent(self._value)
        plain = container.GetType().GetCanonicalType().GetUnqualifiedType()
        self._entries = list(LldbReader().entries(plain.GetName(), container))
        return False

    def num_children(self) -> int:
        return len(self._entries)

    def get_child_at_index(self, index: int) -> lldb.SBValue:
        key, value = self._entries[index]
        label = names.show(key.GetValueAsUnsigned(), key.GetByteSize() * 8)
        return self._value.CreateValueFromData(f"[{label}]", value.GetData(),
                                               value.GetType())


def summarise_types(debugger: lldb.SBDebugger, type_names: list[str]) -> None:
    summary = lldb.SBTypeSummary.CreateWithFunctionName(
        f"{__name__}.summarise_hash",
        lldb.eTypeOptionCascade | lldb.eTypeOptionSkipPointers |
        lldb.eTypeOptionHideValue)
    for name in type_names:
        debugger.GetCategory(CATEGORY).AddTypeSummary(
            lldb.SBTypeNameSpecifier(name), summary)


def load(debugger: lldb.SBDebugger, arguments: str,
         result: lldb.SBCommandReturnObject, _: object) -> None:
    """Use the names in databases from `consthash scan -o`, and no others.
Usage: consthash-load DATABASE..."""
    try:
        names.load(shlex.split(arguments))
    except ValueError as error:
        result.SetError(str(error))
    # A summary is for a type of some name, so ours have to be looked for.
    summarise_types(debugger, [
        enumeration.GetName()
        for target in debugger for module in target.module_iter()
        for enumeration in module.GetTypes(lldb.eTypeClassEnumeration)
        if hash_bits(enumeration)])


def __lldb_init_module(debugger: lldb.SBDebugger, _: object) -> None:
    category = debugger.CreateCategory(CATEGORY)
    summarise_types(debugger, list(HASH_TYPES))
    category.AddTypeSynthetic(
        lldb.SBTypeNameSpecifier(CONTAINER_TYPES, True),
        lldb.SBTypeSynthetic.CreateWithClassName(
            f"{__name__}.ContainerEntries",
            lldb.eTypeOptionCascade | lldb.eTypeOptionSkipPointers))
    category.SetEnabled(True)
    debugger.HandleCommand(
        f"command script add -f {__name__}.load consthash-load")
