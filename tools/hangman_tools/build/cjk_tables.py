"""Runs inside Pyodide: blanks the tables of the Chinese, Japanese and Korean legacy encodings.

They are an eighth of the WebAssembly's download, and the site ships no codec that reads them.
Unicode text in those languages doesn't use them. This Python says where each table is.
Reads /job/wasm and writes /job/out/wasm, of the same length and with the same code.
"""

import ctypes
import importlib
from collections.abc import Iterator
from pathlib import Path

REGIONS = ("cn", "hk", "jp", "kr", "tw")
HEADER_SIZE = 8
DATA_SECTION = 11
AT_A_CONSTANT_ADDRESS = b"\0\x41"


class Row(ctypes.Structure):
    """CPython's `dbcs_index` and `unim_index`: two bytes for each cell from bottom to top."""

    _fields_ = (("cells", ctypes.c_void_p), ("bottom", ctypes.c_uint8), ("top", ctypes.c_uint8))


class Map(ctypes.Structure):
    """CPython's `dbcs_map`."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


def rows() -> Iterator[Row]:
    opened = ctypes.pythonapi.PyCapsule_GetPointer
    opened.argtypes, opened.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.POINTER(Map)
    for region in REGIONS:
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            # The one table of pairs is small, and is laid out differently.
            if name.startswith("__map_") and not name.endswith("_pair"):
                found = opened(capsule, b"multibytecodec.map").contents
                assert name == f"__map_{found.name.decode()}", "CPython's layout has changed"
                for table in filter(None, (found.encoding, found.decoding)):
                    yield from (row for row in table.contents if row.cells)


def number(wasm: bytearray, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    value = shift = 0
    while True:
        value |= (wasm[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if wasm[at - 1] < 0x80:
            return value, at


def segments(wasm: bytearray) -> Iterator[tuple[int, int, int]]:
    """Each piece of the initial memory: its address, its place in the file, and its size."""
    at = HEADER_SIZE
    while wasm[at] != DATA_SECTION:
        at = sum(number(wasm, at + 1))
    count, at = number(wasm, number(wasm, at + 1)[1])
    for _ in range(count):
        assert wasm.startswith(AT_A_CONSTANT_ADDRESS, at), "Pyodide is now linked differently"
        address, at = number(wasm, at + len(AT_A_CONSTANT_ADDRESS))
        size, at = number(wasm, at + 1)
        yield address, at, size
        at += size


def main() -> None:
    wasm = bytearray(Path("/job/wasm").read_bytes())
    pieces = list(segments(wasm))
    memory = bytearray(max(address + size for address, _, size in pieces))
    for address, at, size in pieces:
        memory[address : address + size] = wasm[at : at + size]
    as_built = bytes(memory)
    for row in rows():
        size = 2 * (row.top - row.bottom + 1)
        cells = slice(row.cells, row.cells + size)
        assert as_built[cells] == ctypes.string_at(row.cells, size), "a table has moved"
        memory[cells] = bytes(size)
    for address, at, size in pieces:
        wasm[at : at + size] = memory[address : address + size]
    Path("/job/out/wasm").write_bytes(wasm)


if __name__ == "__main__":
    main()
