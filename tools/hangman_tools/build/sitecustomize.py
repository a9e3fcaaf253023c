"""Runs first in the browser's Python. It reads our wheels, and applies the patches."""

# pathlib is slower, and this runs on every start.
# ruff: noqa: PTH103, PTH112, PTH120, PTH123
import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from pyodide_patches import SITE_PACKAGES, patch_imports, replace_stand_ins

_ZIP_ENTRY = b"PK\3\4"
_PYC_HEADER = 16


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
    replace_stand_ins()


patch_imports()
# Importing makes many objects and little garbage. Whoever started Python turns it on again.
gc.disable()
