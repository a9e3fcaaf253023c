"""Runs first in the browser's Python, and lets the standard library arrive in parts.

Pyodide imports much that a first game never calls. Until the `library` bundle brings
those modules, each has a stand-in with only the names that are read while importing.
"""

# pathlib is slower, and this runs on every start.
# ruff: noqa: PTH103, PTH112, PTH118, PTH120, PTH123
import gc
import importlib
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

SITE_PACKAGES = "/lib/python{}.{}/site-packages".format(*sys.version_info)
# Each comes after those that it imports.
STAND_INS = {
    "socket": "from _socket import *",
    "ssl": "",
    "subprocess": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
    "shutil": "register_archive_format = register_unpack_format = lambda *_, **__: None\n"
    "_unpack_zipfile = None",
    "tempfile": "NamedTemporaryFile = None",
    "zipfile": "ZipFile = None",
    "ipaddress": "",
    # These stay stand-ins, since a page has no sockets or processes.
    "asyncio.sslproto": "",
    "asyncio.streams": "__all__ = ()",
    "asyncio.subprocess": "__all__ = ()",
    "asyncio.unix_events": "__all__ = ()\n"
    "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
}
_ZIP_ENTRY = b"PK\3\4"
_PYC_HEADER = 16
_standing_in: set[str] = set()


def _unpacked(name: str) -> ModuleSpec | None:
    """Also finds a module whose package is in the standard library's zip."""
    return PathFinder.find_spec(name, [os.path.join(SITE_PACKAGES, *name.split(".")[:-1])])


class LastResort:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stand_in = ModuleSpec(name, self) if name in STAND_INS else None  # type: ignore[arg-type]
        return _unpacked(name) or stand_in

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _standing_in.add(module.__name__)
        exec(STAND_INS[module.__name__], vars(module))


def _replace_stand_ins() -> None:
    arrived = [name for name in STAND_INS if name in _standing_in and _unpacked(name)]
    _standing_in.difference_update(arrived)
    for name in arrived:
        importlib.reload(sys.modules[name])
    if "zipfile" in arrived:  # this took names from the stand-ins
        importlib.reload(sys.modules["pyodide._package_loader"])


def _files_in(wheel: bytes) -> dict[str, bytes]:
    """Our wheels are uncompressed zips, so this needs no `zipfile`."""
    files, at = {}, 0
    while wheel.startswith(_ZIP_ENTRY, at):
        size, name_size, extra_size = (
            int.from_bytes(wheel[at + start : at + end], "little")
            for start, end in ((18, 22), (26, 28), (28, 30))
        )
        name = wheel[at + 30 : at + 30 + name_size].decode()
        at += 30 + name_size + extra_size + size
        files[name] = wheel[at - size : at]
    if not files:
        raise ValueError("not a wheel")
    return files


class WheelInMemory:
    """On `sys.meta_path`, it spares a first game the file system. Later parts use that as usual."""

    def __init__(self, wheel: bytes) -> None:
        self._files = _files_in(wheel)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = name.replace(".", "/")
        for file, folders in ((f"{path}.pyc", None), (f"{path}/__init__.pyc", [path])):
            if file in self._files:
                spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
                spec.submodule_search_locations = folders and [f"{SITE_PACKAGES}/{path}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        compiled = self._files[vars(module)["__spec__"].origin]
        exec(marshal.loads(compiled[_PYC_HEADER:]), vars(module))


def _load_on_first_use(name: str) -> None:
    def attribute(wanted: str) -> object:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        if sys.modules.get(name) is waiting:
            del sys.modules[name]
        return getattr(importlib.import_module(name), wanted)

    sys.modules[name] = waiting = ModuleType(name)
    vars(waiting)["__getattr__"] = attribute


def unpack(wheel: bytes) -> None:
    """Put one of our wheels in place."""
    for name, content in _files_in(wheel).items():
        if not os.path.isdir(folder := os.path.dirname(path := f"{SITE_PACKAGES}/{name}")):
            os.makedirs(folder)
        with open(path, "wb", buffering=0) as file:
            file.write(content)
    # Not `invalidate_caches`, which needs importlib.metadata.
    for folder in [key for key in sys.path_importer_cache if key.startswith(SITE_PACKAGES)]:
        del sys.path_importer_cache[folder]
    _replace_stand_ins()


if sys.platform == "emscripten":
    sys.meta_path.append(LastResort())
    _load_on_first_use("_colorize")  # slow to import, and only a traceback needs it
    # Importing makes many objects and little garbage. Whoever started Python turns it on again.
    gc.disable()
