"""What each patch relies on in Pyodide and PyScript. After an upgrade, these say what moved."""

import json
import re
import zipfile
from functools import cache

import pytest

from hangman_tools.build import pyodide_patches
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import LOCKS, SITE

PATCHES = (SITE / "scripts/patches.js").read_text(encoding="utf-8")
LOADER, RUNTIME = "pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"
PYSCRIPT = "@pyscript/core/dist/core-*.js"
# It spares iOS 18 a crash: Pyodide's issues 5428 and 5670.
IOS_GUARD = r"/iPad\|iPhone.{,160}navigator\.maxTouchPoints>1"

# For each patch, its targets. These scripts are minified, so a pattern leaves short names open.
IN_SCRIPTS = {
    "keepToOneStack": [(RUNTIME, r'newJspiSupported=\w+&&"Suspending"in WebAssembly')],
    "tellWorkerOfTouch": [(LOADER, IOS_GUARD), (RUNTIME, IOS_GUARD)],
    "unpackDownloads": [(LOADER, r'\.indexURL\+"python_stdlib\.zip"'), (LOADER, r"\bfetch\(")],
    "watchWebAssembly": [
        (LOADER, r"WebAssembly\.instantiateStreaming\(.{,120}catch\(\w+\)\{console\.warn")
    ],
    "startPyodide": [
        (LOADER, r"\.indexURL\|\|await"),
        (LOADER, r"await \w+\._loadSnapshot"),
        (RUNTIME, r"static makeMemorySnapshot\(.{,40}config\._makeSnapshot"),
    ],
    "standInForIndexedDB": [
        (PYSCRIPT, r"indexedDB\.open\("),
        (PYSCRIPT, r"async keys\(\)\{.{,40}\.getAllKeys\(\)"),
        (PYSCRIPT, r'\.sync\(\),\w+\("Loaded Storage"\),\w+\|\|\w+\.clear\(\)'),
        (PYSCRIPT, r',"ready"\),.{,20}\["run"\+'),
    ],
    "startPyScript": [
        (PYSCRIPT, r"plugins\?\.includes\(`!\$"),
        (PYSCRIPT, r"\.version\|\|\w+\.interpreter"),
        (PYSCRIPT, r"`\$\{\w+\}-config`"),
        (PYSCRIPT, r"worker:\{[^{]*onBeforeRunAsync:new \w+\(\["),
        (PYSCRIPT, r'\("onReady"\)\)await.{,600}\["run"\+\(\w+\?"Async"'),
    ],
    "with_js_suffix": [(LOADER, r"indexURL\}pyodide\.asm\.mjs`")],
    "with_shared_wrappers": [
        (RUNTIME, r"ToWasm=\(func,sig\)=>\{[^}]*var module=new WebAssembly\.Module\(bytes\);")
    ],
    "without_packages": [(RUNTIME, r"lockfile_packages=\w+\.packages")],
}
# For each module with a stand-in: who imports it as Pyodide starts, and what is read of it.
IMPORTED = {
    "socket": ("asyncio/base_events.py", "^import socket"),
    "ssl": ("asyncio/base_events.py", "^ +import ssl"),
    "subprocess": ("asyncio/events.py", r"stdin=subprocess\.PIPE,"),
    "shutil": ("pyodide/_package_loader.py", r"register_unpack_format\([^)]*\._unpack_zipfile"),
    "tempfile": ("pyodide/_package_loader.py", "^from tempfile import NamedTemporaryFile$"),
    "zipfile": ("pyodide/_package_loader.py", "^from zipfile import ZipFile$"),
    "ipaddress": ("urllib/parse.py", "^import ipaddress"),
    "asyncio.sslproto": ("asyncio/base_events.py", r"^from \. import sslproto"),
    "asyncio.streams": ("asyncio/__init__.py", r"streams\.__all__"),
    "asyncio.subprocess": ("asyncio/__init__.py", r"subprocess\.__all__"),
    "asyncio.unix_events": ("asyncio/__init__.py", r"unix_events\._DefaultEventLoopPolicy"),
    "_colorize": ("traceback.py", "^import _colorize"),
}


@cache
def script(pattern):
    [file] = npm_packages(LOCKS).glob(pattern)
    return file.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def library():
    with zipfile.ZipFile(npm_packages(LOCKS) / "pyodide/python_stdlib.zip") as archive:
        yield archive


@pytest.mark.parametrize("patch", re.findall(r"^(?:async )?function (\w+)", PATCHES, re.M))
def test_a_javascript_patch_has_its_targets(patch):
    assert [it for file, it in IN_SCRIPTS[patch] if not re.search(it, script(file))] == []


@pytest.mark.parametrize("patch", ["with_js_suffix", "with_shared_wrappers", "without_packages"])
def test_a_change_to_pyodides_files_has_its_target(patch):
    [(file, pattern)] = IN_SCRIPTS[patch]
    assert bool(re.search(pattern, script(file)))


def test_every_plugin_of_pyscript_is_turned_off():
    [table] = re.findall(r"\{codemirror:.*?\};", script(PYSCRIPT))
    [ours] = re.findall(r"PLUGINS = (.*);", PATCHES)
    assert re.findall(r'([\w-]+)"?:\(\)=>', table) == json.loads(ours)


@pytest.mark.parametrize("module", [*pyodide_patches.STAND_INS, pyodide_patches.ON_FIRST_USE])
def test_a_stand_in_is_still_wanted(library, module):
    file, pattern = IMPORTED[module]
    assert bool(re.search(pattern, library.read(file).decode(), re.M))


@pytest.mark.parametrize("module", [*pyodide_patches.DEFERRED, pyodide_patches.PACKAGE_LOADER])
def test_a_module_that_a_patch_names_is_in_the_library(library, module):
    path = module.replace(".", "/")
    assert {f"{path}.py", f"{path}/__init__.py"} & set(library.namelist())
