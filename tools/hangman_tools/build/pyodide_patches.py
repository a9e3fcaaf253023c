"""All that our Python does to the insides of Pyodide. test_patches.py checks each one's target.

Pyodide imports much that a first game never calls. Until the `library` bundle brings
those modules, each has a stand-in with only the names that are read while importing.
The build reads this file, and also ships it for `sitecustomize`.
"""

# pathlib is slower, and this runs on every start.
# ruff: noqa: PTH118
import importlib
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
# Kept out of the core: what has a stand-in, and what only those modules import.
DEFERRED = [
    *STAND_INS,
    *("asyncio.base_subprocess", "asyncio.selector_events"),
    *("bz2", "compression", "locale", "lzma", "random", "selectors"),
]
DROPPED = [name for name in DEFERRED if name.startswith("asyncio.")]
# It takes names from the stand-ins as Pyodide starts, so it must be read again.
PACKAGE_LOADER = "pyodide._package_loader"
# Slow to import, and only a traceback needs it.
ON_FIRST_USE = "_colorize"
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


def replace_stand_ins() -> None:
    arrived = [name for name in STAND_INS if name in _standing_in and _unpacked(name)]
    _standing_in.difference_update(arrived)
    for name in arrived:
        importlib.reload(sys.modules[name])
    if "zipfile" in arrived:
        importlib.reload(sys.modules[PACKAGE_LOADER])


def _load_on_first_use(name: str) -> None:
    def attribute(wanted: str) -> object:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        if sys.modules.get(name) is waiting:
            del sys.modules[name]
        return getattr(importlib.import_module(name), wanted)

    sys.modules[name] = waiting = ModuleType(name)
    vars(waiting)["__getattr__"] = attribute


def patch_imports() -> None:
    sys.meta_path.append(LastResort())
    _load_on_first_use(ON_FIRST_USE)


def with_js_suffix(script: bytes) -> bytes:
    """Some hosts know no `.mjs`, and a browser won't run a module sent under the wrong type."""
    return script.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")


def with_shared_wrappers(script: bytes) -> bytes:
    """Emscripten compiles a module for each of 260 functions at every start. One a type will do."""
    return script.replace(
        b"var module=new WebAssembly.Module(bytes);",
        b"var module=convertJsFunctionToWasm[`_${sig}`]??=new WebAssembly.Module(bytes);",
    )


def without_packages(lock: dict[str, object]) -> dict[str, object]:
    """Pyodide's list of the packages on its public host. We ship our own."""
    return lock | {"packages": {}}
