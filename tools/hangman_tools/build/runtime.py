"""Python for the browser: Pyodide, PyScript, a trimmed standard library and our wheels."""

import gzip
import hashlib
import json
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from hangman import __version__
from hangman.importer.formats.decoding import code_pages
from hangman.ui.feature_table import bundle_modules
from hangman_tools.build.files import Files, content_name, read_tree, under, unzipped, write_tree
from hangman_tools.downloads import NODE, cached, npm_packages, run_quietly, wheels
from hangman_tools.paths import LOCKS, PACKAGE

HERE = Path(__file__).parent
PACKED = ".packed"

# A bundle holds the modules named for it and all that they import. What is imported only inside
# a function must be named too, or it will be missing in the browser.
CORE_EXTRAS = (
    "hangman.browser.language",
    "micropip",
    *("base64", "html", "inspect"),  # for PyScript
    *("pyodide.http", "pyodide._package_loader", "importlib.metadata._adapters"),
    *("tarfile", "_sysconfigdata__emscripten_wasm32-emscripten", "email.parser"),  # for micropip
    *(f"encodings.{name}" for name in ("cp437", "ascii", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *(f"encodings.{page.replace('-', '_')}" for page in code_pages()),
    *("traceback", "_colorize"),  # to report a failure
)
# The loader adds this bundle for any language but English.
GETTEXT = ["gettext", "struct"]


class Runtime(NamedTuple):
    """Files for the runtime's folder and for the app's, and the wheels of each bundle."""

    shared: Files
    app_wheels: Files
    bundles: dict[str, list[str]]


def without_source_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)


def _bundles() -> dict[str, list[str]]:
    bundles = bundle_modules()
    return bundles | {"core": [*bundles["core"], *CORE_EXTRAS], "gettext": GETTEXT}


def _packed(pyodide: Path) -> Files:
    job = under("source/hangman", read_tree(PACKAGE))
    libraries = {}
    for wheel in sorted(wheels(LOCKS / "wheels.lock").glob("*.whl")):
        name, version = wheel.name.split("-")[:2]
        libraries[name] = version
        job |= under("source", unzipped(wheel.read_bytes()))
    plan = {"version": __version__, "libraries": libraries, "bundles": _bundles()}
    job |= {"plan.json": json.dumps(plan).encode(), "pack.py": (HERE / "pack.py").read_bytes()}

    def pack(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), job)
            (Path(scratch) / "out").mkdir()
            script = HERE / "run_in_pyodide.mjs"
            run_quietly("compile Python for the browser", NODE, script, pyodide, scratch)
            write_tree(folder, read_tree(Path(scratch) / "out"))

    version_file = {"pyodide": (pyodide / "package.json").read_bytes()}
    return read_tree(cached(f"python-{content_name(job | version_file)}", pack))


def lock_file(pyodide: Path, micropip: bytes, *, trim: bool) -> bytes:
    """Pyodide's package lock, with the hash of the micropip wheel that we serve."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"] | {"sha256": hashlib.sha256(micropip).hexdigest()}
    packages = ({} if trim else lock["packages"]) | {"micropip": entry}
    return json.dumps(lock | {"packages": packages}).encode()


def runtime() -> Runtime:
    modules = npm_packages(LOCKS)
    pyodide, pyscript = modules / "pyodide", modules / "@pyscript/core/dist"
    packed = _packed(pyodide)
    bundles = json.loads(packed.pop("wheels.json"))
    [micropip] = bundles.pop("micropip")
    shared = {name + PACKED: packed[name + PACKED] for name in (micropip, "python_stdlib.zip")}
    shared["pyodide-lock.json"] = lock_file(
        pyodide, gzip.decompress(shared[micropip + PACKED]), trim=True
    )
    shared["pyodide.asm.wasm"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    scripts = [pyodide / "pyodide.mjs", pyodide / "pyodide.asm.mjs"]
    scripts += [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    shared |= {script.name: without_source_map(script.read_bytes()) for script in scripts}
    used = {wheel + PACKED for names in bundles.values() for wheel in names}
    return Runtime(shared, {name: packed[name] for name in sorted(used)}, bundles)
